"""Running a bundle's graphs, on whichever runtime."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple, get_args

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.numerics import Floats

BackendName = Literal["onnx", "tflite"]
Step = Callable[[Samples], Sequence[np.ndarray]]  # its arrays are overwritten by the next step

BACKENDS: tuple[BackendName, ...] = get_args(BackendName)
INPUT_NAME = "waveform"
# A streaming graph's input state_1 is its output next_state_1 of the hop before.
STATE_PREFIX, NEXT_PREFIX = "state_", "next_"
# The quality outputs, in order. The first three are gates, and the rest
# mostly tell the person what to put right.
QUALITY = ("poor", "not_chest", "no_breathing", "rubbing", "voice", "dropouts")
CAUSES = QUALITY[2:]
POOR, NOT_CHEST, NO_BREATHING = 0, 1, 2


class GraphOutputs(NamedTuple):
    alpha: Floats  # (classes,), Dirichlet concentrations
    distances: Floats  # (classes,), squared, from the learned centroids
    frames: Floats  # (frames, findings), logits
    quality: Floats  # (quality outputs,), logits
    features: Floats  # (features,), pooled from the spectrum and every stage
    scores: Floats  # (findings,), the window's logits
    uncertainty: Floats  # (2,), aleatoric and epistemic


class Backend:
    """A back end runs one graph, of a whole window or of a hop. Threads may share it."""

    samples: int  # that a step takes

    def start(self, outputs: Sequence[str]) -> Step:
        """Return a function that runs one step, with a state and buffers of its own."""
        raise NotImplementedError

    def runner(self) -> "StreamingRunner":
        return StreamingRunner(self)

    def run(self, window: Samples) -> GraphOutputs:
        return self.runner().run(window)


class StreamingRunner:
    """A runner gives each window's outputs, computing only what is new since the last window."""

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
