"""What the person who was recorded is told."""

from collections.abc import Sequence

from edgeuq.spec import Spec
from edgeuq.task import Task

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing"}

_REFUSALS = {
    "empty": "The recording is empty. Check that the recorder was running, then record again.",
    "too_short": "The recording is too short. Record again, with at least {least_s:g} seconds "
    "of breathing; {take_s:.0f} is better.",
    "silent": "The recording is silent, or mostly so. Check that the stethoscope is switched on, "
    "connected and not muted, then record again.",
    "clipped": "The recording is too loud, which distorts it. Turn the recording volume down, "
    "hold the stethoscope still, and record again.",
    "poor_quality": "The breathing could not be heard clearly. Find a quiet place, hold the "
    "stethoscope flat and still on bare skin, and record again.",
    "no_breathing": "Too little breathing could be heard. Press the stethoscope gently and flat "
    "on bare skin, keep it there, and record again during deep breaths.",
    "rubbing": "Rubbing covered the breathing. Move clothes out of the way, hold the stethoscope "
    "still, and record again.",
    "voice": "Talking or crying covered the breathing. Wait until it is calm and quiet, then "
    "record again.",
    "dropouts": "The sound kept cutting out. Check the cable, or bring a wireless stethoscope "
    "closer, then record again.",
    "unfamiliar": "This does not sound like the chest recordings that the model knows. Hold the "
    "stethoscope on bare skin in a quiet room, with no talking or crying, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Keep still and record "
    "again at the same place, during deep breaths.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Please have a clinician "
    "listen to the chest. Get help at once if breathing is hard.",
}

TAKES_DISAGREE = (
    "This recording sounded clear, but an earlier one held a possible sign. Keep still and record "
    "again at the same place, during deep breaths."
)
SAME_AUDIO = "That is the same audio as an earlier take, so it was not counted."
RECORD_THERE_AGAIN = "Please record there again."


def _sounds(findings: Sequence[str], joiner: str) -> str:
    return f" {joiner} ".join(_SOUNDS.get(name, name) for name in findings)


def accepted(
    heard: Sequence[str], possible: Sequence[str], task: Task, sites: Sequence[str] = ()
) -> str:
    if not heard:
        return (
            f"No {_sounds(task.findings, 'or')} heard. That does not mean that the person is "
            "well: see a clinician if you are worried."
        )
    where = f" at {', '.join(sites)}" if sites else ""
    doubt = f" There may also be {_sounds(possible, 'and')}." if possible else ""
    return (
        f"{_sounds(heard, 'and').capitalize()} heard{where}.{doubt} "
        "Please have a clinician listen to the chest."
    )


def refused(cause: str, spec: Spec) -> str:
    return _REFUSALS[cause].format(least_s=spec.min_judged_s, take_s=spec.take_s)


def with_caveat(message: str, spec: Spec) -> str:
    if spec.validated.holds:
        return message
    return f"{message} This model is not validated for this stethoscope."


def wrong_sensor(spec: Spec) -> str:
    """For the operator, not for the person recorded."""
    return (
        f"Recording after recording is unfamiliar. This model expects: {spec.sensor}. For another "
        "stethoscope, give 10 to 30 of its recordings to `edgeuq adapt`. A phone's or a room's "
        "microphone will not do."
    )
