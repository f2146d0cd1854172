"""Runs a bundle's graph on one window."""

import os
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from edgeuq.audio import Samples
from edgeuq.errors import BundleError

Floats = NDArray[np.float64]

INPUT_NAME = "waveform"


class GraphOutputs(NamedTuple):
    alpha: Floats  # (classes,), Dirichlet concentrations
    distances: Floats  # (classes,), squared, from the learned centroids
    frames: Floats  # (frames, findings), logits
    quality: Floats  # (quality outputs,), logits
    features: Floats  # (features,), pooled from the spectrum and every stage


def disable_telemetry() -> None:
    """onnxruntime reports usage to its makers unless this is set before it starts."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")


class OnnxBackend:
    def __init__(self, graph: bytes) -> None:
        disable_telemetry()
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        # Otherwise an idle monitor keeps a core busy.
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        try:
            self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
        except Exception as error:  # onnxruntime's errors share no narrower base
            raise BundleError(f"onnxruntime cannot load the bundle's graph: {error}") from None

    def run(self, window: Samples) -> GraphOutputs:
        outputs = self._session.run(GraphOutputs._fields, {INPUT_NAME: window[None]})
        return GraphOutputs(*(output[0].astype(np.float64) for output in outputs))
