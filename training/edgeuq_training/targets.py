"""From timed annotations to what each frame and window should say."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgeuq.framing import Framing
from edgeuq.manifest import Recording
from edgeuq.quality import NOT_CHEST, POOR, QUALITY
from edgeuq.task import Task

UNKNOWN = -1
_LEAST_FINDING_S = 0.15
_LEAST_CLEAR_SHARE = 0.4
_LEAST_QUALITY_SHARE = 0.35

Marks = NDArray[np.int64]  # 1, 0 or UNKNOWN


@dataclass(frozen=True)
class FrameTargets:
    findings: Marks  # (frames, findings)
    quality: Marks  # (frames, quality outputs)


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
    findings = np.stack(columns, axis=1)
    quality = np.full((len(times_s), len(QUALITY)), UNKNOWN)
    if recording.poor_quality:
        findings[:], quality[:, POOR] = UNKNOWN, 1
    else:
        quality[annotated] = quality[:, NOT_CHEST] = 0
    return FrameTargets(findings, quality)


def window_class(findings: Marks, task: Task, framing: Framing) -> int:
    """The class index for one window's frame marks, or UNKNOWN."""
    present = (findings == 1).sum(axis=0) * framing.stride_s >= _LEAST_FINDING_S
    absent = ~(findings == 1).any(axis=0) & ((findings == 0).mean(axis=0) >= _LEAST_CLEAR_SHARE)
    if not (present.any() or absent.all()):
        return UNKNOWN
    names: Sequence[str] = [f for f, heard in zip(task.findings, present, strict=True) if heard]
    return task.classes.index(task.class_of(names))


def window_quality(quality: Marks) -> Marks:
    """(quality outputs,) for one window's frame marks. A brief fault leaves it unknown."""
    faulty, sound = ((quality == mark).mean(axis=0) for mark in (1, 0))
    clean = (faulty == 0) & (sound >= _LEAST_QUALITY_SHARE)
    return np.where(faulty >= _LEAST_QUALITY_SHARE, 1, np.where(clean, 0, UNKNOWN))
