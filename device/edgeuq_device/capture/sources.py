"""Where a monitor's audio comes from. A source is an iterator of items."""

from collections.abc import Iterable, Iterator

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.errors import AudioError
from edgeuq.screening.monitor.items import Chunk, Item, Opened

_FILE_CHUNK_S, _MOST_SAMPLES = 10, 1 << 20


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
