"""Made-up nights of coughing, written through the real store, for the demo and the benchmark."""

import datetime
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from edgeuq import Event
from edgeuq.screening.screener import load_screener
from edgeuq_device.config import HistorySettings
from edgeuq_device.history.store import Episode, Minute, Store

_MINUTES = 600


def write_nights(path: Path, counts: Sequence[int], last: datetime.date) -> Path:
    """Write a night for each count, from 21:00 to 07:00, with a coughless spell of noise."""
    screener, rng = load_screener("cough"), np.random.default_rng(0)
    store = Store(HistorySettings(str(path)), screener.info, screener.spec.task)
    for ago, count in zip(range(len(counts) - 1, -1, -1), counts, strict=True):
        evening = datetime.datetime.combine(last - datetime.timedelta(ago), datetime.time(21))
        start, noise_from = int(evening.timestamp()), int(rng.integers(60, _MINUTES - 60))
        noisy = range(noise_from, noise_from + int(rng.integers(0, 45)))
        minutes = [Minute(start // 60 + index) for index in range(_MINUTES)]
        for index, minute in enumerate(minutes):
            minute.seconds["cannot_tell" if index in noisy else "listening"] = 60
            minute.causes_s["noisy"] = 60 * (index in noisy)
            minute.unfamiliarities, minute.levels_dbfs = [1], [-60]
        times_s: list[float] = []
        for index in rng.permutation([i for i in range(_MINUTES) if i not in noisy]).tolist():
            size = min(count - len(times_s), 40, int(rng.geometric(0.25)))
            times_s += [index * 60 + 10 + 0.9 * number for number in range(size)]
        episodes = [
            Episode(start + at_s, Event(at_s, at_s + 0.4, "cough", 0.9), None)
            for at_s in sorted(times_s)
        ]
        store.write([*minutes, *episodes], "stopped", None)
    store.close()
    return path
