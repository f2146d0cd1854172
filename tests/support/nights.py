"""Made-up nights, written through the real store."""

import datetime
from pathlib import Path

import numpy as np

from edgeuq import Event, ModelInfo
from edgeuq_device.config import HistorySettings
from edgeuq_device.history.store import Episode, Store
from edgeuq_device.monitor.timeline import Minute


def evening(day):
    return (datetime.datetime(2026, 3, 1, 22) + datetime.timedelta(days=day)).timestamp()


def store_nights(
    path: Path, days, label="cough", floor_dbfs=-60, strangeness=1, minutes=120, **limits
):
    """Each has 10 minutes of doubt and then 20 unheard, after its first hour, and 6 episodes."""
    store = Store(
        HistorySettings(str(path), **limits), ModelInfo("cough", "0", "", "", True, False), [label]
    )
    for day in days:
        records = []
        for index in range(minutes):
            state = (
                "listening"
                if not 60 <= index < 90
                else "cannot_tell"
                if index < 70
                else "not_hearing"
            )
            records.append(
                Minute(
                    int(evening(day) // 60) + index,
                    unfamiliarities=[strangeness],
                    levels_dbfs=[floor_dbfs],
                )
            )
            records[-1].seconds[state] = 60
        for start_s in np.linspace(100, 3000, 6).tolist():
            records.append(
                Episode(evening(day) + start_s, Event(start_s, start_s + 0.4, label, 0.9), None)
            )
        store.write(records, "stopped", None)
        store.trim()
    store.close()
    return path
