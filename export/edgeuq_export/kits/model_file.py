"""decision.bin: a whole model as named records, which the C core reads where they lie."""

import struct
import zlib
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any, cast, get_args

import numpy as np

from edgeuq.audio import windows
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.inference.backend import GraphOutputs
from edgeuq.result import ModelInfo
from edgeuq.screening import messages, rules
from edgeuq.screening.counting.wording import SOUND_CHECK
from edgeuq.screening.gates import Fault, event_starts, reason_for
from edgeuq.screening.levels import band_edges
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
    **{reason: reason for reason in ("cannot_rule_out", "attempts_exhausted")},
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
            **_sources(spec),
            **_breathing(spec),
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
    return {
        "features": len(known["scale"]),
        "feature_scale": known.pop("scale"),
        "rank": len(known["directions"]),
        "centres_along": known["centres"] @ known["directions"].T,
        **known,
        **asdict(spec.thresholds),
        "max_clipped_share": rules.MAX_CLIPPED_SHARE[spec.sensor_kind],
        "max_silent_share": rules.MAX_SILENT_SHARE[spec.sensor_kind],
        "has_noise_limit": spec.noise_margin_db is not None,
        "margin_db": spec.noise_margin_db or 0,
        "level_lag": max(1, spec.framing.sample_rate // rules.LEVEL_LAG_HZ),
        **_constants(rules, "surely_not_chest least_level_power"),
        **_constants(rules, "spoiled_weight spoiled_lead most_spoiled_lead"),
        **_constants(rules, "least_noise_db occasion_s vouched_s recent_s least_occasions"),
        **_constants(rules, "kept_occasions small_sound_db floor_rise_db noise_slack_db moved_db"),
    }


def _sources(spec: Spec) -> dict[str, Any]:
    regions = [source.region for source in spec.sources if source.region]
    rank, bands = max((len(region.axes) for region in regions), default=0), spec.spectrum_bands
    limits = ("offsets", "absent", "present", "sign", "episode", "examination", "least_quality")
    return {
        "sources": len(spec.sources),
        "source_names": tuple(source.name for source in spec.sources),
        "source_validated": [source.validated.holds for source in spec.sources],
        **{name: [getattr(source, name) for source in spec.sources] for name in limits},
        "spectrum_bands": bands,
        "region_rank": rank,
        "region_centres": [region.centre for region in regions],
        "region_axes": [[*r.axes, *[[0] * bands] * (rank - len(r.axes))] for r in regions],
        "residual_variances": [region.residual_variance for region in regions],
        "reaches": [region.reach for region in regions],
    }


def _breathing(spec: Spec) -> dict[str, Any]:
    size, edges = band_edges(spec.framing)
    size *= spec.on_chest and not spec.task.counted
    return {
        "breath_fft": size,
        "band_edges": edges,
        "breath_strides": int(rules.BREATH_BLOCK_S / spec.framing.stride_s) if size else 1,
        "least_periodicity": spec.least_periodicity,
        **_constants(rules, "slowest_rate fastest_rate least_breaths shortest_period_s ticking"),
        **_constants(rules, "period_spread colour_weight near_the_best doubling_margin"),
        **_constants(rules, "level_deviations ticking_share"),
        "age_groups": len(rules.FAST_BREATHING),
        "fast_under_years": list(rules.FAST_BREATHING),
        "fast_rates": list(rules.FAST_BREATHING.values()),
    }


def _rules(spec: Spec) -> dict[str, Any]:
    scalings = spec.calibration
    return {
        "score_slopes": scalings.scores.slopes,
        "score_intercepts": scalings.scores.intercepts,
        **asdict(scalings.pooling),
        "frame_slopes": scalings.frames.slopes,
        "frame_intercepts": scalings.frames.intercepts,
        "event_starts": event_starts(spec),
        "segment_windows": spec.segment_windows,
        "take_s": spec.take_s,
        "set_error": spec.targets.set_error,
        "min_judged_s": spec.min_judged_s,
        **_constants(rules, "event_stop least_event_frames cough_dip bout_gap_s hour_s"),
        "following_start": spec.following_start,
        **_constants(rules, "following_gap_s slack_strides least_sites"),
        **_constants(rules, "least_judged_share least_share_for_none least_takes_to_refer"),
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
            messages.refused(cause, spec) if cause in messages.refusals(spec) else ""
            for cause in REFUSALS
        ),
        "sounds": tuple(map(messages.sound_of, findings)),
        "unit_of_one": tuple(messages.unit_of(name, plural=False) for name in findings),
        "unit_of_many": tuple(messages.unit_of(name, plural=True) for name in findings),
        **_constants(messages, "nothing_heard heard heard_at judged noisy possible not_well"),
        **_constants(messages, "no_answer_at record_there_again not_ruled_out nothing_screened"),
        **_constants(messages, "worried get_help breathing fast not_fast moved"),
        "not_ruled_out_here": messages.NOT_RULED_OUT_HERE.replace("{sensor}", spec.sensor_kind),
        "check_messages": tuple(SOUND_CHECK.values()),
        "advice": messages.advice(spec),
        "caveat": messages.caveat(spec),
        "word_and": messages.AND,
        "word_or": messages.OR,
        "state_words": tuple(state.WORDS[name] for name in state.STATES),
        "listening": state.LISTENING,
        "state_because": state.BECAUSE,
        "noise_hides": state.NOISE,
        "outage": OUTAGE,
    }
