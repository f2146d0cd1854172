"""Recognising the same audio again, even trimmed, or at another gain, rate or compression."""

from collections.abc import Iterable

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.windows import Window
from edgeuq.numerics import Floats

PARTS = 4  # of a stride, so that a copy can be lined up wherever it was cut
_MAX_STRIDES = 500
_LEAST_CORRELATION = 0.7  # Copies reach 0.85, and other recordings of one chest 0.4.


class Fingerprint:
    """A fingerprint is how the level rises and falls in the first half minute. It has no audio."""

    def __init__(self, framing: Framing, levels: Iterable[float] = ()) -> None:
        self._strides = framing.window_samples // framing.stride_samples
        self._least, self._levels = PARTS * framing.window_frames, list(levels)

    @property
    def levels(self) -> tuple[float, ...]:
        """Return the levels that restore a fingerprint. Three digits keep a saved series small."""
        return tuple(float(f"{level:.3g}") for level in self._levels)

    def add(self, window: Window) -> None:
        if len(self._levels) < PARTS * _MAX_STRIDES:
            strides = window.samples.reshape(self._strides, -1)
            strides = strides - strides.mean(axis=1, keepdims=True)
            parts = strides[:, : strides.shape[1] // PARTS * PARTS].reshape(
                PARTS * self._strides, -1
            )
            seen = max(0, len(self._levels) - PARTS * window.first_frame)
            self._levels += np.sqrt(np.square(parts[seen:]).mean(axis=1)).tolist()

    def matches(self, other: "Fingerprint") -> bool:
        """Tell whether two recordings are the same audio, at whatever offset.

        Silence matches nothing: each silent take is a failed take of its own.
        """
        ours, theirs = self._changes(), other._changes()  # noqa: SLF001
        if min(len(ours), len(theirs)) < self._least:
            return False
        heard, also_heard = (1.0 * (changes != 0) for changes in (ours, theirs))
        products, overlaps, own, others = (
            np.correlate(first, second, "full")
            for first, second in (
                (ours, theirs),
                (heard, also_heard),
                (ours**2, also_heard),
                (heard, theirs**2),
            )
        )
        enough = overlaps >= max(self._least, min(heard.sum(), also_heard.sum()) / 2)
        return bool((products > _LEAST_CORRELATION * np.sqrt(own * others))[enough].any())

    def _changes(self) -> Floats:
        """Rank each stride's change of level, at every part. Silence is 0.

        By rank, or the click that opens every recording of some stethoscopes would decide.
        """
        power = np.convolve(np.square([0, *self._levels]), np.ones(PARTS), "valid")
        levels = np.log(np.where(power > 1e-6 * power.max(), power, np.nan))
        changes = levels[PARTS:] - levels[:-PARTS]
        heard = np.abs(changes) > 0
        ranks = np.zeros(len(changes))
        ranks[heard] = changes[heard].argsort().argsort() - heard.sum() / 2 + 0.25
        return ranks
