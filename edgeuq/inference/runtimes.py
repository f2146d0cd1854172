"""Choosing between onnxruntime and LiteRT, and opening a graph on one."""

from importlib.util import find_spec

from edgeuq.errors import EdgeUQError
from edgeuq.inference.backend import BACKENDS, Backend, BackendName


def choose_backend(name: str | None) -> BackendName:
    """Check a back end's name. The default is ONNX, unless only a TFLite runtime is installed."""
    if not name:
        only_tflite = not find_spec("onnxruntime") and any(
            map(find_spec, ("ai_edge_litert", "tflite_runtime"))
        )
        return "tflite" if only_tflite else "onnx"
    if name not in BACKENDS:
        raise EdgeUQError(f"no back end {name!r}: choose {' or '.join(BACKENDS)}")
    return name


def open_graph(graph: bytes, name: BackendName = "onnx") -> Backend:
    if name == "tflite":
        from edgeuq.inference.tflite_backend import TfliteBackend

        return TfliteBackend(graph)
    from edgeuq.inference.onnx_backend import OnnxBackend

    return OnnxBackend(graph)
