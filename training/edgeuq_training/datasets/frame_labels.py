"""From timed annotations to what each frame and window should say."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgeuq.audio.framing import Framing
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Recording
from edgeuq.inference.backend import NOT_CHEST, POOR, QUALITY

UNKNOWN = -1
SOMEWHERE = 2  # in at least one of the frames so marked
_APART_S = 0.1
_ECHO_S = 0.1
_ONSET_S = 0.03
_LEAST_FINDING_S = 0.15
_LEAST_CLEAR_SHARE = 0.4
_LEAST_QUALITY_SHARE = 0.35

Marks = NDArray[np.int64]  # 1, 0, UNKNOWN or SOMEWHERE


@dataclass(frozen=True)
class FrameTargets:
    findings: Marks  # (frames, findings)
    quality: Marks  # (frames, quality outputs)


def frame_targets(recording: Recording, task: Task, times_s: NDArray[np.float64]) -> FrameTargets:
    """Mark each frame.

    Not every breath is annotated: where a recording has a finding, unmarked time is unknown.
    """
    heard = {label: np.zeros(len(times_s), bool) for label in (task.negative, *task.findings)}
    for event in recording.events:
        heard[event.label] |= (times_s >= event.start_s) & (times_s < event.end_s)
    annotated = np.any(list(heard.values()), axis=0)
    columns = [
        np.where(annotated | (finding not in recording.labels), heard[finding], UNKNOWN)
        for finding in task.findings
    ]
    findings = np.stack(columns, axis=1)
    if not recording.timed:
        findings[findings == UNKNOWN], annotated[:] = SOMEWHERE, True
    elif task.counted:
        _set_apart(findings, recording, task, times_s)
    quality = np.full((len(times_s), len(QUALITY)), UNKNOWN)
    if recording.poor_quality:
        findings[:], quality[:, POOR] = UNKNOWN, 1
    elif recording.weak:
        quality[:, NOT_CHEST] = 0
    else:
        quality[annotated] = quality[:, NOT_CHEST] = 0
    return FrameTargets(findings, quality)


def _set_apart(
    findings: Marks, recording: Recording, task: Task, times_s: NDArray[np.float64]
) -> None:
    """Put a dip before each cough, so that the runtime can count those that follow with no gap."""
    for column, finding in zip(findings.T, task.findings, strict=True):
        events = [event for event in recording.events if event.label == finding]
        for event in events:
            column[(column == 0) & (times_s >= event.end_s) & (times_s < event.end_s + _ECHO_S)] = (
                UNKNOWN
            )
        for before, event in zip([None, *events], events, strict=False):
            dip_s = event.start_s - _APART_S
            if before:
                dip_s = max(dip_s, (before.start_s + event.start_s) / 2)
            column[(times_s >= dip_s) & (times_s < event.start_s)] = 0
            column[np.abs(times_s - event.start_s) < _ONSET_S / 2] = UNKNOWN


def window_class(findings: Marks, task: Task, framing: Framing) -> int:
    """Give the class index for one window's frame marks, or UNKNOWN."""
    if task.counted and (findings == SOMEWHERE).any():
        return UNKNOWN
    findings = findings.clip(max=1)
    least_s = _LEAST_FINDING_S / (2 if task.counted else 1)
    present = (findings == 1).sum(axis=0) * framing.stride_s >= least_s
    absent = ~(findings == 1).any(axis=0) & ((findings == 0).mean(axis=0) >= _LEAST_CLEAR_SHARE)
    if not (present.any() or absent.all()):
        return UNKNOWN
    names: Sequence[str] = [f for f, heard in zip(task.findings, present, strict=True) if heard]
    label = task.class_of(names)
    return task.classes.index(label) if len(task.class_findings[label]) == len(names) else UNKNOWN


def window_quality(quality: Marks) -> Marks:
    """Give one window's quality targets from its frames'. A brief fault leaves one unknown."""
    faulty, sound = ((quality == mark).mean(axis=0) for mark in (1, 0))
    clean = (faulty == 0) & (sound >= _LEAST_QUALITY_SHARE)
    return np.where(faulty >= _LEAST_QUALITY_SHARE, 1, np.where(clean, 0, UNKNOWN))
