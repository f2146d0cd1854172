"""Times and nights, in the device's time zone."""

import datetime
import os
import time
from pathlib import Path

BEDTIME_HOUR, WAKING_HOUR = 21, 7


def night_of(at: float) -> str:
    """Name a moment's night, which runs from noon to noon and is named for its evening."""
    return (datetime.datetime.fromtimestamp(at) - datetime.timedelta(hours=12)).date().isoformat()


def night_after(night: str, days: int) -> str:
    return (datetime.date.fromisoformat(night) + datetime.timedelta(days)).isoformat()


def noon_of(night: str) -> int:
    """Return the moment at which a night begins."""
    return int(datetime.datetime.fromisoformat(f"{night}T12:00").timestamp())


def is_sleeping_hour(hour: int) -> bool:
    return not WAKING_HOUR <= hour < BEDTIME_HOUR


def is_over(night: str) -> bool:
    """Tell whether a night's sleeping hours have passed."""
    morning = datetime.datetime.fromisoformat(f"{night_after(night, 1)}T{WAKING_HOUR:02}:00")
    return time.time() >= morning.timestamp()


def local_time(at: float) -> str:
    return datetime.datetime.fromtimestamp(at).astimezone().isoformat(timespec="milliseconds")


def zone_name(at: float) -> str:
    """Return the device's time zone at that moment, such as "Europe/London (BST)"."""
    setting = os.environ.get("TZ", "").lstrip(":") or "/etc/localtime"
    if setting.startswith("/"):
        setting = str(Path(setting).resolve()).partition("zoneinfo/")[2]
    place = setting.removeprefix("Etc/").replace("_", " ")
    short = time.localtime(at).tm_zone
    return f"{place} ({short})" if place and place != short else short
