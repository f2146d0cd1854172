"""The pages that show a history."""

import bisect
import contextlib
import datetime
import time
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq_device.history import trend
from edgeuq_device.history.calendar import night_after, night_of, noon_of
from edgeuq_device.history.clips import stretch_in_clip
from edgeuq_device.history.nights import Night
from edgeuq_device.history.queries import FIRST, History
from edgeuq_device.reports import spectrogram, words

Values = dict[str, Any]

_TREND_NIGHTS = 7
_REPORT_NIGHTS = 14
_CLIPS_A_PAGE = 20
_GUIDED_SHOWN = 3


class ModelView(NamedTuple):
    """This is one model's part of the home page."""

    night: Night | None  # None if it ran only in earlier nights
    nights: list[Night]
    busiest: int
    trend: trend.Trend


def home(history: History, wanted: str | None, all_guided: bool) -> Values:
    """Return the latest night, or the one that is wanted, with the nights that led up to it."""
    guided = history.guided(most=-1 if all_guided else _GUIDED_SHOWN + 1)
    values: Values = {
        "guided": guided if all_guided else guided[:_GUIDED_SHOWN],
        "more_guided": not all_guided and len(guided) > _GUIDED_SHOWN,
    }
    if not (night := wanted or history.latest_night()):
        return values
    latest = history.latest_night() or night
    earlier = history.night_names(until=night_after(night, -1))
    later = history.night_names(since=night_after(night, 1))
    recent = [*earlier, night][-trend.LOOK_BACK_NIGHTS - 2 :]
    shown_from = recent[-_TREND_NIGHTS:][0]
    by_model = [
        own for own in _by_model(history.nights(recent[0], night)) if own[-1].name >= shown_from
    ]
    clipped = list(history.with_clips(night))
    kept = [datetime.datetime.fromisoformat(e["time"]).timestamp() for e in clipped if e["clip"]]
    return values | {
        "night": night,
        "tonight": night_of(time.time()),
        "title": words.night_title(night),
        "zone_at": noon_of(night),
        "views": [_model_view(own, night) for own in by_model],
        "referrals": history.referrals(night, night),
        "clips": len(kept),
        "removed": len(clipped) - len(kept),
        "clips_in": lambda start, end: (
            bisect.bisect_left(kept, end) - bisect.bisect_left(kept, start)
        ),
        "before": earlier[-1] if earlier else None,
        "after": later[0] if later else None,
        "change": None if later else history.microphone_change(),
        "report_since": night_after(latest, 1 - _REPORT_NIGHTS),
        "report_until": latest,
    }


def month(history: History, wanted: str | None) -> Values:
    months = {
        name[:7]: f"{datetime.date.fromisoformat(name):%b %Y}" for name in history.night_names()
    }
    chosen = wanted if wanted in months else (history.latest_night() or FIRST)[:7]
    nights = history.nights(f"{chosen}-01", f"{chosen}-31")
    return {"months": months, "month": chosen, "by_model": _by_model(nights)}


def clips(history: History, night: str, start: int, end: int, page: int) -> Values:
    """Return one page of the night's clips that began from `start` to `end`."""
    clipped, first = list(history.with_clips(night, start, end)), (page - 1) * _CLIPS_A_PAGE
    kept = [row for row in clipped if row["clip"]]
    return {
        "night": night,
        "clips": list(map(_pictured, kept[first : first + _CLIPS_A_PAGE])),
        "total": len(kept),
        "removed": len(clipped) - len(kept),
        "page": page,
        "more": len(kept) > first + _CLIPS_A_PAGE,
    }


def _pictured(episode: Values) -> Values:
    """Add a spectrogram that marks the episode, since a clip can hold other sounds too."""
    import soundfile

    stretch, drawn = stretch_in_clip(episode["start_s"], episode["end_s"]), None
    with contextlib.suppress(soundfile.LibsndfileError):  # The quota may have just removed it.
        samples, rate = soundfile.read(episode["clip"], dtype="float32", always_2d=True)
        drawn = spectrogram.draw([samples], rate)
    picture = drawn and {**drawn._asdict(), "marks": [(*stretch, episode["label"])]}
    return episode | {"name": Path(episode["clip"]).name, "stretch": stretch, "picture": picture}


def _by_model(nights: Iterable[Night]) -> list[list[Night]]:
    """Group nights by model, with coughs first."""
    grouped: dict[str, list[Night]] = {}
    for night in nights:
        grouped.setdefault(night.model.name, []).append(night)
    return sorted(grouped.values(), key=lambda own: not own[-1].model.counted)


def _model_view(nights: list[Night], chosen: str) -> ModelView:
    return ModelView(
        nights[-1] if nights[-1].name == chosen else None,
        nights[-_TREND_NIGHTS:],
        max(1, *(sum(hour.counts.values()) for hour in nights[-1].hours)),
        trend.assess(list(map(trend.Point.of, nights))),
    )
