"""Made-up nights, written through the real store."""

import datetime
from pathlib import Path

import numpy as np

from edgeuq import Event, ModelInfo
from edgeuq.bundle.task import Task
from edgeuq_device.config import HistorySettings
from edgeuq_device.history.store import Episode, Store
from edgeuq_device.monitor.timeline import Minute

# The device is tested with release 1's models, whose answers never change.
STORED = Path(__file__).parents[1] / "releases/1"
LUNG, COUGH = STORED / "bundles/lung", STORED / "bundles/cough"
SIX_APART_S = np.linspace(100, 3000, 6).tolist()


def evening(day):
    return (datetime.datetime(2026, 3, 1, 22) + datetime.timedelta(days=day)).timestamp()


def store_nights(
    path: Path,
    days,
    label="cough",
    floor_dbfs=-60,
    strangeness=1,
    minutes=120,
    starts_s=SIX_APART_S,
    **limits,
):
    """Each starts at 22:00, with 10 minutes of noise and then 20 unheard after its first hour."""
    counted = label != "wheeze"
    model = ModelInfo("cough" if counted else "lung", "0", "a sensor", "some people", True, False)
    task = Task.of_separate("other", [label], counted)
    store = Store(HistorySettings(str(path), **limits), model, task)
    for day in days:
        records = []
        for index in range(minutes):
            minute = Minute(int(evening(day) // 60) + index)
            minute.unfamiliarities, minute.levels_dbfs = [strangeness], [floor_dbfs]
            if 60 <= index < 70:
                minute.seconds["cannot_tell"] = minute.causes_s["noisy"] = 60
            else:
                minute.seconds["not_hearing" if 70 <= index < 90 else "listening"] = 60
            records.append(minute)
        for start_s in starts_s:
            event = Event(start_s, start_s + 0.4, label, 0.9)
            records.append(Episode(evening(day) + start_s, event, None))
        store.write(records, "stopped", None)
        store.trim()
    store.close()
    return path
