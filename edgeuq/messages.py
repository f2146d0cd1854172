"""What the person who was recorded is told."""

from collections.abc import Sequence

from edgeuq.result import Reason
from edgeuq.spec import Spec
from edgeuq.task import Task

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing"}

_REFUSALS: dict[Reason, str] = {
    "too_short": "The recording is too short. Record again, with at least {least_s:g} seconds "
    "of breathing; {take_s:.0f} is better.",
    "silent": "The recording is silent, or mostly so. Check that the stethoscope is switched on, "
    "connected and not muted, then record again.",
    "clipped": "The recording is so loud that it is distorted. Turn the recording volume down, "
    "hold the stethoscope still, and record again.",
    "poor_quality": "Too little breathing could be heard. Hold the stethoscope flat on bare skin "
    "and record again, during deep breaths.",
    "unfamiliar": "This does not sound like the chest recordings that the model knows. Hold the "
    "stethoscope on bare skin in a quiet room, without talking, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Keep still and record "
    "again at the same place, during deep breaths.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Please have a clinician "
    "listen to the chest. Get help at once if breathing is hard.",
}


def _sounds(findings: Sequence[str], joiner: str) -> str:
    return f" {joiner} ".join(_SOUNDS.get(name, name) for name in findings)


def accepted(heard: Sequence[str], possible: Sequence[str], task: Task) -> str:
    if not heard:
        return (
            f"No {_sounds(task.findings, 'or')} heard in this recording. That does not mean that "
            "the person is well: see a clinician if you are worried."
        )
    doubt = f" There may also be {_sounds(possible, 'and')}." if possible else ""
    return (
        f"{_sounds(heard, 'and').capitalize()} heard.{doubt} "
        "Please have a clinician listen to the chest."
    )


def refused(reason: Reason, spec: Spec, empty: bool = False) -> str:
    if empty:
        return "The recording is empty. Check that the recorder was running, then record again."
    return _REFUSALS[reason].format(least_s=spec.min_judged_s, take_s=spec.take_s)


TAKES_DISAGREE = (
    "One recording sounded clear, but another held a possible sign. Keep still and record again "
    "at the same place, during deep breaths."
)
