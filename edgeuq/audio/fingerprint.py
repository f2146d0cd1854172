"""Recognising the same audio again, even at another gain, rate or compression."""

from collections.abc import Iterable

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.windows import Window
from edgeuq.numerics import Floats

_MAX_STRIDES = 1000
_MAX_SHIFT_STRIDES = 32
_LEAST_CORRELATION = 0.9


class Fingerprint:
    """A fingerprint is how the level rises and falls over the first minute or so.

    It holds no audio.
    """

    def __init__(self, framing: Framing, levels: Iterable[float] = ()) -> None:
        self._stride, self._least = framing.stride_samples, framing.window_frames
        self._levels = list(levels)

    @property
    def levels(self) -> tuple[float, ...]:
        """Return the levels that restore a fingerprint. Five digits keep a saved series small."""
        return tuple(float(f"{level:.5g}") for level in self._levels)

    def add(self, window: Window) -> None:
        if len(self._levels) < _MAX_STRIDES:
            levels = window.samples.reshape(-1, self._stride).std(axis=1)
            self._levels += levels[max(0, len(self._levels) - window.first_frame) :].tolist()

    def matches(self, other: "Fingerprint") -> bool:
        """Tell whether two recordings are the same audio.

        Silence matches nothing: each silent take is a failed take of its own.
        """
        ours, theirs = self._changes(), other._changes()  # noqa: SLF001
        pairs = (
            pair
            for shift in range(_MAX_SHIFT_STRIDES)
            for pair in ((ours[shift:], theirs), (theirs[shift:], ours))
        )
        return any(self._agree(first, second) for first, second in pairs)

    def _changes(self) -> Floats:
        levels = np.array(self._levels)
        audible = levels > 1e-3 * levels.max(initial=0)
        return np.diff(np.log(np.where(audible, levels, np.nan)))

    def _agree(self, first: Floats, second: Floats) -> bool:
        both = np.stack([first[: len(second)], second[: len(first)]])
        both = both[:, ~np.isnan(both).any(axis=0)]
        if both.shape[1] < self._least or not both.std(axis=1).all():
            return False
        # By rank, or the click that opens every recording of some stethoscopes would decide.
        ranks = both.argsort(axis=1).argsort(axis=1)
        return bool(np.asarray(np.corrcoef(ranks))[0, 1] >= _LEAST_CORRELATION)
