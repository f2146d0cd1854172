"""A graph on onnxruntime."""

import os
from collections.abc import Sequence
from itertools import cycle
from typing import Any

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.errors import BundleError, EdgeUQError
from edgeuq.inference.backend import INPUT_NAME, NEXT_PREFIX, STATE_PREFIX, Backend, Step

_TYPES = {"tensor(float)": np.float32, "tensor(uint8)": np.uint8}


def onnx_session(graph: bytes) -> Any:
    # onnxruntime reports usage to its makers unless this is set before it starts.
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    try:
        import onnxruntime
    except ModuleNotFoundError:
        raise EdgeUQError("the onnx back end needs onnxruntime: pip install onnxruntime") from None

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    # Otherwise an idle monitor keeps a core busy.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        return onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])
    except Exception as error:  # onnxruntime's errors share no narrower base
        raise BundleError(f"onnxruntime cannot load the bundle's graph: {error}") from None


class OnnxBackend(Backend):
    def __init__(self, graph: bytes) -> None:
        self._session = session = onnx_session(graph)
        self._kinds = {
            port.name: (port.shape, _TYPES[port.type])
            for port in (*session.get_inputs(), *session.get_outputs())
        }
        self.samples = self._kinds[INPUT_NAME][0][1]

    def start(self, outputs: Sequence[str]) -> Step:
        """Return a function that runs one step.

        Two sets of states take turns as input and output, so none is copied or allocated.
        """
        arrays = {name: np.zeros(*kind) for name, kind in self._kinds.items()}
        states = [name for name in arrays if name.startswith(STATE_PREFIX)]
        bindings = []
        for read, written in (("", NEXT_PREFIX), (NEXT_PREFIX, "")):
            binding = self._session.io_binding()
            for bind, pairs in (
                (binding.bind_input, [(INPUT_NAME, INPUT_NAME), *((s, read + s) for s in states)]),
                (binding.bind_output, [(name, name) for name in outputs]),
                (binding.bind_output, [(NEXT_PREFIX + s, written + s) for s in states]),
            ):
                for name, holder in pairs:
                    array = arrays[holder]
                    bind(name, "cpu", 0, array.dtype.type, array.shape, array.ctypes.data)
            bindings.append(binding)
        turns, results = cycle(bindings), [arrays[name] for name in outputs]

        def step(samples: Samples) -> Sequence[np.ndarray]:
            arrays[INPUT_NAME][0] = samples  # naming `arrays` here keeps the bound memory alive
            self._session.run_with_iobinding(next(turns))
            return results

        return step
