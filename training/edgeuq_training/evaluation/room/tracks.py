"""Long test sound with known events, laid out from short recordings at known levels."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.random import Generator

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.data.dataset import Annotation, Recording
from edgeuq_training.augment.dsp import faded
from edgeuq_training.augment.rooms import at_level_db, convolved

_MARGIN_S = 0.4
_ECHO_S = 0.5


class Passage(NamedTuple):
    """A passage is a short sound, with the events in it."""

    samples: Samples
    events: tuple[Annotation, ...] = ()


def passages(recordings: Iterable[Recording], rate: int) -> list[Passage]:
    """Cut each recording that has timed findings down to the time from its first to its last."""
    found = []
    for recording in recordings:
        if events := [event for event in recording.events if event.label in recording.labels]:
            start_s = max(0.0, events[0].start_s - _MARGIN_S)
            end_s = max(event.end_s for event in events) + _MARGIN_S
            samples = recording.read_at(rate)[int(start_s * rate) : int(end_s * rate)]
            found.append(Passage(samples, _shifted(events, -start_s)))
    return found


@dataclass
class Track:
    """A track's levels are in decibels from full scale, as the noise gate measures them."""

    framing: Framing
    samples: Samples
    events: list[Annotation] = field(default_factory=list)

    @classmethod
    def empty(cls, seconds: float, framing: Framing) -> "Track":
        return cls(framing, np.zeros(round(seconds * framing.sample_rate), np.float32))

    def lay(self, passage: Passage, at_s: float, peak_db: float, response: Samples) -> None:
        """Add a sound as it is heard through a room, with its loudest stride at `peak_db`."""
        rate = self.framing.sample_rate
        sound = convolved(np.pad(faded(passage.samples, rate), (0, int(_ECHO_S * rate))), response)
        room = self.samples[round(at_s * rate) :][: len(sound)]
        room += at_level_db(sound, peak_db, 100, self.framing)[: len(room)]
        self.events += _shifted(passage.events, at_s)


def one_after_another(
    sounds: Sequence[Passage], responses: Sequence[Samples], peak_db: float, framing: Framing
) -> Track:
    """Lay the passages a window apart, each through the next of the rooms."""
    lengths_s = [len(sound.samples) / framing.sample_rate + framing.window_s for sound in sounds]
    track, at_s = Track.empty(sum(lengths_s) + framing.window_s, framing), framing.window_s
    for index, (sound, length_s) in enumerate(zip(sounds, lengths_s, strict=True)):
        track.lay(sound, at_s, peak_db, responses[index % len(responses)])
        at_s += length_s
    return track


def looped(sounds: Sequence[Samples], count: int, rate: int, rng: Generator) -> Samples:
    """Play the sounds end to end in a random order, over and over."""
    order = rng.permutation(len(sounds))
    return np.resize(np.concatenate([faded(sounds[index], rate) for index in order]), count)


def _shifted(events: Iterable[Annotation], by_s: float) -> tuple[Annotation, ...]:
    return tuple(replace(e, start_s=e.start_s + by_s, end_s=e.end_s + by_s) for e in events)
