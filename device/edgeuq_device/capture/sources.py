"""Where a monitor's audio comes from. A source is an iterator of items."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.errors import AudioError

_FILE_CHUNK_S, _MOST_SAMPLES = 10, 1 << 20


@dataclass(frozen=True)
class Opened:
    name: str
    sample_rate: int


@dataclass(frozen=True)
class Chunk:
    samples: Samples
    at: float | None = None  # by the wall's clock at its end, where the audio is live


@dataclass(frozen=True)
class Gap:
    """A gap is time from which there is no audio. Several in a row are one gap."""

    seconds: float
    cause: str  # overrun, no_microphone or stalled
    at: float | None = None
    message: str = ""  # why, while it goes on


@dataclass(frozen=True)
class Pause:
    """A pause is audio that went to a guided recording, and is no part of the night."""

    seconds: float
    at: float | None = None


Item = Opened | Chunk | Gap | Pause


def replay(name: str, sample_rate: int, blocks: Iterable[Samples]) -> Iterator[Item]:
    """Replay audio in chunks of at most a second, so that levels and clips keep time."""
    yield Opened(name, sample_rate)
    for block in blocks:
        for start in range(0, len(block), sample_rate):
            yield Chunk(block[start : start + sample_rate])


def replay_file(name: str, sample_rate: int, blocks: Iterable[Samples]) -> Iterator[Item]:
    """Replay a file in chunks of several seconds, which cost far less.

    Nobody waits on its next second.
    """
    yield Opened(name, sample_rate)
    most, held = _FILE_CHUNK_S * sample_rate, list[Samples]()
    try:
        for block in blocks:
            for part in (block[start : start + most] for start in range(0, len(block), most)):
                full = sum(map(len, held)) + len(part) > min(most, _MOST_SAMPLES // part.shape[1])
                if held and (full or part.shape[1] != held[0].shape[1]):
                    chunk, held = Chunk(np.concatenate(held)), []
                    yield chunk
                held.append(part)
    except AudioError:  # what came before the fault still counts
        yield from (Chunk(part) for part in held)
        raise
    yield from (Chunk(part) for part in held)
