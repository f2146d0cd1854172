"""What a source of audio hands to a monitor."""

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
