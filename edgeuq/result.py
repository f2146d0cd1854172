"""What the runtime answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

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

    def to_dict(self) -> dict[str, Any]:
        """Plain values, as `--json` prints them."""
        # Not asdict, whose deep copies are slow for every window.
        return {
            **{k: dict(v) if isinstance(v, dict) else v for k, v in vars(self).items()},
            "prediction_set": None if self.prediction_set is None else list(self.prediction_set),
            "events": [dict(vars(event)) for event in self.events],
            "model": dict(vars(self.model)),
        }
