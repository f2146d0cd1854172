"""What one window says, and whether it may be judged."""

from dataclasses import dataclass, replace
from typing import Literal, cast, get_args

import numpy as np

from edgeuq.audio.framing import Framing
from edgeuq.audio.windows import Window
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Scaling, Spec
from edgeuq.inference.backend import CAUSES, NOT_CHEST, POOR, QUALITY, Backend, GraphOutputs
from edgeuq.numerics import Floats, sigmoid
from edgeuq.result import Reason
from edgeuq.screening.noise import NoiseGate, stride_levels_db
from edgeuq.screening.rules import (
    MAX_CLIPPED_SHARE,
    MAX_SILENT_SHARE,
    SURELY_NOT_CHEST,
)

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


class Gates:
    """Gates take the windows of one recording or stream in order, since the noise gate has a
    memory.
    """

    def __init__(self, spec: Spec, familiarity: Familiarity) -> None:
        self._spec, self._familiarity = spec, familiarity
        self._noise = NoiseGate(spec.noise, spec.framing) if spec.noise else None

    def __call__(self, reading: RawWindow) -> GatedWindow:
        window = gate_window(reading, self._spec, self._familiarity)
        if not (self._noise and window.heard) or reading.levels_db is None:
            return window
        hidden = self._noise.hides(reading.levels_db, window.heard.frames)
        if hidden and not reading.level_fault(self._spec):
            return replace(window, fault="noise")
        return window


def gate_window(reading: RawWindow, spec: Spec, familiarity: Familiarity) -> GatedWindow:
    outputs = reading.outputs
    if outputs is None:
        return GatedWindow(reading.first_frame, reading.level_fault(spec), None)
    faults = sigmoid(outputs.quality)
    heard = WindowScores(
        outputs.scores,
        sigmoid(scaled(outputs.frames, spec.calibration.frames)),
        float(outputs.uncertainty[0]),
        float(outputs.uncertainty[1]),
        familiarity.unfamiliarity(outputs.features, outputs.distances),
        quality=float(1 - faults[POOR]),
    )
    fault = reading.level_fault(spec) or _sound_fault(faults, heard.unfamiliarity, spec)
    if fault and _is_gated_cough(reading, heard, spec):
        fault = None
    return GatedWindow(reading.first_frame, fault, heard)


def _sound_fault(faults: Floats, unfamiliarity: float, spec: Spec) -> Fault | None:
    limits = spec.thresholds
    if not spec.on_chest:
        return None if unfamiliarity <= limits.unfamiliarity else "unfamiliar"
    cause = max(CAUSES, key=lambda name: faults[QUALITY.index(name)])
    # Spoiled sound is strange too, but its cause is the more useful thing to say.
    chance = faults[QUALITY.index(cause)]
    if chance >= 0.5 and faults[NOT_CHEST] < min(chance, SURELY_NOT_CHEST):
        return cast(Fault, cause)
    if faults[NOT_CHEST] > limits.not_chest or not unfamiliarity <= limits.unfamiliarity:
        return "unfamiliar"
    return "poor_quality" if faults[POOR] > limits.poor else None


def _is_gated_cough(reading: RawWindow, heard: WindowScores, spec: Spec) -> bool:
    """Tell whether a window is silent but for a cough, as a browser's noise gate leaves it."""
    if spec.on_chest or not spec.task.counted:
        return False
    familiar = heard.unfamiliarity <= spec.thresholds.unfamiliarity
    return bool(heard.frames.max() >= 0.5 and familiar and reading.level_fault(spec) == "silent")


def scaled(scores: Floats, scaling: Scaling) -> Floats:
    return scores * np.array(scaling.slopes) + np.array(scaling.intercepts)
