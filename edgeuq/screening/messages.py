"""What the person who was recorded is told."""

from collections.abc import Mapping, Sequence

from edgeuq.bundle.spec import Spec

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing", "cough": "coughing"}
_EMPTY = "The recording is empty. Check that the recorder was running, then record again."

_STETHOSCOPE = {
    "empty": _EMPTY,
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
    "takes_disagree": "This recording sounded clear, but an earlier one held a possible sign. Keep "
    "still and record again at the same place, during deep breaths.",
    "no_usable_sound": "Repeated recordings gave no usable sound, so nothing was screened. The "
    "stethoscope or its settings may be at fault. Get help at once if breathing is hard.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Please have a clinician "
    "listen to the chest. Get help at once if breathing is hard.",
}
_MICROPHONE = {
    "empty": _EMPTY,
    "too_short": "The recording is too short. Record again, for at least {least_s:g} s.",
    "silent": "The microphone gave no sound for all or most of the time, not even that of a quiet "
    "room. Check that it is connected and not muted, then record again.",
    "clipped": "The recording is too loud, which distorts it. Turn the recording volume down or "
    "move the microphone further away, and record again.",
    "noise": "There was too much noise to be sure of hearing a cough. Turn off the fan or whatever "
    "is making it, or move the microphone away from it and nearer the person, then record again.",
    "unfamiliar": "This is unlike the sound that the model knows. Turn off what is making noise, "
    "check that the microphone is not covered, and record again.",
    "low_confidence": "The sound was not clear enough to give an answer. Bring the microphone "
    "closer, and record again.",
    "takes_disagree": "This recording sounded clear, but an earlier one held a possible sign. "
    "Bring the microphone closer, and record again.",
    "no_usable_sound": "Repeated recordings gave no usable sound, so nothing was screened. The "
    "microphone or its settings may be at fault. Get help at once if breathing is hard.",
    "attempts_exhausted": "Repeated recordings gave no reliable answer. Check the microphone, and "
    "see a clinician if you are worried. Get help at once if breathing is hard.",
}

# The sentences of an answer. A kit's core fills in the same templates, so keep their fields plain.
NOTHING_HEARD = "No {sounds} heard."
HEARD = "{sounds} heard."
HEARD_AT = "{sounds} heard at {sites}."
JUDGED = "{percent}% of the recording was judged."
NOISY = "Noise would have hidden a cough in {percent}% of it."
POSSIBLE = "There may also be {sounds}."
NOT_WELL = "That does not mean that the person is well: see a clinician if you are worried."
NO_ANSWER_AT = "No answer at {sites}."
AND, OR = " and ", " or "
GET_HELP = "Get help at once if breathing is hard."
SAME_AUDIO = "That is the same audio as an earlier take, so it was not counted."
RECORD_THERE_AGAIN = "Please record there again."


def sound_of(finding: str) -> str:
    """Name a finding's sound.

    A class of a user's own may be a diagnosis or a number, which nobody hears.
    """
    return _SOUNDS.get(finding, f'sound like "{finding}"')


def unit_of(finding: str, plural: bool) -> str:
    """Give what follows the number in a count."""
    return ("cough" if finding == "cough" else f'"{finding}" event') + "s" * plural


def advice(spec: Spec) -> str:
    """Give what follows any finding."""
    if spec.on_chest:
        return f"Please have a clinician listen to the chest. {GET_HELP}"
    return f"See a clinician if it lasts or you are worried. {GET_HELP}"


def accepted(
    heard: Sequence[str],
    possible: Sequence[str],
    spec: Spec,
    sites: Sequence[str] = (),
    counts: Mapping[str, int] | None = None,
    shares: tuple[float, float] | None = None,
) -> str:
    """Word an accepted answer.

    `shares` are those of a counted recording's time that were judged, and lost to noise.
    """
    time = []
    if shares:
        judged, noisy = (round(100 * share) for share in shares)
        time = [JUDGED.format(percent=judged), *([NOISY.format(percent=noisy)] if noisy else [])]
    if not heard:
        sounds = OR.join(map(sound_of, spec.task.findings))
        return " ".join([NOTHING_HEARD.format(sounds=sounds), *time, NOT_WELL])
    sounds = AND.join(counted(name, counts[name]) if counts else sound_of(name) for name in heard)
    first = (HEARD_AT if sites else HEARD).format(sounds=sounds, sites=", ".join(sites))
    doubt = [POSSIBLE.format(sounds=AND.join(map(sound_of, possible)))] if possible else []
    return " ".join([first[0].upper() + first[1:], *time, *doubt, advice(spec)])


def counted(name: str, count: int) -> str:
    return f"{count} {unit_of(name, plural=count != 1)}"


def can_refuse(cause: str, spec: Spec) -> bool:
    return cause in (_STETHOSCOPE if spec.on_chest else _MICROPHONE)


def refused(cause: str, spec: Spec) -> str:
    texts = _STETHOSCOPE if spec.on_chest else _MICROPHONE
    return texts[cause].format(least_s=spec.min_judged_s, take_s=spec.take_s)


def with_caveat(message: str, spec: Spec) -> str:
    if spec.validated.holds:
        return message
    return f"{message} This model is not validated for this {spec.sensor_kind}."


def wrong_sensor(spec: Spec) -> str:
    """Word the advice about a wrong sensor, which is for the operator alone."""
    other = " A phone's or a room's microphone will not do: for coughs, use `--model cough`."
    return (
        f"Recording after recording is unfamiliar. This model expects: {spec.sensor}. For another "
        f"{spec.sensor_kind}, give 10 to 30 of its recordings to `edgeuq adapt`."
        + (other if spec.on_chest else "")
    )
