"""What the runtime answers."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any, Literal

from edgeuq.errors import EdgeUQError
from edgeuq.schema import parse

Decision = Literal["accept", "rerecord", "refer"]
Reason = Literal[
    "too_short",
    "silent",
    "clipped",
    "poor_quality",
    "unfamiliar",
    "low_confidence",
    "attempts_exhausted",
]


@dataclass(frozen=True)
class Event:
    """Where a finding was heard, in seconds from the start of the audio."""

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
        noisy_s: The seconds that were not judged because noise would have hidden an event.
        counts: The events of each finding that started in it.
    """

    start_s: float
    end_s: float
    judged_s: float
    noisy_s: float
    counts: Mapping[str, int]


@dataclass(frozen=True)
class ModelInfo:
    name: str
    hash: str
    sensor: str
    population: str
    validated: bool
    certified: bool


@dataclass(frozen=True, kw_only=True)
class Result:
    """One answer. The numbers are None only where there was no window of sound to run on, and
    `quality` for a model that hears a microphone.

    Unless the decision is "accept", `label` is None, and `probabilities`, `findings`,
    `prediction_set` and `events` are provisional: for engineers, not for the person recorded.
    """

    decision: Decision
    label: str | None
    reason: Reason | None
    message: str
    probabilities: Mapping[str, float] | None = None
    findings: Mapping[str, float] | None = None
    prediction_set: tuple[str, ...] | None = None
    confidence: float | None = None
    aleatoric: float | None = None
    epistemic: float | None = None
    unfamiliarity: float | None = None
    quality: float | None = None
    events: tuple[Event, ...] = ()
    sign: bool | None = None  # whether a possible finding rules "normal" out; None if unusable
    judged_s: float
    start_s: float
    end_s: float
    takes: int
    model: ModelInfo
    cause: str | None = None  # finer than `reason`, such as "noise" or "rubbing"; None if accepted
    unread: tuple[str, ...] = ()
    # The rest is set by a model that counts, and not for a stream's single windows, which overlap.
    counts: Mapping[str, int] | None = None  # of each finding, even where `events` is cut short
    per_hour: Mapping[str, float | None] | None = None  # of judged time; None if there was none
    bouts: Mapping[str, int] | None = None  # runs of events under 2 s apart, lone ones included
    noisy_s: float | None = None  # the time that was not judged because of noise
    hours: tuple[Hour, ...] = ()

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
