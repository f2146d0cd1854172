"""Several places on one chest."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from edgeuq.bundle.spec import Spec
from edgeuq.errors import EdgeUQError
from edgeuq.result import Decision, Result
from edgeuq.screening import messages
from edgeuq.screening.decision import clear_together


@dataclass(frozen=True)
class Examination:
    """One answer for a chest. A wheeze at one site is never outvoted by the others.

    Get one from `Model.examine`.

    Attributes:
        decision: "accept", "rerecord" or "refer", as in a `Result`.
        label: The class of all the findings that were heard. It is None in a refusal.
        message: What was heard and where, or which sites have no answer, and what to do.
        sites: Each site's own result, by its name.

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

    def to_dict(self) -> dict[str, Any]:
        """Turn the examination into plain values.

        Returns:
            A key for each field, as `edgeuq screen --site --json` prints them.

        Example:
            >>> model = edgeuq.load("lung")
            >>> list(model.examine({"left": model.screen("wheeze.wav")}).to_dict())
            ['decision', 'label', 'message', 'sites']
        """
        sites = {name: result.to_dict() for name, result in self.sites.items()}
        return {**vars(self), "sites": sites}


def examine(sites: Mapping[str, Result], spec: Spec) -> Examination:
    if not sites:
        raise EdgeUQError("an examination needs at least one site")
    task = spec.task
    labels = {name: result.label for name, result in sites.items() if result.label}
    abnormal = [name for name, label in labels.items() if label != task.negative]
    heard = [f for f in task.findings if any(f in task.class_findings[labels[n]] for n in abnormal)]
    unsettled = [name for name in sites if name not in labels]
    negatives = [
        result.probabilities[task.negative] if result.probabilities and result.sign is False else 0
        for result in sites.values()
    ]
    if not heard and clear_together(negatives, spec.thresholds):
        unsettled = []

    decision: Decision
    if heard or not unsettled:
        decision, label = "accept", task.class_of(heard)
        message = messages.accepted(heard, [], spec, abnormal)
    elif referred := [result for result in sites.values() if result.decision == "refer"]:
        broken = all(messages.refused("no_usable_sound", spec) in r.message for r in referred)
        cause = "no_usable_sound" if broken else "attempts_exhausted"
        decision, label, message = "refer", None, messages.refused(cause, spec)
    else:
        decision, label, message = "rerecord", None, messages.RECORD_THERE_AGAIN
    if unsettled:
        message = f"{messages.NO_ANSWER_AT.format(sites=', '.join(unsettled))} {message}"
    return Examination(decision, label, messages.with_caveat(message, spec), dict(sites))
