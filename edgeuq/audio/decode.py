"""All of an audio file as samples, or a list of what was not read."""

import io
from collections.abc import Generator, Iterator

import numpy as np

from edgeuq.audio.boundaries import next_file, past_metadata, past_tag
from edgeuq.audio.packets import FRAMING_BYTES, Loss, Piece, Track, UnknownFormatError
from edgeuq.audio.source import Feed, Source
from edgeuq.errors import AudioError

_LEAST_STRAY_WAV_BYTES = 4096
_LOUDEST_RECORDING_RMS = 0.4  # Random bytes read as samples give 0.58, and text gives more.
_READ_BYTES = 1 << 16


def decode(source: Source, losses: list[Loss]) -> Generator[Piece, None, None]:
    """Decode a file and any that were joined on to it, adding to `losses` what was not read.

    The first piece is there even if it is empty, to give the rate. Raises AudioError.
    """
    while source.peek(0, 3) == b"ID3" and (tag_bytes := past_tag(source, 0)):
        source = source.after(tag_bytes)
    try:
        track = Track(source)
    except UnknownFormatError as error:
        yield from _legacy_format(source, str(error), losses)
        return

    seconds, rate = 0.0, track.rate
    for piece in _joined(source, track, losses):
        seconds += len(piece.samples) / piece.rate
        yield piece
    if not seconds:
        if any(loss.seconds for loss in losses):
            raise AudioError("the audio is damaged: none of it can be decoded")
        yield Piece(rate, np.zeros((0, 1), np.float32))


def _joined(source: Source, track: Track, losses: list[Loss]) -> Iterator[Piece]:
    start_s = 0.0
    while True:
        yield from track.pieces(start_s)
        losses += track.losses
        start_s += track.seconds
        if source.is_pipe:
            while source.read(0, _READ_BYTES):
                pass
            left = source.size - track.end
            break
        rest = past_metadata(source, track.end, track.container)
        following = next_file(source, max(rest, 1), FRAMING_BYTES)
        left = source.size - rest
        if track.container == "wav" and following is None:
            if left < _LEAST_STRAY_WAV_BYTES:
                return
            if (yield from _past_stated_size(source, track.frames)):
                losses.append(Loss("the WAV header is unfinished", 0))
                return
        if past_metadata(source, rest + FRAMING_BYTES, "") == source.size and not following:
            return
        if not (following or (rest and track.frames)):
            break
        source = source.after(following or rest)
        try:
            track = Track(source)
        except UnknownFormatError:
            break
    if left > (_LEAST_STRAY_WAV_BYTES if source.is_pipe else FRAMING_BYTES):
        losses.append(_unread_end(left))


def _past_stated_size(source: Source, frames_read: int) -> Generator[Piece, None, bool]:
    """Read on in a WAV file whose recorder last updated its size some time before it stopped.

    Returns False, having given nothing, if the bytes there are too loud to be more of it.
    """
    found = False
    for rate, samples in Track(source, ignore_length="1").pieces():
        fresh, frames_read = samples[frames_read:], max(0, frames_read - len(samples))
        if not found and len(fresh):
            full_scale = 1 if fresh.dtype.kind == "f" else 2 ** (8 * fresh.itemsize - 1)
            with np.errstate(all="ignore"):
                level = fresh.astype(np.float64) / full_scale - (fresh.dtype == np.uint8)
                if not np.sqrt(np.mean(level**2)) < _LOUDEST_RECORDING_RMS:
                    return False
            found = True
        yield Piece(rate, fresh)
    return found


def _legacy_format(source: Source, cause: str, losses: list[Loss]) -> Iterator[Piece]:
    """Read the rare files that edgeuq has always taken and FFmpeg cannot, such as MATLAB's."""
    import soundfile

    feed = Feed(source)
    try:
        with soundfile.SoundFile(io.BytesIO() if source.is_pipe else feed) as sound:
            sound.seekable = lambda: False  # It seeks after each read, which some codecs cannot.
            yield Piece(sound.samplerate, np.zeros((0, sound.channels), np.float32))
            for start in range(0, sound.frames, _READ_BYTES):
                count = min(_READ_BYTES, sound.frames - start)  # Asked for more, it reads on.
                if not len(block := sound.read(count, "float32", always_2d=True)):
                    break
                yield Piece(sound.samplerate, block)
    except soundfile.LibsndfileError:
        feed.check()
        if source.peek(4, 4) == b"ftyp" and "sound" not in cause:
            cause = "an m4a or MP4 file that was cut off has lost its index"
        raise AudioError(
            "not an audio file that edgeuq reads (WAV, FLAC, Ogg, Opus, MP3, AIFF, m4a, WebM and "
            f"others): {cause}"
        ) from None
    feed.check()
    if (left := source.size - past_metadata(source, feed.tell(), "")) > _LEAST_STRAY_WAV_BYTES:
        losses.append(_unread_end(left))


def _unread_end(count: int) -> Loss:
    text = f"the last {count:,} bytes could not be read as audio"
    return Loss(f"{text}: the file is truncated, damaged or has something added")
