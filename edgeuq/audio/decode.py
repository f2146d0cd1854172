"""A file to its rate and blocks of samples, saving what can be saved of a broken one."""

import io
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import BinaryIO

import numpy as np
import soundfile

from edgeuq.audio.containers import Decoded, container_of, open_container
from edgeuq.audio.headers import Overstated, Repaired, find_repair, lacks_length
from edgeuq.errors import AudioError, AudioWarning

_BLOCK_SAMPLES = 1 << 16
_FLAC_BLOCK_FRAMES = 4096  # an error loses the block that it falls in
_UNKNOWN_FRAMES = 1 << 62
_LEAST_READ_SHARE = 0.98  # of the stated length
_LOGGED_CUT = re.compile(r"(SSND|Riff size) : \d+ \(should be|lacks an end-of-stream bit")


class _Forward(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile seeks after each read, which drops MP3's bit reservoir and makes a click."""
        return False


@contextmanager
def decode(path: str | os.PathLike[str]) -> Iterator[Decoded]:
    """The content decides the format, so any name works. Raises AudioError."""
    with ExitStack() as stack:
        try:
            file = stack.enter_context(Path(path).open("rb", buffering=0))
        except (OSError, ValueError) as error:
            if isinstance(error, IsADirectoryError):
                raise AudioError("it is a folder, where an audio file is needed") from None
            raise AudioError(f"cannot open the file: {getattr(error, 'strerror', error)}") from None
        container = None
        if file.seekable():
            if not (head := file.read(16)):
                raise AudioError("the file is empty (0 bytes)")
            container = container_of(head)
        opened = open_container(Path(path), container) if container else _by_libsndfile(file, path)
        rate, blocks = stack.enter_context(opened)
        yield rate, _until_broken(blocks, rate, path)


@contextmanager
def _by_libsndfile(file: BinaryIO, path: str | os.PathLike[str]) -> Iterator[Decoded]:
    repair = find_repair(file) if file.seekable() else None
    mended: io.RawIOBase | None = Repaired(file, repair) if repair else None
    if file.seekable() and lacks_length(file):
        mended = Overstated(file)
    try:
        sound = _Forward(mended or os.dup(file.fileno()))
    except soundfile.LibsndfileError as error:
        raise AudioError(
            "not an audio file that edgeuq reads (WAV, FLAC, Ogg, Opus, MP3, AIFF, m4a, WebM): "
            + error.error_string
        ) from None
    with sound:
        if repair:
            _warn(path, repair.fault, sound.frames / sound.samplerate)
        yield sound.samplerate, _blocks(sound, check_length=file.seekable() and not mended)


def _blocks(sound: _Forward, check_length: bool) -> Iterator[np.ndarray]:
    size = _FLAC_BLOCK_FRAMES if sound.format == "FLAC" else _BLOCK_SAMPLES // sound.channels
    # libsndfile converts in small pieces, with a system call for each.
    frames, kind = 0, "int16" if sound.subtype == "PCM_16" else "float32"
    try:
        while len(block := sound.read(size, dtype=kind, always_2d=True)):
            frames += len(block)
            yield block
    except soundfile.LibsndfileError as error:
        raise AudioError(error.error_string.strip(". ")) from None
    short = frames < _LEAST_READ_SHARE * sound.frames and sound.frames < _UNKNOWN_FRAMES
    if check_length and (short or _LOGGED_CUT.search(sound.extra_info)):
        raise AudioError("it ends too early")


def _until_broken(
    blocks: Iterator[np.ndarray], rate: int, path: str | os.PathLike[str]
) -> Iterator[np.ndarray]:
    frames = 0
    try:
        for block in blocks:
            frames += len(block)
            yield block
    except AudioError as error:
        if not frames:
            raise AudioError(f"the audio is damaged: {error}") from None
        _warn(path, f"the file is truncated or damaged ({error})", frames / rate)


def _warn(path: str | os.PathLike[str], fault: str, saved_s: float) -> None:
    message = f"{os.fspath(path)}: {fault}; {saved_s:.1f} s of audio was recovered"
    warnings.warn(message, AudioWarning, stacklevel=1)
