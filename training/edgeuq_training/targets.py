"""From timed annotations to what each frame and window should say."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgeuq.framing import Framing
from edgeuq.manifest import Recording
from edgeuq.task import Task

UNKNOWN = -1
_LEAST_FINDING_S = 0.15
_LEAST_CLEAR_SHARE = 0.4
_LEAST_BREATH_SHARE = 0.3

Marks = NDArray[np.int64]  # 1, 0 or UNKNOWN


@dataclass(frozen=True)
class FrameTargets:
    findings: Marks  # (frames, findings)
    breathing: Marks  # (frames,)


def frame_targets(recording: Recording, task: Task, times_s: NDArray[np.float64]) -> FrameTargets:
    """Not every breath is annotated: where a recording has a finding, unmarked time is unknown."""
    heard = {label: np.zeros(len(times_s), bool) for label in (task.negative, *task.findings)}
    for event in recording.events:
        heard[event.label] |= (times_s >= event.start_s) & (times_s < event.end_s)
    annotated = np.any(list(heard.values()), axis=0)
    columns = [
        np.where(annotated | (finding not in recording.labels), heard[finding], UNKNOWN)
        for finding in task.findings
    ]
    return FrameTargets(np.stack(columns, axis=1), np.where(annotated, 1, UNKNOWN))


def window_class(findings: Marks, task: Task, framing: Framing) -> int:
    """The class index for one window's frame marks, or UNKNOWN."""
    present = (findings == 1).sum(axis=0) * framing.stride_s >= _LEAST_FINDING_S
    absent = ~(findings == 1).any(axis=0) & ((findings == 0).mean(axis=0) >= _LEAST_CLEAR_SHARE)
    if not (present.any() or absent.all()):
        return UNKNOWN
    names: Sequence[str] = [f for f, heard in zip(task.findings, present, strict=True) if heard]
    return task.classes.index(task.class_of(names))


def window_breathing(breathing: Marks) -> int:
    if (breathing == 0).all():
        return 0
    return 1 if (breathing == 1).mean() >= _LEAST_BREATH_SHARE else UNKNOWN
