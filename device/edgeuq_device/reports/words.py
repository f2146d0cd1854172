"""Numbers, times and findings in plain words, for the page, the reports and the terminal."""

import datetime
import time
from collections.abc import Mapping, Sequence

from edgeuq_device.history.nights import Run, Spent
from edgeuq_device.history.trend import (
    LEAST_USUAL_NIGHTS,
    Comparison,
    Point,
    night_on_night,
    week_on_week,
)

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing", "cough": "coughing"}
_WORTH_SAYING_S = 30


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def sounds(findings: Sequence[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(_SOUNDS.get(name, f'"{name}"') for name in findings)


def noun(model: Run) -> str:
    """Name what this model counts."""
    return "cough" if model.counted and model.findings == ("cough",) else "episode"


def topic(model: Run) -> str:
    """Write a heading for this model's figures."""
    words = "coughs" if noun(model) == "cough" else sounds(model.findings)
    return words[0].upper() + words[1:]


def breakdown(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{count:,} of {sounds([label])}" for label, count in counts.items())


def duration(seconds: float) -> str:
    if seconds < 59.5:
        return f"{seconds:.0f} s"
    hours, minutes = divmod(round(seconds / 60), 60)
    if hours >= 100:
        return f"{seconds / 3600:,.0f} h"
    return " ".join(f"{n} {unit}" for n, unit in ((hours, "h"), (minutes, "min")) if n)


def clock(at: float, seconds: bool = False) -> str:
    return time.strftime("%H:%M:%S" if seconds else "%H:%M", time.localtime(at))


def day(night: str, year: bool = False) -> str:
    date = datetime.date.fromisoformat(night)
    return f"{date:%a} {date.day} {date:%b}" + (f" {date.year}" if year else "")


def moment(at: float) -> str:
    return f"{day(datetime.date.fromtimestamp(at).isoformat(), year=True)}, {clock(at)}"


def not_judged(spent: Spent) -> list[tuple[float, str]]:
    """List each reason that cost enough time to mention, with that time, the longest first."""
    reasons = [
        (spent.noisy_s, "too noisy"),
        (spent.cannot_tell_s - spent.noisy_s - spent.guided_s, "unclear sound"),
        (spent.not_hearing_s, "microphone not hearing"),
        (spent.off_s, "monitor off"),
        (spent.guided_s, "guided recording"),
    ]
    least_s = max(0.5, min(_WORTH_SAYING_S, spent.recorded_s / 20))
    return sorted((reason for reason in reasons if reason[0] >= least_s), reverse=True)


def why_not_judged(spent: Spent) -> str:
    return ", ".join(f"{duration(seconds)} {why}" for seconds, why in not_judged(spent))


def standing(comparison: Comparison, subject: str) -> str:
    """Write a sentence on whether `subject`, such as "Last night", was outside the usual range."""
    kind, nights, low, high = comparison
    if kind == "too_short":
        return f"{subject} has under an hour judged, which is too little to compare."
    if kind == "too_few":
        return (
            f"There is no usual range yet. That takes {LEAST_USUAL_NIGHTS} recent nights with an "
            f"hour judged by the same model, and there {'is' if nights == 1 else 'are'} {nights}."
        )
    where = {"near": "close to"}.get(kind, kind)
    span = " to ".join(dict.fromkeys([f"{low:.1f}", f"{high:.1f}"]))
    return f"{subject} is {where} the usual range of {span} an hour, from {nights} earlier nights."


def direction(night: Point, others: Sequence[Point]) -> str:
    """Write sentences on how the rate has moved, from the night before and from the week before."""
    sentences = []
    for rates, when in (
        (night_on_night(night, others), "From the night before"),
        (week_on_week(night, others), "From one week to the next"),
    ):
        if rates:
            old, new = (round(rate, 1) for rate in rates)
            moved = (
                f"{'fell' if new < old else 'rose'} from {old} to" if new != old else "stayed at"
            )
            sentences.append(f"{when}, the rate {moved} {new} an hour.")
    return " ".join(sentences)
