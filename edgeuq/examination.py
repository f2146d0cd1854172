"""Several places on one chest."""

from collections.abc import Mapping
from dataclasses import dataclass
from statistics import median_low
from typing import Any

from edgeuq.bundle.spec import Spec
from edgeuq.errors import EdgeUQError
from edgeuq.result import Decision, Result, Verdict
from edgeuq.screening import messages
from edgeuq.screening.chest.breathing import is_fast
from edgeuq.screening.verdicts import clear_together


@dataclass(frozen=True)
class Examination:
    """One answer for a chest. A wheeze at one site is never outvoted by the others.

    Get one from `Model.examine`.

    Attributes:
        decision: "accept", "rerecord", "refer" or "partial", as in a `Result`.
        label: The class of all the findings that were heard. It is None unless accepted.
        message: What was heard and where, or which sites have no answer, and what to do.
        sites: Each site's own result, by its name.
        verdicts: Each finding is "present" if it is at any site, and "absent" if it is at none.
        breaths_per_minute: The median of the sites' rates, or None if no site has one.
        fast_breathing: As in a `Result`.

    Example:
        >>> model = edgeuq.load("lung")
        >>> examination = model.examine({"left": model.screen("wheeze.wav")})
        >>> examination.label, list(examination.sites)
        ('wheeze', ['left'])
    """

    decision: Decision
    label: str | None
    message: str
    sites: Mapping[str, Result]
    verdicts: Mapping[str, Verdict]
    breaths_per_minute: int | None
    fast_breathing: bool | None

    def to_dict(self) -> dict[str, Any]:
        """Turn the examination into plain values.

        Returns:
            A key for each field, as `edgeuq screen --site --json` prints them.

        Example:
            >>> model = edgeuq.load("lung")
            >>> model.examine({"left": model.screen("wheeze.wav")}).to_dict()["label"]
            'wheeze'
        """
        sites = {name: result.to_dict() for name, result in self.sites.items()}
        return {**vars(self), "sites": sites}


def examine(sites: Mapping[str, Result], spec: Spec, age_years: float | None = None) -> Examination:
    if not sites:
        raise EdgeUQError("an examination needs at least one site")
    task, results = spec.task, list(sites.values())
    where = {
        finding: at
        for finding in task.findings
        if (
            at := [
                n for n, r in sites.items() if r.label and finding in task.class_findings[r.label]
            ]
        )
    }
    negatives = [
        result.probabilities[task.negative] if result.probabilities and result.sign is False else 0
        for result in results
    ]
    limit = max(spec.source_named(result.source).examination for result in results)
    together = not where and clear_together(negatives, limit)
    absent = [
        finding
        for finding in task.findings
        if together or all(r.label == task.negative or _says(r, finding, "absent") for r in results)
    ]
    unsettled = [] if together else [n for n, r in sites.items() if not _is_settled(r)]

    decision: Decision
    decisions, label = {result.decision for result in results if result.sign is not None}, None
    if where or len(absent) == len(task.findings):
        decision, label = "accept", task.class_of(where)
        message = messages.heard_at(where, spec) if where else messages.accepted([], [], spec)
    elif "refer" in decisions:
        decision, message = "refer", messages.refused("attempts_exhausted", spec)
    elif any(result.decision == "rerecord" for result in results):
        decision, message = "rerecord", messages.RECORD_THERE_AGAIN
    else:
        incurable = any(result.reason == "cannot_rule_out" for result in results)
        decision, message = (
            "partial",
            messages.partial(absent if decisions else None, incurable, spec),
        )

    rates = [r.breaths_per_minute for r in results if r.breaths_per_minute]
    rate = median_low(rates) if rates else None
    fast = is_fast(rate, age_years)
    if age_years is None:  # The sites may have been given the age.
        fast = next((r.fast_breathing for r in results if r.breaths_per_minute == rate), None)
    validated = spec.validated.holds and all(
        r.model.validated for r in results if r.sign is not None
    )
    sentences = [
        messages.NO_ANSWER_AT.format(sites=", ".join(unsettled)) if unsettled else "",
        message,
        messages.breathing(rate, fast),
        "" if validated else messages.caveat(spec),
    ]
    verdicts: dict[str, Verdict] = {
        f: "present" if f in where else "absent" if f in absent else "unsure" for f in task.findings
    }
    return Examination(
        decision, label, " ".join(filter(None, sentences)), dict(sites), verdicts, rate, fast
    )


def _says(result: Result, finding: str, verdict: Verdict) -> bool:
    return (result.verdicts or {}).get(finding) == verdict


def _is_settled(result: Result) -> bool:
    """Tell whether a site gave all that it could."""
    return result.decision == "accept" or result.reason == "cannot_rule_out"
