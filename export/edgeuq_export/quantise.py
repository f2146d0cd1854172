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
    build_graph: Callable[[Precision], Graph], windows: Iterable[Samples], within: float = 1.0
) -> list[QuantParams]:
    """Fit each range so that this share of the windows lie wholly `within` it."""
    precision = Precision()
    graph = build_graph(precision)
    graph.outputs = {f"a{i}": tensor for i, tensor in enumerate(precision.activations)}
    session = onnx_session(to_onnx(graph))
    extremes = [
        [(-array.min(), array.max()) for array in session.run(None, {INPUT_NAME: window[None]})]
        for window in windows
    ]
    depth, highest = np.quantile(np.array(extremes, float), within, axis=0).clip(min=0).T
    lowest = -depth
    scales = (np.maximum(highest - lowest, 1e-6) / 255).astype(np.float32).tolist()
    return [
        QuantParams(scale, round(-low / scale)) for scale, low in zip(scales, lowest, strict=True)
    ]


WRITERS: Mapping[BackendName, Callable[[Graph], bytes]] = {"onnx": to_onnx, "tflite": to_tflite}


def int8_files(
    weights: Weights, windows: Iterable[Samples], within: float = 1.0
) -> dict[str, bytes]:
    """Write the int8 graphs, with ranges from `windows`.

    All hold the same integers, so one calibration serves all.
    """
    grids = fit_grids(partial(build_graph, weights), windows, within)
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
