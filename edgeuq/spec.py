"""The settings in a bundle's manifest: all that the runtime needs beside the graph and arrays."""

from dataclasses import dataclass
from typing import Any

from edgeuq.framing import Framing
from edgeuq.schema import require
from edgeuq.task import Task


@dataclass(frozen=True)
class Scaling:
    """Platt scaling: the calibrated logit is slope * score + intercept, for each finding."""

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
class Thresholds:
    negative: float  # the least probability at which the negative class is accepted
    findings: tuple[float, ...]  # the same for each finding
    confident_event: float  # an event this likely rules out the negative class
    breathing: float  # the least probability at which a window counts as breathing
    unfamiliarity: float  # above this a window is not judged

    def __post_init__(self) -> None:
        require(
            all(0.5 <= value <= 1 for value in (self.negative, *self.findings)),
            "negative and findings must be from 0.5 to 1",
        )
        require(
            0 < self.confident_event <= 1 and 0 <= self.breathing <= 1,
            "confident_event and breathing must be probabilities",
        )
        require(self.unfamiliarity > 0, "unfamiliarity must be above 0")


@dataclass(frozen=True)
class Spec:
    name: str
    sensor: str
    population: str
    validated: bool
    certified: bool
    task: Task
    framing: Framing
    segment_windows: int
    min_judged_s: float
    calibration: Calibration
    thresholds: Thresholds
    self_test_tolerances: dict[str, float]
    provenance: dict[str, Any]  # the recipe, hashes and parity figures; never read on a device

    def __post_init__(self) -> None:
        require(
            self.segment_windows > 0 and self.min_judged_s > 0,
            "segment_windows and min_judged_s must be above 0",
        )
        require(
            len(self.task.findings)
            == len(self.thresholds.findings)
            == len(self.calibration.segments.slopes)
            == len(self.calibration.frames.slopes),
            "calibration and thresholds must have one value for each finding",
        )

    @property
    def take_s(self) -> float:
        """The length of one segment, which is what a take should last."""
        return self.framing.samples_in(self.segment_windows) / self.framing.sample_rate
