"""What the product is held against: two voice detectors, and this processor's matmul rate."""

import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np

from edgeuq.audio.synth import chest
from edgeuq.inference.onnx_backend import onnx_session

_RATE, _STEP, _CONTEXT = 16000, 512, 64
_TEN_STEP = 256
_MATRIX_SIZE = 384


class Silero:
    """Its ONNX model alone, fed as its own wrapper feeds it. The package is never imported."""

    def __init__(self) -> None:
        package = find_spec("silero_vad")
        if not package or not package.origin:
            raise ModuleNotFoundError(name="silero_vad")
        self._session = onnx_session(
            (Path(package.origin).parent / "data/silero_vad.onnx").read_bytes()
        )

    def cpu_ms_a_second(self, seconds: float) -> float:
        sound = chest(seconds, _RATE, seed=0)[None]
        feed = {"state": np.zeros((2, 1, 128), np.float32), "sr": np.array(_RATE)}
        starts = range(0, sound.shape[1] - _STEP - _CONTEXT, _STEP)
        began = time.thread_time()
        for start in starts:
            feed["input"] = sound[:, start : start + _STEP + _CONTEXT]
            _, feed["state"] = self._session.run(None, feed)
        return 1000 * (time.thread_time() - began) / (len(starts) * _STEP / _RATE)


class TenVad:
    """Its native library, through its own wrapper. It raises OSError where that does not load."""

    def __init__(self) -> None:
        self._detector = import_module("ten_vad").TenVad(_TEN_STEP)

    def cpu_ms_a_second(self, seconds: float) -> float:
        sound = (chest(seconds, _RATE, seed=0) * 32767).astype(np.int16)
        steps = sound[: len(sound) // _TEN_STEP * _TEN_STEP].reshape(-1, _TEN_STEP)
        began = time.thread_time()
        for step in steps:
            self._detector.process(step)
        return 1000 * (time.thread_time() - began) / (steps.size / _RATE)


def open_peers() -> tuple[dict[str, Silero | TenVad], list[str]]:
    """Give the peers that run here, and what each of the others needs."""
    peers, needs = {}, []
    for name, peer, packages in (
        ("silero", Silero, "silero-vad (pip install --no-deps silero-vad)"),
        ("ten_vad", TenVad, "ten-vad, which on Linux needs x86-64 and libc++1"),
    ):
        try:
            peers[name] = peer()
        except (ModuleNotFoundError, NotImplementedError, OSError):
            needs.append(packages)
    return peers, needs


def multiply_adds_a_second() -> float:
    """In float32, on one thread of onnxruntime: the best of several large products."""
    from edgeuq_export.graph.ir import Graph
    from edgeuq_export.writers.onnx_file import to_onnx

    matrix, graph = np.ones((_MATRIX_SIZE,) * 2, np.float32), Graph()
    graph.outputs = {"y": graph.input("x", matrix.shape) @ matrix}
    session, times_s = onnx_session(to_onnx(graph)), []
    for _ in range(50):
        began = time.perf_counter()
        session.run(None, {"x": matrix})
        times_s.append(time.perf_counter() - began)
    return _MATRIX_SIZE**3 / min(times_s)
