"""Several channels to one, where a channel may be dead or wired the wrong way round."""

import numpy as np
from numpy.typing import NDArray

_DEAD_POWER_SHARE = 1e-3  # of the loudest channel's
_INVERTED_CORRELATION = -0.5


class Mixer:
    """A mixer judges the channels by all that it has been given, so that its choice settles."""

    def __init__(self) -> None:
        self._products = np.zeros((0, 0))
        self.live = np.ones(1, bool)

    def mix(self, samples: NDArray[np.float32]) -> NDArray[np.float32]:
        """Mix (frames, channels) to (frames,) as the mean of the live channels, all the same way
        up.
        """
        channels = samples.shape[1]
        if channels == 1 or not len(samples):
            self.live = self.live if len(self.live) == channels == 1 else np.ones(channels, bool)
            return samples[:, 0]
        if len(self._products) != channels:
            self._products = np.zeros((channels, channels))
        centred = samples - samples.mean(axis=0, dtype=np.float64)
        self._products += centred.T @ centred
        power = self._products.diagonal()
        self.live = power >= _DEAD_POWER_SHARE * power.max()
        first, *others = np.flatnonzero(self.live)
        inverted = self._products[first] < _INVERTED_CORRELATION * np.sqrt(power[first] * power)
        # One at a time, because numpy's own sum may round differently for another shape.
        total = samples[:, first].copy()
        for channel in others:
            total += -samples[:, channel] if inverted[channel] else samples[:, channel]
        return total / np.float32(1 + len(others))
