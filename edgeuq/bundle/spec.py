"""The settings in a bundle's manifest: all that the runtime needs beside the graph and arrays."""

from dataclasses import dataclass
from typing import Any, Literal

from edgeuq.audio.framing import Framing
from edgeuq.bundle.task import Task
from edgeuq.schema import optional, require

SensorKind = Literal["stethoscope", "microphone"]

_COUNTED_TAKE_WINDOWS = 7


@dataclass(frozen=True)
class Scaling:
    """The calibrated logit is slope * score + intercept, for each finding, as in Platt scaling."""

    slopes: tuple[float, ...]
    intercepts: tuple[float, ...]

    def __post_init__(self) -> None:
        require(len(self.slopes) == len(self.intercepts), "slopes and intercepts must pair up")
        require(all(slope > 0 for slope in self.slopes), "slopes must be above 0")


@dataclass(frozen=True)
class Calibration:
    segments: Scaling
    frames: Scaling


@dataclass(frozen=True)
class Targets:
    """The thresholds are fitted to these targets."""

    error: float = 0.1  # normal or not, among the accepted
    missed: float = 0.1  # of the abnormal, the share accepted as normal
    set_error: float = 0.1  # how often a class may be missing from its own prediction set
    precision: float = optional(0.0)  # of the recordings given a finding, the share that have it

    def __post_init__(self) -> None:
        require(0 <= self.precision < 1, "precision must be from 0 to under 1")
        for name in ("error", "missed", "set_error"):
            require(0 < getattr(self, name) <= 0.5, f"{name} must be above 0 and at most 0.5")


@dataclass(frozen=True)
class Thresholds:
    negative: float  # the least probability at which the negative class is accepted
    findings: tuple[float, ...]  # the same for each finding
    prediction_set: tuple[float, ...]  # the least probability at which each class is in the set
    # A window or an event this likely rules out the negative class.
    window_signs: tuple[float, ...]  # for each finding
    confident_event: float  # where events are counted, the lowest that a threshold may be
    # A window above any of these is not judged.
    poor: float
    not_chest: float
    unfamiliarity: float
    # The least mean probability of the negative class at which an examination's sites are accepted
    # together, though some are unsure alone. At 1 each must be accepted alone.
    examination: float = optional(1.0)

    def __post_init__(self) -> None:
        require(
            all(0.5 <= value <= 1 for value in (self.negative, self.examination, *self.findings)),
            "negative, examination and findings must be from 0.5 to 1",
        )
        others = (
            *self.prediction_set,
            *self.window_signs,
            self.confident_event,
            self.poor,
            self.not_chest,
        )
        require(all(0 <= value <= 1 for value in others), "probabilities must be from 0 to 1")
        require(self.unfamiliarity > 0, "unfamiliarity must be above 0")


@dataclass(frozen=True)
class NoiseLimit:
    """A counting model has a limit on how loud a room may be, fitted from recall against noise."""

    event_db: float  # an ordinary event's peak, until louder or enough real ones are heard
    margin_db: float  # how far under that the noise must stay


@dataclass(frozen=True)
class Assurance:
    """An assurance says whether a claim about a bundle holds, and why or why not."""

    holds: bool
    note: str


@dataclass(frozen=True)
class Spec:
    name: str
    sensor: str
    population: str
    validated: Assurance
    certified: Assurance
    task: Task
    protected_findings: tuple[str, ...]  # one is a sign even in a window that is not judged
    framing: Framing
    segment_windows: int
    min_judged_s: float
    calibration: Calibration
    targets: Targets
    thresholds: Thresholds
    self_test_tolerances: dict[str, float]
    provenance: dict[str, Any]  # the recipe, hashes and parity figures; decides nothing
    sensor_kind: SensorKind = optional("stethoscope")
    noise: NoiseLimit | None = optional(None)  # None where noise never stops the judging

    def __post_init__(self) -> None:
        require(
            self.segment_windows > 0 and self.min_judged_s > 0,
            "segment_windows and min_judged_s must be above 0",
        )
        require(
            len(self.task.findings)
            == len(self.thresholds.findings)
            == len(self.thresholds.window_signs)
            == len(self.calibration.segments.slopes)
            == len(self.calibration.frames.slopes)
            and len(self.task.classes) == len(self.thresholds.prediction_set),
            "calibration and thresholds must have one value for each finding or class",
        )

    @property
    def accept_at(self) -> dict[str, float]:
        names = (self.task.negative, *self.task.findings)
        return dict(zip(names, (self.thresholds.negative, *self.thresholds.findings), strict=True))

    @property
    def on_chest(self) -> bool:
        """Tell whether the model hears a chest, where sound can be poor or hold too little
        breathing.
        """
        return self.sensor_kind == "stethoscope"

    @property
    def take_windows(self) -> int:
        """Return how long a take should last: one segment, unless that is one window."""
        return _COUNTED_TAKE_WINDOWS if self.task.counted else self.segment_windows

    @property
    def take_s(self) -> float:
        return self.framing.samples_in(self.take_windows) / self.framing.sample_rate
