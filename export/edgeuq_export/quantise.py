"""A bundle's graph files, with each activation's 8-bit range taken from real sound."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.bundle.store import graph_file
from edgeuq.inference.backend import BACKENDS, INPUT_NAME, BackendName
from edgeuq.inference.onnx_backend import onnx_session
from edgeuq_export.graph.build import build_graph
from edgeuq_export.graph.convolutions import Precision
from edgeuq_export.graph.ir import Graph, QuantParams
from edgeuq_export.weights import Weights
from edgeuq_export.writers.onnx_file import to_onnx
from edgeuq_export.writers.tflite_file import to_tflite


def fit_grids(
    build_graph: Callable[[Precision], Graph], windows: Iterable[Samples]
) -> list[QuantParams]:
    precision = Precision()
    graph = build_graph(precision)
    graph.outputs = {f"a{i}": tensor for i, tensor in enumerate(precision.activations)}
    session = onnx_session(to_onnx(graph))
    lowest, highest = np.zeros((2, len(graph.outputs)))
    for window in windows:
        values = session.run(None, {INPUT_NAME: window[None]})
        lowest = np.minimum(lowest, [array.min() for array in values])
        highest = np.maximum(highest, [array.max() for array in values])
    scales = (np.maximum(highest - lowest, 1e-6) / 255).astype(np.float32).tolist()
    return [
        QuantParams(scale, round(-low / scale)) for scale, low in zip(scales, lowest, strict=True)
    ]


WRITERS: Mapping[BackendName, Callable[[Graph], bytes]] = {"onnx": to_onnx, "tflite": to_tflite}


def int8_files(weights: Weights, windows: Iterable[Samples]) -> dict[str, bytes]:
    """Write the int8 graphs, with ranges from `windows`.

    All hold the same integers, so one calibration serves all.
    """
    grids = fit_grids(partial(build_graph, weights), windows)
    return {
        graph_file(backend, kind): WRITERS[backend](
            build_graph(weights, Precision(grids), kind == "stream")
        )
        for backend in BACKENDS
        for kind in ("model", "stream")
    }


def float_files(weights: Weights) -> dict[str, bytes]:
    graph = build_graph(weights, Precision())
    return {graph_file(backend, "float"): WRITERS[backend](graph) for backend in BACKENDS}
