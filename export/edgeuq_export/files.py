"""The graph files of a bundle."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from edgeuq.audio.read import Samples
from edgeuq.bundle.store import graph_file
from edgeuq.inference.backend import BACKENDS, BackendName
from edgeuq_export.body import Precision
from edgeuq_export.drawing import draw
from edgeuq_export.graph import Graph
from edgeuq_export.onnx_file import to_onnx
from edgeuq_export.quantising import fit_grids
from edgeuq_export.tflite_file import to_tflite
from edgeuq_export.weights import Weights

WRITERS: Mapping[BackendName, Callable[[Graph], bytes]] = {"onnx": to_onnx, "tflite": to_tflite}


def int8_files(weights: Weights, windows: Iterable[Samples]) -> dict[str, bytes]:
    """All hold the same integers, with ranges from `windows`, so one calibration serves all."""
    grids = fit_grids(partial(draw, weights), windows)
    return {
        graph_file(backend, kind): WRITERS[backend](
            draw(weights, Precision(grids), kind == "stream")
        )
        for backend in BACKENDS
        for kind in ("model", "stream")
    }


def float_files(weights: Weights) -> dict[str, bytes]:
    graph = draw(weights, Precision())
    return {graph_file(backend, "float"): WRITERS[backend](graph) for backend in BACKENDS}
