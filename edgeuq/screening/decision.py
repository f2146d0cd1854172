"""One or more takes to one answer: a label, a part of one, a retake or a referral."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Flags, Floats
from edgeuq.result import Event, ModelInfo, Result
from edgeuq.screening import messages
from edgeuq.screening.chest.breathing import is_fast
from edgeuq.screening.gates import reason_for
from edgeuq.screening.rules import LEAST_TAKES_TO_REFER, MAX_TAKES
from edgeuq.screening.summary import TakeScores, TakeSummary
from edgeuq.screening.verdicts import Verdicts, evidence_of, verdicts_of

Fields = dict[str, Any]  # some of a result's


def decide(
    takes: Sequence[TakeSummary], spec: Spec, model: ModelInfo, age_years: float | None = None
) -> Result:
    last, task = takes[-1], spec.task
    usable = [take for take in takes if take.fault is None]
    state = Verdicts(*(field[-1] for field in verdicts_of(evidence_of(takes, spec), spec.sources)))
    # Of findings that are no class together, the likeliest gives the label.
    order = (-state.findings).argsort(kind="stable")
    label = task.class_of(task.findings[i] for i in order if state.present[i])
    state = state._replace(present=task.membership[task.classes.index(label)])

    pooled = [take.measures for take in usable or [last] if take.measures]
    sources = [spec.sources[index] for index in sorted({m.source for m in pooled})]
    validated = all(source.validated.holds for source in sources or spec.sources[:1])
    rate = next((r for take in reversed(usable) if (r := take.breaths_per_minute)), None)
    verdicts = np.where(state.present, "present", np.where(state.absent, "absent", "unsure"))
    fields: Fields = {
        "verdicts": dict(zip(task.findings, verdicts.tolist(), strict=True)),
        "breaths_per_minute": rate,
        "fast_breathing": is_fast(rate, age_years),
        "source": sources[-1].name if sources else None,
        "sign": bool(state.signs.any()) if usable else None,
        "judged_s": round(sum(take.judged_s for take in usable or [last]), 3),
        "start_s": round(last.span_s[0], 3),
        "end_s": round(last.span_s[1], 3),
        "takes": len(takes),
        "model": model if validated == model.validated else replace(model, validated=validated),
        "microphone_moved": last.microphone_moved,
    }
    if pooled:
        fields |= _numbers(state.findings if usable else pooled[0].findings, state, pooled, spec)
    # Takes are tries at one answer, so the counts are the clearest one's and are not added up.
    clearest = max(usable or [last], key=lambda t: max(t.measures.findings) if t.measures else 0)
    if totals := clearest.totals:
        fields |= {"counts": totals.counts, "per_hour": totals.per_hour, "bouts": totals.bouts}
        fields |= {"noisy_s": round(totals.noisy_s, 3), "hours": totals.hours}

    if state.present.any() or state.absent.all():
        fields |= _accepted(label, state, pooled, clearest, spec)
    else:
        fields |= _unanswered(takes, state, spec)
    sentences = [
        fields["message"],
        messages.breathing(rate, fields["fast_breathing"]),
        messages.MOVED if last.microphone_moved else "",
        "" if (validated if usable else spec.validated.holds) else messages.caveat(spec),
    ]
    fields["message"] = " ".join(filter(None, sentences))
    return Result(**fields)


def _accepted(
    label: str, state: Verdicts, pooled: Sequence[TakeScores], clearest: TakeSummary, spec: Spec
) -> Fields:
    task, sure = spec.task, state.present
    # Doubt between "wheeze" and "both" is no doubt about the wheeze.
    heard, possible = (
        list(compress(task.findings, which)) for which in (sure, ~sure & (state.findings >= 0.5))
    )
    events = _in_order([e for i in sure.nonzero()[0] for e in _locate(int(i), pooled)])
    counts = Counter(event.label for event in events) if task.counted else None
    shares = None
    if counts is not None and (totals := clearest.totals):
        counts |= Counter(totals.counts)  # The list of events may have been cut short.
        end_s = clearest.span_s[1]
        shares = (clearest.judged_s / end_s, round(totals.noisy_s, 3) / end_s)
    return {
        "decision": "accept",
        "label": label,
        "reason": None,
        "message": messages.accepted(heard, possible, spec, counts=counts, shares=shares),
        "confidence": _confidence(state.findings, sure),
        "events": events,
    }


def _unanswered(takes: Sequence[TakeSummary], state: Verdicts, spec: Spec) -> Fields:
    """Ask again only if that could help, and refer only for a doubt about the person."""
    last, usable = takes[-1], sum(take.fault is None for take in takes)
    cause: str = last.fault or "low_confidence"
    reason: str = reason_for(last.fault) if last.fault else cause
    sign, incurable = (state.signs & ~state.incurable).any(), bool(state.incurable.any())
    if (state.absent | state.incurable).all():
        decision, reason, cause = "partial", "cannot_rule_out", "cannot_rule_out"
    elif len(takes) < MAX_TAKES:
        decision = "rerecord"
    else:
        doubtful = sign or (usable >= LEAST_TAKES_TO_REFER and not incurable)
        decision, reason = "refer" if doubtful else "partial", "attempts_exhausted"

    if decision == "partial":
        absent = list(compress(spec.task.findings, state.absent.tolist())) if usable else None
        message = messages.partial(
            absent, incurable, spec, last.fault if cause == last.fault else None
        )
    elif decision == "refer":
        message = messages.refused("attempts_exhausted", spec)
    else:
        alone = verdicts_of(evidence_of([last], spec), spec.sources) if sign else None
        erased = alone and not last.fault and not (alone.signs & ~state.incurable).any()
        message = messages.refused("takes_disagree" if erased else cause, spec)
    return {
        "decision": decision,
        "label": None,
        "reason": reason,
        "cause": cause,
        "message": message,
    }


def _numbers(chances: Floats, state: Verdicts, pooled: Sequence[TakeScores], spec: Spec) -> Fields:
    task = spec.task
    # A finding is reported before it is sure enough to rule out every class that lacks it.
    certain = state.present & (chances >= 1 - spec.targets.set_error)
    possible = [not row.any() for row in np.where(task.membership, state.absent, certain)]
    probabilities = task.class_probabilities(chances)
    strongest = max(pooled, key=lambda measures: max(measures.findings))
    return {
        "probabilities": dict(zip(task.classes, probabilities.tolist(), strict=True)),
        "findings": dict(zip(task.findings, chances.tolist(), strict=True)),
        "prediction_set": tuple(compress(task.classes, possible)),
        "confidence": _confidence(chances, chances >= 0.5),
        "aleatoric": sum(measures.aleatoric for measures in pooled) / len(pooled),
        "epistemic": sum(measures.epistemic for measures in pooled) / len(pooled),
        "unfamiliarity": sum(measures.unfamiliarity for measures in pooled) / len(pooled),
        "quality": sum(m.quality for m in pooled) / len(pooled) if spec.on_chest else None,
        "events": _in_order(strongest.events),
    }


def _confidence(chances: Floats, named: Flags) -> float:
    """Return the chance that each named finding is there or, if none is named, that none is."""
    return math.prod(list(compress(chances.tolist(), named)) or (1 - chances).tolist())


def _locate(finding: int, pooled: Sequence[TakeScores]) -> list[Event]:
    """Find a finding's events, in the take that had it most clearly."""
    clearest = max(pooled, key=lambda measures: measures.findings[finding])
    moment = clearest.likeliest_moments[finding]
    return [event for event in clearest.events if event.label == moment.label] or [moment]


def _in_order(events: Sequence[Event]) -> tuple[Event, ...]:
    return tuple(sorted(events, key=lambda event: (event.start_s, event.label)))
