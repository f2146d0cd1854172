"""What the person who was recorded is told."""

from collections.abc import Mapping, Sequence

from edgeuq.bundle.spec import Spec
from edgeuq.screening.kinds import wording

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing", "cough": "coughing"}
_EMPTY = "The recording is empty. Check that the recorder was running, then record again."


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
    """Return what follows the number in a count."""
    return ("cough" if finding == "cough" else f'"{finding}" event') + "s" * plural


def advice(spec: Spec) -> str:
    """Return what follows any finding."""
    return f"{wording(spec).ADVICE} {GET_HELP}"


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
    return cause == "empty" or cause in wording(spec).REFUSALS


def refused(cause: str, spec: Spec) -> str:
    text = _EMPTY if cause == "empty" else wording(spec).REFUSALS[cause]
    return text.format(least_s=spec.min_judged_s, take_s=spec.take_s)


def with_caveat(message: str, spec: Spec) -> str:
    if spec.validated.holds:
        return message
    return f"{message} This model is not validated for this {spec.sensor_kind}."


def wrong_sensor(spec: Spec) -> str:
    """Word the advice about a wrong sensor, which is for the operator alone."""
    return (
        f"Recording after recording is unfamiliar. This model expects: {spec.sensor}. For another "
        f"{spec.sensor_kind}, give 10 to 30 of its recordings to `edgeuq adapt`."
        + wording(spec).OTHER_SENSORS
    )
