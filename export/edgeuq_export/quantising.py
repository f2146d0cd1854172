"""The 8-bit grid of each activation, from the extremes that it reaches on real sound."""

from collections.abc import Callable, Iterable

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.inference.backend import INPUT_NAME
from edgeuq.inference.onnx_backend import onnx_session
from edgeuq_export.body import Precision
from edgeuq_export.graph import Graph, Grid
from edgeuq_export.onnx_file import to_onnx


def fit_grids(draw: Callable[[Precision], Graph], windows: Iterable[Samples]) -> list[Grid]:
    precision = Precision()
    graph = draw(precision)
    graph.outputs = {f"a{i}": tensor for i, tensor in enumerate(precision.activations)}
    session = onnx_session(to_onnx(graph))
    lowest, highest = np.zeros((2, len(graph.outputs)))
    for window in windows:
        values = session.run(None, {INPUT_NAME: window[None]})
        lowest = np.minimum(lowest, [array.min() for array in values])
        highest = np.maximum(highest, [array.max() for array in values])
    scales = (np.maximum(highest - lowest, 1e-6) / 255).astype(np.float32).tolist()
    return [Grid(scale, round(-low / scale)) for scale, low in zip(scales, lowest, strict=True)]
