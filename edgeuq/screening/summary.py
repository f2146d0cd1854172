"""One recording boiled down: whether it can be used, and what it holds."""

from dataclasses import dataclass, replace

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats, sigmoid
from edgeuq.result import Event
from edgeuq.screening.gates import Fault
from edgeuq.screening.pooling import Tally
from edgeuq.screening.totals import Totals


@dataclass(frozen=True)
class TakeScores:
    findings: Floats  # (findings,), calibrated probabilities
    peaks: Floats  # the same of the likeliest window, or 0 if none was judged
    source: int  # its place in the spec's sources
    aleatoric: float
    epistemic: float
    unfamiliarity: float
    quality: float
    events: tuple[Event, ...]
    likeliest_moments: tuple[Event, ...]  # one for each finding


@dataclass(frozen=True)
class TakeSummary:
    fault: Fault | None  # why it cannot be used
    measures: TakeScores | None  # None where there was no window of sound
    judged_s: float
    span_s: tuple[float, float]
    totals: Totals | None = None  # for a whole take of a model that counts
    breaths_per_minute: int | None = None
    microphone_moved: bool | None = None


def summarise(
    tally: Tally,
    spec: Spec,
    span_s: tuple[float, float],
    fault: Fault | None = None,
    moved: bool | None = None,
) -> TakeSummary:
    """Sum up a recording as one take. A `fault` makes the take unusable, whatever else it holds."""
    judged, heard, totals = tally.judged, tally.heard, tally.totals(span_s[1])
    fault = fault or ("empty" if span_s[1] == 0 else tally.fault(span_s[1], totals))
    if totals and fault == "spoiled":  # The windows that passed came from the same recorder.
        totals = totals.unjudged()
    if not heard.windows:
        return TakeSummary(fault, None, 0.0, span_s, totals)

    pool = judged if judged.windows else heard
    events = [_within(event, span_s[1]) for t in pool.trackers.values() for event in t.events()]
    aleatoric, epistemic, _, _ = pool.means()
    _, _, unfamiliarity, quality = heard.means()
    moments = tuple(_within(t.likeliest_moment(), span_s[1]) for t in pool.trackers.values())
    offsets = spec.sources[source := pool.source()].offsets
    # A wheeze in a window that was left out makes no finding, but keeps one from being absent.
    peaks = sigmoid((judged if fault or spec.task.counted else heard).peak_logits() + offsets)
    measures = TakeScores(
        sigmoid(pool.logits() + offsets),
        peaks * bool(judged.windows),
        source,
        aleatoric,
        epistemic,
        unfamiliarity,
        quality,
        tuple(events),
        moments,
    )
    judged_s = totals.judged_s if totals else judged.coverage.seconds_until(span_s[1])
    rate = None if fault else tally.breaths_per_minute()
    return TakeSummary(fault, measures, judged_s, span_s, totals, rate, moved)


def _within(event: Event, end_s: float) -> Event:
    """Cut an event at the audio's end, since frames can reach into the padding."""
    if event.end_s <= end_s:
        return event
    return replace(event, start_s=round(min(event.start_s, end_s), 3), end_s=round(end_s, 3))
