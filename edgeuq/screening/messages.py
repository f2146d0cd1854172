"""What the person who was recorded is told."""

from collections.abc import Mapping, Sequence

from edgeuq.bundle.spec import Source, Spec
from edgeuq.screening.kinds import wording

_SOUNDS = {"crackle": "crackles", "wheeze": "wheezing", "cough": "coughing"}
_OF_THE_FILE = {
    "empty": "The recording is empty. Check that the recorder was running, then record again.",
    "unread": "Part of the file could not be read, and something may have been missed there. Save "
    "or copy the recording again, with one sound track, or record again.",
}

# The sentences of an answer. A kit's core fills in the same templates, so keep their fields plain.
NOTHING_HEARD = "No {sounds} heard."
HEARD = "{sounds} heard."
HEARD_AT = "{sounds} heard at {sites}."
JUDGED = "{percent}% of the recording was judged."
NOISY = "Noise could have hidden a cough in {percent}% of it."
POSSIBLE = "There may also be {sounds}."
NOT_WELL = "That does not mean that the person is well: see a clinician if you are worried."
NOT_RULED_OUT = "{sounds} cannot be ruled out from these recordings."
NOT_RULED_OUT_HERE = "{sounds} cannot be ruled out with this {sensor}."
NOTHING_SCREENED = "Repeated recordings gave no usable sound, so nothing was screened."
WORRIED = "See a clinician if you are worried."
BREATHING = "The breathing rate is {rate} a minute."
FAST = "That is fast for this age, so please see a clinician today."
NOT_FAST = "That is not fast for this age."
MOVED = "The microphone seems to have moved since the sound check, so do that again."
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


def _say(template: str, names: Sequence[str], joiner: str = AND, **fields: str) -> str:
    text = template.format(sounds=joiner.join(map(sound_of, names)), **fields)
    return text[0].upper() + text[1:]


def accepted(
    heard: Sequence[str],
    possible: Sequence[str],
    spec: Spec,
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
        return " ".join([_say(NOTHING_HEARD, spec.task.findings, OR), *time, NOT_WELL])
    first = _say(HEARD, heard)
    if counts:
        first = HEARD.format(sounds=AND.join(counted(name, counts[name]) for name in heard))
    return " ".join([first, *time, *([_say(POSSIBLE, possible)] if possible else []), advice(spec)])


def heard_at(sites: Mapping[str, Sequence[str]], spec: Spec) -> str:
    """Say which finding was at which sites."""
    sentences = (_say(HEARD_AT, [name], sites=", ".join(at)) for name, at in sites.items())
    return " ".join([*sentences, advice(spec)])


def partial(
    absent: Sequence[str] | None, incurable: bool, spec: Spec, fault: str | None = None
) -> str:
    """Word what is known short of a label. `absent` is None if no sound could be used."""
    blame = [refused(fault, spec)] if fault else []
    if absent is None:
        return " ".join([NOTHING_SCREENED, *blame, GET_HELP])
    unsure = [name for name in spec.task.findings if name not in absent]
    known = [_say(NOTHING_HEARD, absent, OR)] if absent else []
    doubt = _say(
        NOT_RULED_OUT_HERE if incurable else NOT_RULED_OUT, unsure, sensor=spec.sensor_kind
    )
    return " ".join([*known, doubt, *blame, WORRIED, GET_HELP])


def breathing(rate: int | None, fast: bool | None) -> str:
    if rate is None:
        return ""
    return " ".join(
        [BREATHING.format(rate=rate), *{None: [], True: [FAST], False: [NOT_FAST]}[fast]]
    )


def counted(name: str, count: int) -> str:
    return f"{count} {unit_of(name, plural=count != 1)}"


def refusals(spec: Spec) -> dict[str, str]:
    return _OF_THE_FILE | wording(spec).REFUSALS


def refused(cause: str, spec: Spec) -> str:
    return refusals(spec)[cause].format(least_s=spec.min_judged_s, take_s=spec.take_s)


def caveat(spec: Spec) -> str:
    return f"This model is not validated for this {spec.sensor_kind}."


def wrong_sensor(spec: Spec) -> str:
    """Word the advice about a wrong sensor, which is for the operator alone."""
    return (
        f"Recording after recording is unfamiliar. This model expects: {spec.sensor}. For another "
        f"{spec.sensor_kind}, give 10 to 30 of its recordings to `edgeuq adapt`."
        + wording(spec).OTHER_SENSORS
    )


def limits_of(source: Source, spec: Spec) -> str:
    """Word a source's limits, for the operator."""
    return "; ".join(
        f"{name} is {f'absent under {absent:.2f}' if absent else 'never ruled out'} and "
        f"{f'present from {present:.2f}' if present < 1 else 'never reported'}"
        for name, absent, present in zip(
            spec.task.findings, source.absent, source.present, strict=True
        )
    )
