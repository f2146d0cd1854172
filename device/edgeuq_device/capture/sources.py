"""Where a monitor's audio comes from. A source is an iterator of items."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from edgeuq.audio.read import Samples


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
    """Time from which there is no audio. Several in a row are one gap."""

    seconds: float
    cause: str  # overrun, no_microphone or stalled
    at: float | None = None
    message: str = ""  # why, while it goes on


@dataclass(frozen=True)
class Pause:
    """Audio that went to a guided recording, and is no part of the night."""

    seconds: float
    at: float | None = None


Item = Opened | Chunk | Gap | Pause


def replay(name: str, sample_rate: int, blocks: Iterable[Samples]) -> Iterator[Item]:
    """In chunks of at most a second, so that levels and clips keep time."""
    yield Opened(name, sample_rate)
    for block in blocks:
        for start in range(0, len(block), sample_rate):
            yield Chunk(block[start : start + sample_rate])
