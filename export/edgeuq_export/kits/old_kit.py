"""A model from the two files that an app shipped with a kit of format 1."""

import hashlib
import zlib
from itertools import compress
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import GRAPH, Bundle, graph_file
from edgeuq.schema import parse
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.model_file import FILE_NAME, HEADER, MAGIC

_SCALARS = (
    *("rate", "window", "hop_frames", "stride", "receptive", "pad_strides", "frames", "classes"),
    *("findings", "features", "rank", "negative", "counted", "on_chest", "segment_windows"),
    *("take_s", "min_judged_s", "max_clipped", "max_silent", "accept_negative"),
    *("confident_event", "poor", "not_chest", "unfamiliarity", "degrees", "graph_crc"),
)
_WHOLE_SCALARS = 15
_UNKNOWN = "not recorded in the older kit"


def read_old_kit(folder: Path) -> Bundle:
    """Read an older kit.

    Its graph takes a whole window, so the core does about three times the work with it.

    Raises ExportError if the files are damaged, are not a pair, or are not of format 1.
    """
    content = (folder / FILE_NAME).read_bytes()
    if not (folder / GRAPH).is_file():
        raise ExportError(f"{folder} has a {FILE_NAME} but not the {GRAPH} that goes with it")
    graph, body = (folder / GRAPH).read_bytes(), content[HEADER.size :]
    magic, version, crc, count = HEADER.unpack(content[: HEADER.size].ljust(HEADER.size))
    if magic == MAGIC and version != 1:
        raise ExportError(f"{folder} is not an older kit: give --model the bundle that made it")
    if magic != MAGIC or crc != zlib.crc32(body):
        raise ExportError(f"{folder / FILE_NAME} is damaged, or is another file")
    fields = _fields(np.frombuffer(body, "<f8", count))
    if fields["graph_crc"] != zlib.crc32(graph):
        raise ExportError(f"{folder / GRAPH} is not the graph that its {FILE_NAME} was made for")
    arrays = ("scale", "centres", "directions", "variances", "head_variances", "head_log_weights")
    return Bundle(
        parse(
            Spec, _manifest(folder.resolve().name, fields, body[8 * count :].decode().split("\0"))
        ),
        {GRAPH: graph, graph_file("onnx", "stream"): graph},
        Familiarity(**{name: np.array(fields[name]) for name in (*arrays, "degrees")}),
        self_test={},
        hash=hashlib.sha256(content).hexdigest(),
    )


def _fields(numbers: np.ndarray) -> dict[str, Any]:
    fields: dict[str, Any] = dict(zip(_SCALARS, numbers.tolist(), strict=False))
    fields |= {name: int(fields[name]) for name in _SCALARS[:_WHOLE_SCALARS]}
    classes, findings, features, rank = (
        fields[name] for name in ("classes", "findings", "features", "rank")
    )
    shapes = {
        **dict.fromkeys(("segments", "frames"), (2, findings)),
        **dict.fromkeys(("accept", "window_signs", "protected", "event_starts"), (findings,)),
        **dict.fromkeys(("head_variances", "head_log_weights"), (classes,)),
        "membership": (classes, findings),
        "scale": (features,),
        "centres": (classes, features),
        "directions": (rank, features),
        "variances": (rank + 1,),
    }
    ends = np.cumsum([np.prod(shape) for shape in shapes.values()])
    parts = zip(shapes.items(), np.split(numbers[len(_SCALARS) :], ends[:-1]), strict=True)
    return fields | {name: part.reshape(shape).tolist() for (name, shape), part in parts}


def _manifest(name: str, old: dict[str, Any], texts: list[str]) -> dict[str, Any]:
    classes, findings = texts[: old["classes"]], texts[old["classes"] :][: old["findings"]]
    members = (list(compress(findings, row)) for row in old["membership"])
    first_message = texts[len(classes) + len(findings)]
    return {
        "name": name,
        "sensor": _UNKNOWN,
        "population": _UNKNOWN,
        "validated": {"holds": "is not validated" not in first_message, "note": _UNKNOWN},
        "certified": {"holds": False, "note": _UNKNOWN},
        "sensor_kind": "stethoscope" if old["on_chest"] else "microphone",
        "task": {
            "classes": classes,
            "negative": classes[old["negative"]],
            "findings": findings,
            "class_findings": dict(zip(classes, members, strict=True)),
            "counted": bool(old["counted"]),
        },
        "protected_findings": list(compress(findings, old["protected"])),
        "framing": {
            "sample_rate": old["rate"],
            "window_samples": old["window"],
            "hop_samples": old["hop_frames"] * old["stride"],
            "stride_samples": old["stride"],
            "receptive_samples": old["receptive"],
            "padded": old["pad_strides"] > 0,
        },
        "segment_windows": old["segment_windows"],
        "min_judged_s": old["min_judged_s"],
        "calibration": {
            kind: dict(zip(("slopes", "intercepts"), old[kind], strict=True))
            for kind in ("segments", "frames")
        },
        "targets": {"error": 0.1, "missed": 0.1, "set_error": 0.1},  # they decide nothing
        "thresholds": {
            "negative": old["accept_negative"],
            "findings": old["accept"],
            "prediction_set": [0.0] * len(classes),  # with no limits stored, no class is ruled out
            **{key: old[key] for key in ("window_signs", "confident_event", "poor", "not_chest")},
            "unfamiliarity": old["unfamiliarity"],
        },
        "self_test_tolerances": {},
        "provenance": {},
    }
