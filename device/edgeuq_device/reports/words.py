"""Numbers, times and findings in plain words, for the page, the reports and the terminal."""

import datetime
import math
import time
from collections import Counter
from collections.abc import Mapping

from edgeuq.screening.messages import MOVED
from edgeuq_device.history.calendar import BEDTIME_HOUR, WAKING_HOUR, is_over, night_after
from edgeuq_device.history.nights import Night, Run, Spent
from edgeuq_device.history.trend import Trend
from edgeuq_device.monitor.verdicts import sounds

SLEEPING_HOURS = f"{BEDTIME_HOUR}:00 to {WAKING_HOUR:02}:00"
_WORTH_SAYING_S = 30
_UNHEARD = (
    "For part of the time nothing showed that a cough would be heard. Do a sound check, and turn "
    "off any fan or move the microphone nearer."
)
_SPOILED = "The recorder spoiled the sound. Check its sample rate, its format and its cable."


def plural(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def noun(model: Run) -> str:
    """Name what this model counts."""
    return "cough" if model.counted and model.findings == ("cough",) else "episode"


def topic(model: Run) -> str:
    """Write a heading for this model's figures."""
    words = "coughs" if noun(model) == "cough" else sounds(model.findings)
    return words[0].upper() + words[1:]


def breakdown(counts: Mapping[str, int], verdicts: Mapping[str, str]) -> str:
    known = (label for label in counts if verdicts[label] != "unsure")
    return ", ".join(f"{counts[label]:,} of {sounds([label])}" for label in known)


def limits(model: Run, spent: Spent, unsure_s: Counter[str], unvalidated_s: float) -> str:
    """Say how far the judged time of a night, or of several, can be trusted."""

    def share(seconds: float) -> str:
        whole = seconds >= spent.listening_s
        return "" if whole else f" in {duration(seconds)} of the judged time"

    sentences = [
        f"The model could not rule out {sounds([name])} with this sensor{share(seconds)}."
        for name, seconds in (+unsure_s).items()
    ]
    if seconds := unvalidated_s if model.validated else math.inf:
        sentences.append(f"The model is not validated for this sensor{share(seconds)}.")
    return " ".join(sentences)


def advice(night: Night) -> str:
    """Say how to have more of the next night judged."""
    spent, least_s = night.spent, night.spent.recorded_s / 10
    sentences = [
        _UNHEARD * (spent.noisy_s > least_s),
        _SPOILED * (spent.spoiled_s > least_s),
        MOVED * bool(night.notes["microphone_moved"]),
    ]
    return " ".join(filter(None, sentences))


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


def no_record(earlier: str, later: str) -> str:
    """Say how many nights lie between two stored ones, if any do."""
    between = (datetime.date.fromisoformat(later) - datetime.date.fromisoformat(earlier)).days - 1
    return f"{plural(between, 'night')} with no record" if between > 0 else ""


def moment(at: float) -> str:
    return f"{day(datetime.date.fromtimestamp(at).isoformat(), year=True)}, {clock(at)}"


def not_judged(spent: Spent) -> list[tuple[float, str]]:
    """List each reason that cost enough time to mention, with that time, the longest first."""
    reasons = [
        (spent.noisy_s, "too noisy or faint"),
        (spent.spoiled_s, "spoiled by the recorder"),
        (spent.cannot_tell_s - spent.noisy_s - spent.guided_s - spent.spoiled_s, "unclear sound"),
        (spent.not_hearing_s, "microphone not hearing"),
        (spent.off_s, "monitor off"),
        (spent.guided_s, "guided recording"),
    ]
    least_s = max(0.5, min(_WORTH_SAYING_S, spent.recorded_s / 20))
    return sorted((reason for reason in reasons if reason[0] >= least_s), reverse=True)


def why_not_judged(spent: Spent) -> str:
    return ", ".join(f"{duration(seconds)} {why}" for seconds, why in not_judged(spent))


def night_title(night: str) -> str:
    now = datetime.datetime.fromtimestamp(time.time())
    if not is_over(night) and night <= now.date().isoformat():
        begun = night < now.date().isoformat() or now.hour >= BEDTIME_HOUR
        return "Tonight so far" if begun else "Today so far"
    last = night == night_after(now.date().isoformat(), -1)
    return "Last night" if last else f"Night of {day(night)}"


def verdict(trend: Trend) -> str:
    """Answer "Is it getting better?" in a few sentences."""
    title, turn, still = night_title(trend.night), trend.turn, trend.still
    night = f"the night of {day(trend.night)}"
    if not title.startswith("Night"):
        night = f"{title.lower()} ({day(trend.night)})"
    if trend.too_little:
        sentences = [f"Too little was heard from {SLEEPING_HOURS} to compare {night} with others."]
    elif not trend.changes:
        sentences = [f"There is no recent night from the same model to compare with {night}."]
    elif not turn:
        earlier = plural(len(trend.changes), "earlier night")
        sentences = [f"No clear change between {earlier} and {night}."]
    else:
        outcome, moved = ("worse", "rose") if turn.sign > 0 else ("better", "fell")
        sentences = [
            f"It has got {outcome} since {day(turn.since)}. In the same sleeping hours, the rate "
            f"{moved} from {turn.old:.1f} an hour then to {turn.new:.1f} for {night}."
        ]
        if turn != trend.changes[0]:
            sentences.append(
                f"Any change since {day(trend.changes[0].since)} is too small to be clear."
            )
        if still:
            side = "above" if still.sign > 0 else "below"
            sentences.append(f"It is still {side} the {still.old:.1f} of {day(still.since)}.")
    if trend.unfinished:
        later = night_title(trend.unfinished).removesuffix(" so far")
        sentences.append(f"{later} is unfinished, and is not compared yet.")
    return " ".join(sentences)
