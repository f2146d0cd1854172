"""What one window says, and whether it may be judged."""

from dataclasses import dataclass

import numpy as np

from edgeuq.backend import Floats, GraphOutputs, OnnxBackend
from edgeuq.dirichlet import split_uncertainty
from edgeuq.familiarity import Familiarity
from edgeuq.result import Reason
from edgeuq.spec import Scaling, Spec
from edgeuq.task import Task
from edgeuq.windows import Window

_MAX_CLIPPED_SHARE = 0.01
_MAX_SILENT_SHARE = 0.5


@dataclass(frozen=True)
class Reading:
    """A window after the graph and before calibration. It keeps no audio."""

    first_frame: int
    fault: Reason | None
    outputs: GraphOutputs | None  # None where there was no sound to run the graph on


@dataclass(frozen=True)
class Heard:
    scores: Floats  # (findings,), logits before calibration
    frames: Floats  # (frames, findings), calibrated probabilities
    breathing: bool
    aleatoric: float
    epistemic: float
    unfamiliarity: float


@dataclass(frozen=True)
class Evidence:
    first_frame: int
    fault: Reason | None
    heard: Heard | None


def read_window(window: Window, backend: OnnxBackend) -> Reading:
    fault: Reason | None = None
    if window.clipped_share > _MAX_CLIPPED_SHARE:
        fault = "clipped"
    elif window.silent_share > _MAX_SILENT_SHARE:
        fault = "silent"
    outputs = backend.run(window.samples) if window.silent_share < 1 else None
    return Reading(window.first_frame, fault, outputs)


def weigh(reading: Reading, spec: Spec, familiarity: Familiarity) -> Evidence:
    outputs, fault = reading.outputs, reading.fault
    if outputs is None:
        return Evidence(reading.first_frame, fault, None)
    unfamiliarity = familiarity.unfamiliarity(outputs.features, outputs.distances)
    if fault is None and not unfamiliarity <= spec.thresholds.unfamiliarity:
        fault = "unfamiliar"
    aleatoric, epistemic = split_uncertainty(outputs.alpha)
    heard = Heard(
        scores=window_scores(outputs, spec.task),
        frames=sigmoid(scaled(outputs.frames, spec.calibration.frames)),
        breathing=bool(sigmoid(outputs.breathing)[0] >= spec.thresholds.breathing),
        aleatoric=aleatoric,
        epistemic=epistemic,
        unfamiliarity=unfamiliarity,
    )
    return Evidence(reading.first_frame, fault, heard)


def window_scores(outputs: GraphOutputs, task: Task) -> Floats:
    """Each finding's logit, as the mean of the Dirichlet head's and the strongest frame's."""
    odds = (outputs.alpha @ task.membership) / (outputs.alpha @ ~task.membership)
    return np.asarray((np.log(odds) + outputs.frames.max(axis=0)) / 2)


def scaled(scores: Floats, scaling: Scaling) -> Floats:
    return scores * np.array(scaling.slopes) + np.array(scaling.intercepts)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray(np.exp(-np.logaddexp(0, -logits)))
