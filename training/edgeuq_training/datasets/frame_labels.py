"""From timed annotations to what each frame and window should say."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from edgeuq.audio.framing import Framing
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Recording
from edgeuq.inference.backend import NOT_CHEST, POOR, QUALITY

UNKNOWN = -1
SOMEWHERE = 2  # the recording has the finding, but nobody said when
_APART_S = 0.1
_ECHO_S = 0.1
_ONSET_S = 0.03
_LEAST_FINDING_S = 0.15
_LEAST_CLEAR_SHARE = 0.75
_LEAST_QUALITY_SHARE = 0.35

Marks = NDArray[np.int64]  # 1, 0, UNKNOWN or SOMEWHERE


@dataclass(frozen=True)
class FrameTargets:
    findings: Marks  # (frames, findings)
    quality: Marks  # (frames, quality outputs)


def frame_targets(recording: Recording, task: Task, times_s: NDArray[np.float64]) -> FrameTargets:
    """Mark each frame.

    Not every breath is annotated, and a mark names one finding where there may be two. So where a
    recording has a finding, only the time that is marked as clear is known to lack it.
    """
    heard = {label: np.zeros(len(times_s), bool) for label in (task.negative, *task.findings)}
    for event in recording.events:
        heard[event.label] |= (times_s >= event.start_s) & (times_s < event.end_s)
    annotated = np.any(list(heard.values()), axis=0)
    clear = annotated if task.counted else heard[task.negative]
    columns = [
        np.where(heard[name] | clear | (name not in recording.labels), heard[name], UNKNOWN)
        for name in task.findings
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


def window_findings(frames: Marks, task: Task, framing: Framing) -> Marks:
    """Mark each finding for one window, from its frames' marks."""
    least_s = _LEAST_FINDING_S / (2 if task.counted else 1)
    present = (frames == 1).sum(axis=0) * framing.stride_s >= least_s
    absent = ~(frames == 1).any(axis=0) & ((frames == 0).mean(axis=0) >= _LEAST_CLEAR_SHARE)
    somewhere = (frames == SOMEWHERE).any(axis=0)
    return np.select([present, somewhere, absent], [1, SOMEWHERE, 0], UNKNOWN)


def window_class(frames: Marks, task: Task, framing: Framing) -> int:
    """Find the class index for one window's frame marks, or UNKNOWN."""
    marks = window_findings(frames, task, framing)
    if UNKNOWN in marks or (task.counted and SOMEWHERE in marks):
        return UNKNOWN
    matches = (task.membership == (marks > 0)).all(axis=1)
    return int(matches.argmax()) if matches.any() else UNKNOWN


def window_quality(quality: Marks) -> Marks:
    """Return one window's quality targets from its frames'. A brief fault leaves one unknown."""
    faulty, sound = ((quality == mark).mean(axis=0) for mark in (1, 0))
    clean = (faulty == 0) & (sound >= _LEAST_QUALITY_SHARE)
    return np.where(faulty >= _LEAST_QUALITY_SHARE, 1, np.where(clean, 0, UNKNOWN))
