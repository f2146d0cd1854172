"""Running a bundle's graphs, on whichever runtime."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from typing import Literal, NamedTuple, get_args

import numpy as np
from numpy.typing import NDArray

from edgeuq.audio import Samples
from edgeuq.errors import EdgeUQError

Floats = NDArray[np.float64]
BackendName = Literal["onnx", "tflite"]
Step = Callable[[Samples], Sequence[np.ndarray]]  # its arrays are overwritten by the next step

BACKENDS: tuple[BackendName, ...] = get_args(BackendName)
INPUT_NAME = "waveform"
# A streaming graph's input state_1 is its output next_state_1 of the hop before.
STATE_PREFIX, NEXT_PREFIX = "state_", "next_"


class GraphOutputs(NamedTuple):
    alpha: Floats  # (classes,), Dirichlet concentrations
    distances: Floats  # (classes,), squared, from the learned centroids
    frames: Floats  # (frames, findings), logits
    quality: Floats  # (quality outputs,), logits
    features: Floats  # (features,), pooled from the spectrum and every stage
    scores: Floats  # (findings,), the window's logits
    uncertainty: Floats  # (2,), aleatoric and epistemic


class Backend:
    """One graph, of a whole window or of a hop. Threads may share it."""

    samples: int  # that a step takes

    def start(self, outputs: Sequence[str]) -> Step:
        """With a state and buffers of its own."""
        raise NotImplementedError

    def follower(self) -> "Follower":
        return Follower(self)

    def run(self, window: Samples) -> GraphOutputs:
        return self.follower().run(window)


class Follower:
    """Gives each window's outputs, and computes only what is new in one that follows another."""

    def __init__(self, backend: Backend) -> None:
        self._step, self._samples = backend.start(GraphOutputs._fields), backend.samples

    def run(self, window: Samples, follows: bool = False) -> GraphOutputs:
        if not follows:
            # The state remembers no more than a window, so hearing one through replaces it.
            earlier = window[: -self._samples]
            for hop in np.pad(earlier, (-len(earlier) % self._samples, 0)).reshape(
                -1, self._samples
            ):
                self._step(hop)
        outputs = self._step(window[-self._samples :])
        return GraphOutputs(*[output[0].astype(np.float64) for output in outputs])


def choose_backend(name: str | None) -> BackendName:
    """By default ONNX, unless only a TFLite runtime is installed."""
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
        from edgeuq.tflite_backend import TfliteBackend

        return TfliteBackend(graph)
    from edgeuq.onnx_backend import OnnxBackend

    return OnnxBackend(graph)
