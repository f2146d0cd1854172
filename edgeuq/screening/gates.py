"""What one window says, and whether it may be judged."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Literal, cast, get_args

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.windows import Window
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Scaling, Spec
from edgeuq.inference.backend import POOR, Backend, GraphOutputs
from edgeuq.numerics import Floats, logit, sigmoid
from edgeuq.result import Reason
from edgeuq.screening.levels import stride_bands, stride_levels_db
from edgeuq.screening.rules import EVENT_START, EVENT_STOP, MAX_CLIPPED_SHARE, MAX_SILENT_SHARE

# Finer than a result's reason, so that the message can say what to put right.
Fault = Literal[
    "empty",
    "too_short",
    "silent",
    "clipped",
    "unfamiliar",
    "poor_quality",
    "no_breathing",
    "rubbing",
    "voice",
    "dropouts",
    "noise",
    "spoiled",
    "unread",
]


def reason_for(fault: Fault) -> Reason:
    if fault in get_args(Reason):
        return cast(Reason, fault)
    return "too_short" if fault == "empty" else "poor_quality"


@dataclass(frozen=True)
class RawWindow:
    """A raw window has been through the graph but not through calibration. It keeps no audio."""

    first_frame: int
    clipped_share: float
    silent_share: float
    outputs: GraphOutputs | None  # None where there was no sound to run the graph on
    levels_db: Floats | None = None  # (strides,), which only the noise gate reads
    bands: Floats | None = None  # (strides, bands), of the strides that the last window lacked

    def level_fault(self, spec: Spec) -> Fault | None:
        if self.clipped_share > MAX_CLIPPED_SHARE[spec.sensor_kind]:
            return "clipped"
        return "silent" if self.silent_share > MAX_SILENT_SHARE[spec.sensor_kind] else None


@dataclass(frozen=True)
class WindowScores:
    scores: Floats  # (findings,), logits before calibration
    frames: Floats  # (frames, findings), calibrated probabilities
    aleatoric: float
    epistemic: float
    unfamiliarity: float
    quality: float
    distances: tuple[float, ...] = ()  # from each source that has a region


@dataclass(frozen=True)
class GatedWindow:
    first_frame: int
    fault: Fault | None
    heard: WindowScores | None
    bands: Floats | None = None
    vouched: int = 0  # the windows just before, refused as noise, that this one shows were heard


class WindowRunner:
    """A window runner runs the graph on the windows of one recording or stream, in order."""

    def __init__(self, backend: Backend, framing: Framing, on_chest: bool | None = None) -> None:
        """`on_chest` saves measuring what only the other kind of sensor needs."""
        self._runner, self._framing, self._on_chest = backend.runner(), framing, on_chest
        self._last_frame: int | None = None

    def read(self, window: Window) -> RawWindow:
        framing, shares = self._framing, (window.clipped_share, window.silent_share)
        last, self._last_frame = self._last_frame, window.first_frame
        if window.silent_share == 1:
            self.interrupt()
            return RawWindow(window.first_frame, *shares, None)
        fresh = 0 if last is None else window.first_frame - last
        outputs = self._runner.run(window.samples, fresh == framing.hop_frames)
        new_samples = window.samples[-fresh * framing.stride_samples :]
        levels_db = None if self._on_chest else stride_levels_db(window.samples, framing)
        bands = None if self._on_chest is False else stride_bands(new_samples, framing)
        return RawWindow(window.first_frame, *shares, outputs, levels_db, bands)

    def interrupt(self) -> None:
        """Note that the next window shares no audio with the last, wherever it starts."""
        self._last_frame = None


class Gates(ABC):
    """Gates take the windows of one recording or stream in order, since one may have a memory."""

    microphone_moved: bool | None = None

    def __init__(self, spec: Spec, familiarity: Familiarity) -> None:
        self._spec, self._familiarity = spec, familiarity

    def __call__(self, reading: RawWindow) -> GatedWindow:
        outputs = reading.outputs
        if outputs is None:
            return GatedWindow(reading.first_frame, reading.level_fault(self._spec), None)
        faults = sigmoid(outputs.quality)
        heard = WindowScores(
            outputs.scores,
            sigmoid(scaled(outputs.frames, self._spec.calibration.frames)),
            float(outputs.uncertainty[0]),
            float(outputs.uncertainty[1]),
            self._familiarity.unfamiliarity(outputs.features, outputs.distances),
            float(1 - faults[POOR]),
            tuple(s.region.distance(outputs.features) for s in self._spec.sources if s.region),
        )
        return self._gated(reading, heard, faults)

    @abstractmethod
    def _gated(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> GatedWindow:
        """Judge a window with sound. `faults` are the chances of `QUALITY`."""


def scaled(scores: Floats, scaling: Scaling) -> Floats:
    return scores * np.array(scaling.slopes) + np.array(scaling.intercepts)


def event_starts(spec: Spec) -> list[float]:
    """Return the probability that an event of each finding must reach.

    One is counted just when it alone would get its recording accepted.
    """
    if not spec.task.counted:
        return [EVENT_START] * len(spec.task.findings)
    scaling, source = spec.calibration.scores, spec.sources[0]
    logits = logit(np.array(source.present)) - source.offsets
    return sigmoid((logits - scaling.intercepts) / scaling.slopes).clip(min=EVENT_STOP).tolist()
