"""decision.bin: a whole model as named records, which the C core reads where they lie."""

import struct
import zlib
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, cast, get_args

import numpy as np

from edgeuq.audio import windows
from edgeuq.bundle.spec import NoiseLimit, Spec
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.inference.backend import GraphOutputs
from edgeuq.result import ModelInfo
from edgeuq.screening import messages, rules
from edgeuq.screening.gates import Fault, reason_for
from edgeuq.screening.kinds import event_starts
from edgeuq.screening.monitor import state
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.compiler.lowering import lower
from edgeuq_export.kits.compiler.memory import assemble
from edgeuq_export.kits.compiler.onnx_reader import read_onnx

FILE_NAME = "decision.bin"
FORMAT_VERSION = 3
MAGIC = b"EDUQ"
HEADER = struct.Struct("<4sIII")  # the magic, the version, a CRC-32, and a count
OUTPUTS = GraphOutputs._fields[1:]  # the graph has already made alpha into scores and uncertainty
OUTAGE = "the recorder has stopped"
_RECORD = struct.Struct("<24sII")  # a name, a start and a size
_MAX_CLASSES = 64
# The Kaiser-windowed sinc that is nearest to the filter of soxr, which Python resamples with.
_RESAMPLER = {"resampler_crossings": 96, "resampler_cutoff": 0.95687, "resampler_beta": 12.7}
# In the order of the core's `refusal`, with the reason of each.
REFUSALS: Mapping[str, str] = {
    **{fault: reason_for(cast(Fault, fault)) for fault in get_args(Fault)},
    **dict.fromkeys(("low_confidence", "takes_disagree"), "low_confidence"),
    **dict.fromkeys(("no_usable_sound", "attempts_exhausted"), "attempts_exhausted"),
}


def model_file(bundle: Bundle, info: ModelInfo) -> bytes:
    """Compile a bundle for the core. Raises ExportError if the core could not run it."""
    spec = bundle.spec
    if len(spec.task.classes) > _MAX_CLASSES:
        raise ExportError(f"a kit's model can have at most {_MAX_CLASSES} classes")
    lowered = lower(read_onnx(bundle.graphs[graph_file("onnx", "stream")]), OUTPUTS)
    return packed(
        {
            **assemble(lowered),
            "quality_outputs": lowered.sizes["quality"],
            **asdict(info),
            **_task(spec),
            **_sound(spec),
            **_gates(bundle),
            **_rules(spec),
            **_messages(spec),
        }
    )


def packed(records: Mapping[str, Any]) -> bytes:
    """Pack records, of which each is bytes, a text, a tuple of texts, or numbers."""
    index, body = b"", b""
    start = HEADER.size + len(records) * _RECORD.size
    for name, value in records.items():
        content = _content(value)
        body += bytes(-(start + len(body)) % (64 if isinstance(value, bytes) else 8))
        index += _RECORD.pack(name.encode(), start + len(body), len(content))
        body += content
    crc = zlib.crc32(struct.pack("<I", len(records)) + index + body)
    return HEADER.pack(MAGIC, FORMAT_VERSION, crc, len(records)) + index + body


def _content(value: Any) -> bytes:
    if isinstance(value, bytes):
        return value
    if isinstance(value, str):
        return value.replace("\0", "").encode() + b"\0"
    if isinstance(value, tuple) and isinstance(value[0], str):
        return b"".join(map(_content, value))
    return np.asarray(value, "<f8").tobytes()


def _task(spec: Spec) -> dict[str, Any]:
    task = spec.task
    return {
        "on_chest": spec.on_chest,
        "counted": task.counted,
        "classes": len(task.classes),
        "findings": len(task.findings),
        "negative": task.classes.index(task.negative),
        "class_names": task.classes,
        "finding_names": task.findings,
        "membership": task.membership,
    }


def _constants(module: object, names: str) -> dict[str, Any]:
    return {name: getattr(module, name.upper()) for name in names.split()}


def _sound(spec: Spec) -> dict[str, Any]:
    return {
        **asdict(spec.framing),
        **_RESAMPLER,
        **_constants(windows, "full_scale least_offset offset_deviations silent_rms"),
        **_constants(windows, "dead_span dead_values hiss_values hiss_step_power"),
    }


def _gates(bundle: Bundle) -> dict[str, Any]:
    spec, known = bundle.spec, asdict(bundle.familiarity)
    limits = spec.thresholds
    return {
        "features": len(known["scale"]),
        "feature_scale": known.pop("scale"),
        "rank": len(known["directions"]),
        "centres_along": known["centres"] @ known["directions"].T,
        **known,
        "poor": limits.poor,
        "not_chest": limits.not_chest,
        "unfamiliarity": limits.unfamiliarity,
        "max_clipped_share": rules.MAX_CLIPPED_SHARE[spec.sensor_kind],
        "max_silent_share": rules.MAX_SILENT_SHARE[spec.sensor_kind],
        "has_noise_limit": spec.noise is not None,
        **asdict(spec.noise or NoiseLimit(0, 0)),
        "level_lag": max(1, spec.framing.sample_rate // rules.LEVEL_LAG_HZ),
        **_constants(rules, "surely_not_chest least_level_power"),
        **_constants(rules, "reference_probability reference_windows"),
    }


def _rules(spec: Spec) -> dict[str, Any]:
    limits, scalings = spec.thresholds, spec.calibration
    return {
        "segment_slopes": scalings.segments.slopes,
        "segment_intercepts": scalings.segments.intercepts,
        "frame_slopes": scalings.frames.slopes,
        "frame_intercepts": scalings.frames.intercepts,
        "event_starts": event_starts(spec),
        "segment_windows": spec.segment_windows,
        "take_s": spec.take_s,
        "min_judged_s": spec.min_judged_s,
        "window_signs": limits.window_signs,
        "protected_findings": [name in spec.protected_findings for name in spec.task.findings],
        "confident_event": limits.confident_event,
        "accept_findings": limits.findings,
        "accept_negative": limits.negative,
        "accept_examination": limits.examination,
        "prediction_set": limits.prediction_set,
        **_constants(rules, "event_stop least_event_frames cough_dip bout_gap_s hour_s"),
        **_constants(rules, "following_gap_s following_start slack_strides least_sites"),
        **_constants(rules, "least_judged_share least_share_for_none"),
        "steady_windows": rules.STEADY_WINDOWS,
        "episode_keep_going": rules.EPISODE_KEEP_GOING,
        "longest_episode_s": rules.LONGEST_EPISODE_S,
    }


def _messages(spec: Spec) -> dict[str, Any]:
    findings = spec.task.findings
    return {
        "refusal_ids": tuple(REFUSALS),
        "reasons": tuple(REFUSALS.values()),
        "refusals": tuple(
            messages.refused(cause, spec) if messages.can_refuse(cause, spec) else ""
            for cause in REFUSALS
        ),
        "sounds": tuple(map(messages.sound_of, findings)),
        "unit_of_one": tuple(messages.unit_of(name, plural=False) for name in findings),
        "unit_of_many": tuple(messages.unit_of(name, plural=True) for name in findings),
        **_constants(messages, "nothing_heard heard heard_at judged noisy possible not_well"),
        **_constants(messages, "no_answer_at record_there_again"),
        "advice": messages.advice(spec),
        "caveat": messages.with_caveat("", spec).strip(),
        "word_and": messages.AND,
        "word_or": messages.OR,
        "state_words": tuple(state.WORDS[name] for name in state.STATES),
        "listening": state.LISTENING,
        "state_because": state.BECAUSE,
        "noise_hides": state.NOISE,
        "outage": OUTAGE,
    }
