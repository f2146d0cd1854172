"""All of an audio file as samples, or a list of what was not read."""

import io
from collections.abc import Generator
from contextlib import suppress

import numpy as np

from edgeuq.audio.boundaries import first_mp4, next_file, past_metadata, past_tag
from edgeuq.audio.packets import FRAMING_BYTES, Loss, Piece, Track, UnknownFormatError
from edgeuq.audio.source import Feed, Source
from edgeuq.audio.wav import WavHeader, read_header
from edgeuq.errors import AudioError

_LEAST_STRAY_WAV_BYTES = 4096
_LEAST_PLACEHOLDER_SIZE = 0x7FFF0000  # A recorder writes 2 or 4 GiB until it knows the size.
_LOUDEST_RECORDING_RMS = 0.4  # Random bytes read as samples give 0.58, and text gives more.
_READ_BYTES = 1 << 14


def decode(source: Source, losses: list[Loss]) -> Generator[Piece, None, None]:
    """Decode a file and any that were joined on to it, adding to `losses` what was not read.

    The first piece is there even if it is empty, to give the rate. Raises AudioError.
    """
    while source.peek(0, 3) == b"ID3" and (tag_bytes := past_tag(source, 0)):
        source = source.after(tag_bytes)
    try:
        track, seconds = _open_first(source, losses), 0.0
    except UnknownFormatError as error:
        raise AudioError(
            "not an audio file that edgeuq reads (WAV, FLAC, Ogg, Opus, MP3, AIFF, m4a, WebM and "
            f"others): {_rare_format(source) or error}"
        ) from None
    while True:
        yield from track.pieces(losses)
        seconds += track.seconds
        while source.is_pipe and source.read(0, _READ_BYTES):
            pass
        rest = past_metadata(source, track.end, track.container)
        left, following = source.size - rest, next_file(source, max(rest, 1), FRAMING_BYTES)
        slack = (
            _LEAST_STRAY_WAV_BYTES if track.container == "wav" or source.is_pipe else FRAMING_BYTES
        )
        if not following and past_metadata(source, rest + slack, "") == source.size:
            break
        # MP3 and AAC have no signature, so whatever follows a whole file is tried.
        if not source.is_pipe and (following or (track.seconds and not track.damaged)):
            with suppress(UnknownFormatError):
                track = _open_first(source := source.after(following or rest), losses)
                continue
        text = f"the last {left:,} bytes could not be read as audio"
        losses.append(Loss(f"{text}: the file is truncated, damaged or has something added"))
        break
    if not seconds:
        if any(loss.seconds for loss in losses):
            raise AudioError("the audio is damaged: none of it can be decoded")
        yield Piece(track.rate, np.zeros((0, 1), np.float32))


def _rare_format(source: Source) -> str:
    """Name a format that FFmpeg has no name for, such as MATLAB's."""
    import soundfile

    with suppress(soundfile.LibsndfileError):
        found = soundfile.info(io.BytesIO() if source.is_pipe else Feed(source))
        order = ", big-endian" if found.endian == "BIG" else ""
        return f"it is {found.format_info}, {found.subtype_info}{order}. Save it as a plain WAV"
    return ""


def _open_first(source: Source, losses: list[Loss]) -> Track:
    """Open the first of the files in `source`, with the size that its recorder should have left."""
    if wav := read_header(source):
        if _is_unfinished(source, wav):
            wav = wav._replace(size=source.size - wav.start)
            losses.append(Loss("the WAV header is unfinished", 0))
        return Track(source.before(wav.start + wav.size), wav)
    head = source.peek(0, _READ_BYTES)
    if head.startswith(b"FORM") and (at := head.find(b"SSND\0\0\0") + 4) > 3 and head[at + 3] <= 8:
        losses.append(Loss("the AIFF header is unfinished", 0))
        return Track(source.patched(at, min(source.size - at - 4, 0xFFFFFFFF).to_bytes(4)))
    return Track(first_mp4(source))


def _is_unfinished(source: Source, wav: WavHeader) -> bool:
    """Tell whether the stated size is a placeholder, or was last updated before the audio's end."""
    end = wav.start + wav.size
    placeholder = wav.size >= _LEAST_PLACEHOLDER_SIZE and source.peek(0, 4) == b"RIFF"
    if not wav.size or end > source.size:
        return source.size > wav.start and (placeholder or not wav.size)
    rest = past_metadata(source, end, "wav")
    if source.size - rest < _LEAST_STRAY_WAV_BYTES or next_file(source, rest, FRAMING_BYTES):
        return False
    rest += (wav.start - rest) % max(1, wav.frame_bytes)
    return placeholder or _is_recorded(
        source.peek(0, wav.start) + source.peek(rest, _READ_BYTES), wav
    )


def _is_recorded(content: bytes, wav: WavHeader) -> bool:
    """Tell sound from other bytes, which are far louder when they are read as samples."""
    with suppress(AudioError), np.errstate(all="ignore"):
        for _, samples in Track(Source(io.BytesIO(content), 0), wav).pieces([]):
            full_scale = 1 if samples.dtype.kind == "f" else 2 ** (8 * samples.itemsize - 1)
            level = samples.astype(np.float64) / full_scale - (samples.dtype == np.uint8)
            return bool(np.sqrt(np.mean(level**2)) < _LOUDEST_RECORDING_RMS)
    return False
