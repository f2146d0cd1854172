"""decision.bin: all that a kit needs beside the graph, in a form that C reads without a parser."""

import struct
import zlib
from typing import get_args

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import GRAPH, Bundle
from edgeuq.screening import messages
from edgeuq.screening.gates import Fault
from edgeuq.screening.pooling import event_starts
from edgeuq.screening.rules import MAX_CLIPPED_SHARE, MAX_SILENT_SHARE

FORMAT_VERSION = 1
_REFUSALS = (*get_args(Fault), "low_confidence", "takes_disagree", "attempts_exhausted")


def decision_file(bundle: Bundle) -> bytes:
    """The kits read the fields in this order."""
    spec, known = bundle.spec, bundle.familiarity
    framing, task, limits, scalings = spec.framing, spec.task, spec.thresholds, spec.calibration
    fields = [
        (framing.sample_rate, framing.window_samples, framing.hop_frames, framing.stride_samples),
        (framing.receptive_samples, framing.pad_strides, framing.window_frames),
        (len(task.classes), len(task.findings), len(known.scale), len(known.directions)),
        (task.classes.index(task.negative), task.counted, spec.on_chest, spec.segment_windows),
        (spec.take_s, spec.min_judged_s),
        (MAX_CLIPPED_SHARE[spec.sensor_kind], MAX_SILENT_SHARE[spec.sensor_kind]),
        (limits.negative, limits.confident_event, limits.poor, limits.not_chest),
        (limits.unfamiliarity, known.degrees, zlib.crc32(bundle.graphs[GRAPH])),
        (scalings.segments.slopes, scalings.segments.intercepts),
        (scalings.frames.slopes, scalings.frames.intercepts),
        (limits.findings, limits.window_signs),
        ([name in spec.protected_findings for name in task.findings], event_starts(spec)),
        (known.head_variances, known.head_log_weights),
        task.membership,
        known.scale,
        known.centres,
        known.directions,
        known.variances,
    ]
    numbers = np.concatenate([np.array(field, "<f8").ravel() for field in fields])
    texts = (*task.classes, *task.findings, *_messages(spec))
    body = numbers.tobytes() + b"".join(text.replace("\0", "").encode() + b"\0" for text in texts)
    return struct.pack("<4sIII", b"EDUQ", FORMAT_VERSION, zlib.crc32(body), len(numbers)) + body


def _messages(spec: Spec) -> list[str]:
    task = spec.task
    accepted = [messages.accepted(task.class_findings[name], [], spec) for name in task.classes]
    refused = [messages.refused(c, spec) if messages.can_refuse(c, spec) else "" for c in _REFUSALS]
    return [messages.with_caveat(text, spec) for text in (*accepted, *refused)]
