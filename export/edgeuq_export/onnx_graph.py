"""A torch network as an ONNX graph, and that graph with an int8 body."""

import logging
import tempfile
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import onnx
import torch
from onnxscript import optimizer

from edgeuq.audio import Samples
from edgeuq.backend import INPUT_NAME, GraphOutputs, disable_telemetry
from edgeuq.errors import EdgeUQError

_OPSET = 18
_SCOPES_KEY = "pkg.torch.onnx.name_scopes"
_BODY_PREFIX = "body_"


class ExportError(EdgeUQError):
    """A graph could not be made, or does not compute what its network does."""


def to_onnx(network: torch.nn.Module, window_samples: int, body: str) -> bytes:
    """Export in float. `body` names the submodule that `quantise` will turn to int8."""
    disable_telemetry()
    with _quiet():
        program = torch.onnx.export(
            network,
            (torch.zeros(1, window_samples),),
            input_names=[INPUT_NAME],
            output_names=list(GraphOutputs._fields),
            opset_version=_OPSET,
            dynamo=True,
            external_data=False,
            verbose=False,
            # The optimiser takes adding 1e-14 for adding nothing, which turns silence into NaN.
            optimize=False,
        )
    if program is None:
        raise ExportError("torch gave no graph")
    optimizer.inline(program.model)
    optimizer.fold_constants(program.model)
    optimizer.remove_unused_nodes(program.model)
    model: onnx.ModelProto = program.model_proto
    graph = model.graph
    for node in graph.node:
        scopes = next((p.value for p in node.metadata_props if p.key == _SCOPES_KEY), "")
        if f"'{body}'" in scopes:
            node.name = _BODY_PREFIX + node.name
    # The exporter's notes hold stack traces, with the paths of the machine that ran it.
    parts = (graph.node, graph.input, graph.output, graph.value_info, graph.initializer, [graph])
    for part in parts:
        for item in part:
            item.ClearField("metadata_props")
    return bytes(model.SerializeToString())


def quantise(graph: bytes, windows: Iterable[Samples]) -> bytes:
    """Static int8 on the body alone, with ranges from `windows`."""
    disable_telemetry()
    from onnxruntime import quantization

    model = onnx.load_from_string(graph)
    body = [node.name for node in model.graph.node if node.name.startswith(_BODY_PREFIX)]
    if not body:
        raise ExportError("the graph has no body to quantise")
    feeds = ({INPUT_NAME: window[None]} for window in windows)

    class Reader(quantization.CalibrationDataReader):  # type: ignore[misc]
        def get_next(self) -> dict[str, Samples] | None:
            return next(feeds, None)

    with tempfile.TemporaryDirectory() as scratch, _quiet():
        path = Path(scratch) / "int8.onnx"
        quantization.quantize_static(
            model,
            path,
            Reader(),
            quant_format=quantization.QuantFormat.QDQ,
            activation_type=quantization.QuantType.QUInt8,
            weight_type=quantization.QuantType.QInt8,
            per_channel=True,
            reduce_range=True,  # x86 without VNNI saturates on full-range weights
            nodes_to_quantize=body,
        )
        quantised = onnx.load(path)
    quantised.graph.ClearField("value_info")
    return bytes(quantised.SerializeToString())


@contextmanager
def _quiet() -> Iterator[None]:
    """The converters give advice that a user of edgeuq can do nothing about."""
    previous = logging.root.manager.disable
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    finally:
        logging.disable(previous)
