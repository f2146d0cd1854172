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
from edgeuq.numerics import Floats, sigmoid
from edgeuq.result import Reason
from edgeuq.screening.noise import stride_levels_db
from edgeuq.screening.rules import MAX_CLIPPED_SHARE, MAX_SILENT_SHARE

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


@dataclass(frozen=True)
class GatedWindow:
    first_frame: int
    fault: Fault | None
    heard: WindowScores | None


class WindowRunner:
    """A window runner runs the graph on the windows of one recording or stream, in order."""

    def __init__(self, backend: Backend, framing: Framing) -> None:
        self._runner, self._framing = backend.runner(), framing
        self._next_frame: int | None = None

    def read(self, window: Window) -> RawWindow:
        outputs = levels_db = None
        if window.silent_share < 1:
            outputs = self._runner.run(window.samples, window.first_frame == self._next_frame)
            self._next_frame = window.first_frame + self._framing.hop_frames
            levels_db = stride_levels_db(window.samples, self._framing)
        shares = window.clipped_share, window.silent_share
        return RawWindow(window.first_frame, *shares, outputs, levels_db)

    def interrupt(self) -> None:
        """Note that the next window shares no audio with the last, wherever it starts."""
        self._next_frame = None


class Gates(ABC):
    """Gates take the windows of one recording or stream in order, since one may have a memory."""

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
            quality=float(1 - faults[POOR]),
        )
        return GatedWindow(reading.first_frame, self._fault(reading, heard, faults), heard)

    @abstractmethod
    def _fault(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> Fault | None:
        """Say why a window with sound is not judged. `faults` are the chances of `QUALITY`."""


def scaled(scores: Floats, scaling: Scaling) -> Floats:
    return scores * np.array(scaling.slopes) + np.array(scaling.intercepts)
