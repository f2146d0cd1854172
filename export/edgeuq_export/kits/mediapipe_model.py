"""The scores alone, with the metadata that MediaPipe's audio classifier reads. It cannot refuse."""

import io
import zipfile
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.inference.backend import INPUT_NAME
from edgeuq_export.graph.ir import Graph
from edgeuq_export.writers.tflite_file import Writer, made, packed

_LABELS = "labels.txt"
# From TFLite's metadata_schema.fbs, as are the numbers of the fields below.
_FEATURE_PROPERTIES, _AUDIO_PROPERTIES, _AXIS_LABELS = 1, 4, 2


def mediapipe_model(bundle: Bundle) -> bytes:
    """Make the MediaPipe model.

    It has no score for the negative class, which noise and silence would be given.
    """
    spec, graph = bundle.spec, Graph()
    model = schema.ModelT.InitFromPackedBuf(bundle.graphs[graph_file("tflite", "model")])
    main, writer = model.subgraphs[0], Writer(model)
    for name in (INPUT_NAME, "scores", "frames"):
        index = next(i for i, t in enumerate(main.tensors) if t.name == name.encode())
        writer.places[graph.input(name, main.tensors[index].shape.tolist())] = index
    scores, frames = graph.inputs.pop("scores"), graph.inputs.pop("frames")
    by_frame, by_segment = spec.calibration.frames, spec.calibration.scores
    if spec.task.counted:
        strongest = frames.max(1).reshape(1, -1)
        scores = strongest * np.array(by_frame.slopes) + np.array(by_frame.intercepts)
    logits = scores * np.array(by_segment.slopes) + np.array(by_segment.intercepts)
    graph.outputs = {"findings": logits.sigmoid()}
    writer.write_all(graph)
    _drop_unused(main)

    model.buffers.append(made(schema.BufferT, data=np.frombuffer(_metadata(spec), np.uint8)))
    model.metadata = [made(schema.MetadataT, name="TFLITE_METADATA", buffer=len(model.buffers) - 1)]
    content = io.BytesIO(packed(model))
    with zipfile.ZipFile(content, "a") as archive:
        labels = "".join(" ".join(name.split()) + "\n" for name in spec.task.findings)
        archive.writestr(zipfile.ZipInfo(_LABELS), labels)
    return content.getvalue()


def _drop_unused(graph: Any) -> None:
    needed, used = set(graph.outputs), []
    for operator in reversed(graph.operators):
        if needed.intersection(operator.outputs):
            needed.update(operator.inputs)
            used.append(operator)
    graph.operators = used[::-1]


def _metadata(spec: Spec) -> bytes:
    builder = flatbuffers.Builder()
    text, small, whole = builder.CreateString, builder.PrependUint8Slot, builder.PrependUint32Slot

    def table(offsets: dict[int, int], *numbers: tuple[Any, int, int]) -> int:
        builder.StartObject(8)
        for field, offset in offsets.items():
            builder.PrependUOffsetTRelativeSlot(field, offset, 0)
        for prepend, field, value in numbers:
            prepend(field, value, 0)
        return int(builder.EndObject())

    def only(offset: int) -> int:
        builder.StartVector(4, 1, 4)
        builder.PrependUOffsetTRelative(offset)
        return int(builder.EndVector())

    audio = table({}, (whole, 0, spec.framing.sample_rate), (whole, 1, 1))
    waveform = table({0: text(INPUT_NAME), 3: table({1: audio}, (small, 0, _AUDIO_PROPERTIES))})
    labels = table({0: text(_LABELS)}, (small, 2, _AXIS_LABELS))
    content = table({1: table({})}, (small, 0, _FEATURE_PROPERTIES))
    findings = table({0: text("findings"), 3: content, 6: only(labels)})
    main = table({2: only(waveform), 3: only(findings)})
    description = "Each finding's score for one window. It cannot refuse a bad recording."
    root = table({0: text(spec.name), 1: text(description), 3: only(main), 7: text("1.3.0")})
    builder.Finish(root, b"M001")
    return bytes(builder.Output())
