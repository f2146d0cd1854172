"""What the runtime answers."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from edgeuq.errors import EdgeUQError
from edgeuq.schema import parse

Decision = Literal["accept", "rerecord", "refer", "partial"]
Verdict = Literal["present", "absent", "unsure"]
Reason = Literal[
    "too_short",
    "silent",
    "clipped",
    "poor_quality",
    "unfamiliar",
    "low_confidence",
    "attempts_exhausted",
    "cannot_rule_out",
]


@dataclass(frozen=True)
class Event:
    """One place where a finding was heard, such as one cough or one wheezing breath.

    Attributes:
        start_s: Where it starts, in seconds from the start of the audio.
        end_s: Where it ends.
        label: The finding, such as "wheeze".
        confidence: The finding's probability at its likeliest moment, from 0 to 1.

    Example:
        >>> event = edgeuq.load("lung").screen("wheeze.wav").events[0]
        >>> event.label, event.start_s < event.end_s
        ('wheeze', True)
    """

    start_s: float
    end_s: float
    label: str
    confidence: float


@dataclass(frozen=True)
class Hour:
    """One hour of a counted recording, from its start. The last one may be shorter.

    Attributes:
        start_s: Where the hour starts, in seconds from the start of the audio.
        end_s: Where it ends.
        judged_s: The seconds of it in which an event would have been counted.
        noisy_s: The seconds that were not judged because noise could have hidden an event.
        counts: The events of each finding that started in it.

    Example:
        >>> edgeuq.load("cough").screen(numpy.zeros(160_000), 16_000).hours
        (Hour(start_s=0.0, end_s=10.0, judged_s=0.0, noisy_s=0.0, counts={'cough': 0}),)
    """

    start_s: float
    end_s: float
    judged_s: float
    noisy_s: float
    counts: Mapping[str, int]


@dataclass(frozen=True)
class ModelInfo:
    """Which model gave an answer, and what it is for.

    Attributes:
        name: The model's name, such as "lung".
        hash: What identifies its weights and thresholds. Store it beside its results.
        sensor: What it expects to hear through. edgeuq cannot see which one is plugged in.
        population: Whom it was made for.
        validated: Whether it did well enough on labelled patients, heard through that sensor. In
            a result it is true only if the recording also sounds like theirs.
        certified: Whether there were enough such patients to show that it meets its error targets.

    Example:
        >>> edgeuq.load("lung").screen("wheeze.wav").model.name
        'lung'
    """

    name: str
    hash: str
    sensor: str
    population: str
    validated: bool
    certified: bool


@dataclass(frozen=True)
class SoundCheck:
    """How loud one person's coughs are through one microphone, from where they lie.

    Get one from `Model.sound_check`. It is plain values, so it can be stored and made again.

    Attributes:
        cough_db: The level of their usual cough, or None if the check failed.
        message: Whether it worked, and what to do if not.

    Example:
        >>> edgeuq.load("cough").sound_check(numpy.zeros(160_000), 16_000).cough_db is None
        True
    """

    cough_db: float | None
    message: str = ""


@dataclass(frozen=True, kw_only=True)
class Result:
    """One answer: a label, what is known short of one, or a refusal that says what to do.

    In a refusal, `probabilities`, `findings`, `prediction_set`, `events` and the counts are
    provisional. They are for engineers, and must never be shown to the person recorded. The
    scores are None where there was no sound to run the model on.

    Attributes:
        decision: "accept" if there is a label, or "rerecord" to ask for another take. A series
            with no label ends in "refer" if the doubt is about the person, and in "partial" if it
            is about the stethoscope, the file or the room.
        label: The class, one of `Model.classes`. It is None unless accepted.
        reason: Why there is no label: "too_short", "silent", "clipped", "poor_quality",
            "unfamiliar", "low_confidence", "cannot_rule_out" or "attempts_exhausted".
        message: What was heard or went wrong, and what to do, for the person recorded.
        verdicts: Whether each finding is "present", "absent" or "unsure". These may be shown,
            whatever the decision.
        breaths_per_minute: The breathing rate, or None where edgeuq cannot tell.
        fast_breathing: Whether that is fast by the WHO's limits. It is None with no rate, with no
            age, and from five years on.
        source: The labelled recordings that this one sounds like, and whose limits were used.
        probabilities: Each class's probability, with the findings taken as independent.
        findings: Each finding's calibrated probability.
        prediction_set: The classes that cannot be ruled out. An accepted label is among them.
        confidence: The chance that the label's findings are there, or for the negative class,
            that none is.
        aleatoric: The uncertainty that lies in the sound, in nats.
        epistemic: The uncertainty that comes from the model's lack of evidence, in nats.
        unfamiliarity: The distance from the sound that the model was trained on, which is near 1.
        quality: A score from 0 to 1 for a chest recording. It is None for a microphone's model.
        events: Where each finding was heard. With several takes, these are the clearest take's.
        sign: Whether a possible finding rules the negative class out. It is None if no take
            could be used.
        judged_s: The seconds of audio that were fit to judge, on which the answer rests.
        start_s: Where the recording, the last take or a stream's window starts, in seconds.
        end_s: Where it ends.
        takes: How many takes were counted.
        model: The model that answered.
        cause: A finer word than `reason`, such as "noise", "rubbing" or "unread". Later releases
            may add more. It is None if accepted.
        unread: A sentence for each part of a file that could not be read.
        counts: How many events of each finding there were, even where `events` is cut short.
            This and the fields below are set only by a model that counts, such as "cough", and
            not for a stream's single windows, which overlap.
        per_hour: Each count for an hour of judged time, or None if no time was judged.
        bouts: How many runs of events under 2 s apart there were. A lone event is a bout too.
        noisy_s: The seconds that were not judged because noise could have hidden an event.
        hours: The counts and the judged time, hour by hour.
        microphone_moved: Whether coughs are far louder or fainter than in the sound check.

    Example:
        >>> result = edgeuq.load("lung").screen("wheeze.wav")
        >>> result.decision, result.label, result.reason
        ('accept', 'wheeze', None)
    """

    decision: Decision
    label: str | None
    reason: Reason | None
    message: str
    verdicts: Mapping[str, Verdict] | None = None  # None only in a result that release 2 saved
    breaths_per_minute: int | None = None
    fast_breathing: bool | None = None
    source: str | None = None
    probabilities: Mapping[str, float] | None = None
    findings: Mapping[str, float] | None = None
    prediction_set: tuple[str, ...] | None = None
    confidence: float | None = None
    aleatoric: float | None = None
    epistemic: float | None = None
    unfamiliarity: float | None = None
    quality: float | None = None
    events: tuple[Event, ...] = ()
    sign: bool | None = None
    judged_s: float
    start_s: float
    end_s: float
    takes: int
    model: ModelInfo
    cause: str | None = None
    unread: tuple[str, ...] = ()
    counts: Mapping[str, int] | None = None
    per_hour: Mapping[str, float | None] | None = None
    bouts: Mapping[str, int] | None = None
    noisy_s: float | None = None
    hours: tuple[Hour, ...] = ()
    microphone_moved: bool | None = None

    @classmethod
    def from_dict(cls, content: Mapping[str, Any]) -> "Result":
        """Rebuild a result from its plain values.

        Args:
            content: What `to_dict` gave in this or an earlier release, or a parsed line of
                `edgeuq screen --json`. Keys that are no field, such as "file", are ignored.

        Returns:
            A result equal to the one that was saved.

        Raises:
            EdgeUQError: A key is missing, or has a value of the wrong kind. The text names it.

        Example:
            >>> result = edgeuq.load("lung").screen("wheeze.wav")
            >>> edgeuq.Result.from_dict(json.loads(json.dumps(result.to_dict()))) == result
            True
        """
        if not isinstance(content, Mapping):
            raise EdgeUQError(f"a saved result is a dict, not {type(content).__name__}")
        try:
            return parse(cls, {f.name: content[f.name] for f in fields(cls) if f.name in content})
        except (ValueError, OverflowError) as error:
            raise EdgeUQError(f"that is not a saved result: {error}") from None

    def to_dict(self) -> dict[str, Any]:
        """Turn the result into plain values.

        Returns:
            A key for each field, as `edgeuq screen --json` prints them.

        Example:
            >>> edgeuq.load("lung").screen("wheeze.wav").to_dict()["label"]
            'wheeze'
        """
        # Not asdict, whose deep copies are slow for every window.
        return {
            **{k: dict(v) if isinstance(v, dict) else v for k, v in vars(self).items()},
            "prediction_set": None if self.prediction_set is None else list(self.prediction_set),
            "events": [dict(vars(event)) for event in self.events],
            "hours": [{**vars(hour), "counts": dict(hour.counts)} for hour in self.hours],
            "model": dict(vars(self.model)),
            "unread": list(self.unread),
        }
