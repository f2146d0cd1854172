"""Made-up nights, written through the real store."""

import datetime
from dataclasses import replace
from pathlib import Path

import numpy as np

from edgeuq import Event, ModelInfo
from edgeuq.bundle.spec import Assurance, Region
from edgeuq.bundle.task import Task
from edgeuq.screening.screener import Screener, load_screener
from edgeuq_device.config import HistorySettings
from edgeuq_device.history.store import Episode, Minute, Store

# The device is tested with release 1's models, whose answers never change.
STORED = Path(__file__).parents[1] / "releases/1"
LUNG, COUGH = STORED / "bundles/lung", STORED / "bundles/cough"
SIX_APART_S = np.linspace(100, 3000, 6).tolist()


def evening(day):
    return (datetime.datetime(2026, 3, 1, 22) + datetime.timedelta(days=day)).timestamp()


def through_an_unknown_stethoscope():
    """The validated model, with its own source out of any sound's reach. Crackles are unsure."""
    bundle = load_screener(LUNG).bundle
    (own,) = bundle.spec.sources
    far = replace(own, region=Region((1e3,), ((0.0,),), 1.0, 1.0))
    elsewhere = replace(
        own, name="elsewhere", validated=Assurance(False, ""), absent=(0.0, own.absent[1])
    )
    return Screener(replace(bundle, spec=replace(bundle.spec, sources=(far, elsewhere))))


def store_coughs(path, counts, hours=(21, 31), by_day=0, noisy=(0, 0), until=np.inf, first_day=0):
    """Stores a night for each count. Hours are of the clock, and go past 24 for the morning.

    Coughs come in bouts of random size, mostly from 23:00 to 05:00. `by_day` more come outside
    the sleeping hours. Nothing is heard in the `noisy` hours, or stored after `until`.
    """
    model = ModelInfo("cough", "0", "a sensor", "some people", True, False)
    store = Store(HistorySettings(str(path)), model, Task.of_separate("other", ["cough"], True))
    rng, clock = np.random.default_rng(0), np.arange(12 * 60, 36 * 60) / 60
    in_bed = (clock >= 21) & (clock < 31)
    for day, count in enumerate(counts, first_day):
        starts, records = evening(day) + np.round((clock - 22) * 3600), []
        on = (clock >= hours[0]) & (clock < hours[1]) & (starts < until)
        hidden = (clock >= noisy[0]) & (clock < noisy[1])
        for index in np.flatnonzero(on):
            records.append(minute := Minute(int(starts[index]) // 60))
            minute.seconds["cannot_tell" if hidden[index] else "listening"] = 60
            minute.causes_s["noisy"] = 60.0 * hidden[index]
        for left, weights in ((count, in_bed + 4 * (abs(clock - 26) < 3)), (by_day, ~in_bed)):
            while left:
                size, index = (
                    min(left, rng.geometric(0.25)),
                    rng.choice(1440, p=weights / weights.sum()),
                )
                left -= size
                for at in (starts[index] + 0.9 * np.arange(size))[: size * (on & ~hidden)[index]]:
                    records.append(Episode(at, Event(0, 0.4, "cough", 0.9), None))
        store.write(records, "stopped", None)
    store.close()
    return path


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
            minute.breaths_per_minute = None if counted or index % 3 else 20 + index // 12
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
