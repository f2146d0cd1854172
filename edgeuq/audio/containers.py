"""The files of phones and browsers, which libsndfile does not read: by PyAV, or else by ffmpeg."""

import itertools
import re
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import IO, Any

import numpy as np

from edgeuq.errors import AudioError

# A rate, and blocks of (frames, channels) that raise AudioError where the audio breaks off.
Decoded = tuple[int, Iterator[np.ndarray]]

# The format is always named, so that no file can pass for a playlist and have others opened.
_FORMATS = {
    "mov": re.compile(rb"....ftyp", re.DOTALL),
    "matroska": re.compile(rb"\x1a\x45\xdf\xa3"),
    "aac": re.compile(rb"\xff[\xf0\xf1\xf8\xf9]"),
    "amr": re.compile(rb"#!AMR"),
}
_NAMES = {"mov": "m4a or MP4", "matroska": "WebM", "aac": "AAC", "amr": "AMR"}
_BLOCK_FRAMES = 4096
_AU_HEADER = struct.Struct(">4s5I")


def container_of(head: bytes) -> str | None:
    return next((name for name, mark in _FORMATS.items() if mark.match(head)), None)


def open_container(path: Path, container: str) -> AbstractContextManager[Decoded]:
    if find_spec("av"):
        return _by_pyav(path, container)
    if ffmpeg := shutil.which("ffmpeg"):
        return _by_ffmpeg(ffmpeg, path, container)
    raise AudioError(
        f"reading {_NAMES[container]} needs PyAV or ffmpeg: run `pip install av`, "
        "or install ffmpeg (`apt install ffmpeg`)"
    )


def _unreadable(container: str, cause: str) -> AudioError:
    hint = ". An m4a file that was cut off has lost its index" if container == "mov" else ""
    return AudioError(f"the {_NAMES[container]} file has no audio that can be read ({cause}){hint}")


@contextmanager
def _by_pyav(path: Path, container: str) -> Iterator[Decoded]:
    import av

    def frames(source: Any) -> Iterator[Any]:
        try:
            to_floats = None
            for frame in source.decode(audio=0):
                to_floats = to_floats or av.AudioResampler("flt", frame.layout, frame.sample_rate)
                yield from to_floats.resample(frame)
        except (av.FFmpegError, ValueError) as error:
            raise AudioError(getattr(error, "strerror", None) or str(error)) from None

    def blocks(source: Any, decoded: Iterator[Any]) -> Iterator[np.ndarray]:
        heard_s = 0.0
        for frame in decoded:
            heard_s += frame.samples / frame.sample_rate
            yield frame.to_ndarray().reshape(frame.samples, -1)
        if len(source.streams) == 1 and heard_s < (source.duration or 0) / av.time_base - 0.5:
            raise AudioError("it ends before its stated length")

    with path.open("rb") as file:
        try:
            source = av.open(file, "r", container, metadata_errors="ignore")
        except (av.FFmpegError, OSError) as error:
            raise _unreadable(container, error.strerror or "") from None
        with source:
            decoded = frames(source)
            try:
                first = next(decoded, None) if source.streams.audio else None
            except AudioError as error:
                raise _unreadable(container, str(error)) from None
            if first is None:
                raise _unreadable(container, "it has no sound track")
            yield first.sample_rate, blocks(source, itertools.chain([first], decoded))


@contextmanager
def _by_ffmpeg(ffmpeg: str, path: Path, container: str) -> Iterator[Decoded]:
    command = [ffmpeg, "-nostdin", "-v", "error", "-protocol_whitelist", "file", "-f", container]
    command += ["-i", f"file:{path.resolve()}", "-map", "0:a:0", "-map_metadata", "-1"]
    command += ["-c:a", "pcm_f32be", "-f", "au", "-"]

    def complaint() -> str:
        process.wait()
        log.seek(0)
        line = log.readline(300).decode(errors="replace").strip()
        return re.sub(r"^\[.*?\] ", "", line)

    def blocks(pipe: IO[bytes], channels: int) -> Iterator[np.ndarray]:
        while content := pipe.read(_BLOCK_FRAMES * channels * 4):
            frames = len(content) // (4 * channels)
            yield np.frombuffer(content, ">f4", frames * channels).reshape(frames, channels)
        if (cause := complaint()) or process.returncode:
            raise AudioError(cause or "ffmpeg stopped")

    with (
        tempfile.TemporaryFile() as log,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log) as process,
    ):
        try:
            pipe = process.stdout
            if not pipe or len(header := pipe.read(_AU_HEADER.size)) < _AU_HEADER.size:
                raise _unreadable(container, complaint())
            _, audio_at, _, _, rate, channels = _AU_HEADER.unpack(header)
            pipe.read(audio_at - _AU_HEADER.size)
            yield rate, blocks(pipe, channels)
        finally:
            process.kill()
