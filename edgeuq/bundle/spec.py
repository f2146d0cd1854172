"""The settings in a bundle's manifest: all that the runtime needs beside the graph and arrays."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.bundle.task import Task
from edgeuq.numerics import Floats
from edgeuq.schema import require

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
class Pooling:
    """Pooling turns a finding's n window scores into one. Each field has a value for each finding.

    The scores are smoothed and their soft maximum is scaled. Then `length` * log(n) is taken off,
    since the largest of many is high by chance.
    """

    smoothing: tuple[int, ...]  # the windows in the moving average
    sharpness: tuple[float, ...]  # of the soft maximum, which is log-sum-exp
    length: tuple[float, ...]

    def __post_init__(self) -> None:
        require(min(*self.smoothing, *self.sharpness) > 0, "pooling must be above 0")


@dataclass(frozen=True)
class Calibration:
    scores: Scaling
    frames: Scaling
    pooling: Pooling


@dataclass(frozen=True)
class Targets:
    """Each source's limits are fitted to these targets."""

    error: float = 0.1  # normal or not, among the accepted
    missed: float = 0.1  # of those with a finding, the share told that it is absent
    set_error: float = 0.1  # how often the prediction set may lack the true class
    precision: float = 0.0  # of the recordings given a finding, the share that have it
    false_per_hour: float = 0.0  # a monitor's false episodes or counted events; 0 for no limit

    def __post_init__(self) -> None:
        require(0 <= self.precision < 1, "precision must be from 0 to under 1")
        require(self.false_per_hour >= 0, "false_per_hour must not be negative")
        for name in ("error", "missed", "set_error"):
            require(0 < getattr(self, name) <= 0.5, f"{name} must be above 0 and at most 0.5")


@dataclass(frozen=True)
class Thresholds:
    """A window above any of these is not judged."""

    poor: float = 0.5  # through a microphone, this means spoiled by the recorder
    not_chest: float = 0.5
    no_breathing: float = 0.5
    unfamiliarity: float = 1.0

    def __post_init__(self) -> None:
        chances = (self.poor, self.not_chest, self.no_breathing)
        require(all(0 <= value <= 1 for value in chances), "probabilities must be from 0 to 1")
        require(self.unfamiliarity > 0, "unfamiliarity must be above 0")


@dataclass(frozen=True)
class Assurance:
    """An assurance says whether a claim about a bundle holds, and why or why not."""

    holds: bool
    note: str


@dataclass(frozen=True)
class Region:
    """A region is where a source's mean spectra lie, as a low-rank Mahalanobis distance."""

    centre: tuple[float, ...]
    axes: tuple[tuple[float, ...], ...]  # each scaled by how much less an offset along it counts
    residual_variance: float
    reach: float  # the largest mean distance of a recording that belongs here

    @cached_property
    def _arrays(self) -> tuple[Floats, Floats]:
        return np.array(self.centre), np.reshape(self.axes, (-1, len(self.centre)))

    def distance(self, features: Floats) -> float:
        """Measure one window. The source's own lie near 1."""
        centre, axes = self._arrays
        offset = features[: len(centre)] - centre
        along = axes @ offset
        squared = offset @ offset / self.residual_variance - along @ along
        return math.sqrt(max(0.0, float(squared) / len(centre)))


@dataclass(frozen=True)
class Source:
    """A source is a clinic and its stethoscope, with the limits that held on its recordings.

    Each tuple has a value for each finding. The limits are probabilities.
    """

    name: str
    validated: Assurance
    offsets: tuple[float, ...]  # added to the calibrated logits
    absent: tuple[float, ...]  # under this a finding is absent; 0 if it cannot be ruled out here
    present: tuple[float, ...]
    sign: tuple[float, ...]  # one window this likely keeps a finding from being absent
    episode: tuple[float, ...]  # a monitor's episode starts at this
    # The least mean probability of the negative class at which an examination's sites are accepted
    # together, though some are unsure alone. At 1 each must be accepted alone.
    examination: float = 1.0
    least_quality: float = 0.0  # a take with a lower mean is refused
    wrong_share: float | None = (
        None  # of held-out recordings with a verdict, those with a wrong one
    )
    region: Region | None = None  # None for the last source, which takes all other sound

    def __post_init__(self) -> None:
        limits = (*self.absent, *self.present, *self.sign, *self.episode, self.examination)
        require(all(0 <= value <= 1 for value in limits), "probabilities must be from 0 to 1")


@dataclass(frozen=True)
class Spec:
    name: str
    sensor: str
    population: str
    certified: Assurance
    task: Task
    framing: Framing
    segment_windows: int  # the latest windows, for which a stream answers
    min_judged_s: float
    spectrum_bands: int  # the first features are the mean of each
    calibration: Calibration
    targets: Targets
    thresholds: Thresholds
    sources: tuple[Source, ...]
    self_test_tolerances: dict[str, float]
    provenance: dict[str, Any]  # the recipe, hashes and parity figures; decides nothing
    sensor_kind: SensorKind = "stethoscope"
    # How far under a cough's peak a room's noise must stay. None where noise never stops judging.
    noise_margin_db: float | None = None
    # A lower limit for a cough that closely follows another. Only old models have one.
    following_start: float = 1.0
    least_periodicity: float = 0.35  # the autocorrelation at which a breathing rate is given

    def __post_init__(self) -> None:
        require(
            self.segment_windows > 0 and self.min_judged_s > 0,
            "segment_windows and min_judged_s must be above 0",
        )
        require(
            [source.region is None for source in self.sources][::-1]
            == [True] + [False] * (len(self.sources) - 1),
            "every source but the last must have a region",
        )
        fitted = self.calibration
        per_finding = [fitted.scores.slopes, fitted.frames.slopes, *vars(fitted.pooling).values()]
        for s in self.sources:
            per_finding += [s.offsets, s.absent, s.present, s.sign, s.episode]
        require(
            {len(values) for values in per_finding} == {len(self.task.findings)},
            "calibration and sources must have one value for each finding",
        )

    @property
    def validated(self) -> Assurance:
        """Say whether the model is validated for the sensor that it was made for."""
        return self.sources[0].validated

    def source_named(self, name: str | None) -> Source:
        return next((source for source in self.sources if source.name == name), self.sources[0])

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
