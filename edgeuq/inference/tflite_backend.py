"""A graph on LiteRT, or on the older tflite-runtime."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from importlib import import_module
from importlib.util import find_spec

import numpy as np

from edgeuq.audio.read import Samples
from edgeuq.errors import BundleError, EdgeUQError, install_hint
from edgeuq.inference.backend import INPUT_NAME, NEXT_PREFIX, STATE_PREFIX, Backend, Step

_REDIRECTING = threading.Lock()


@contextmanager
def _without_standard_error() -> Iterator[None]:
    """Silence standard error, where LiteRT announces its delegate and has no setting to stop it."""
    with _REDIRECTING, ExitStack() as stack:
        with suppress(OSError):  # a program may have closed it
            stack.callback(os.close, original := os.dup(2))
            stack.callback(os.close, nowhere := os.open(os.devnull, os.O_WRONLY))
            stack.callback(os.dup2, original, 2)
            os.dup2(nowhere, 2)
        yield


class TfliteBackend(Backend):
    def __init__(self, graph: bytes, xnnpack: bool = True) -> None:
        """Without `xnnpack` it runs the built-in int8 kernels, as tflite-runtime does."""
        package = next(filter(find_spec, ("ai_edge_litert", "tflite_runtime")), None)
        if not package:
            raise EdgeUQError(install_hint("ai-edge-litert", "the tflite back end", "litert"))
        if package == "tflite_runtime" and not np.__version__.startswith("1."):
            raise EdgeUQError(
                f"tflite-runtime is built for numpy 1, and fails with numpy {np.__version__}. "
                'Run `pip install "numpy<2"`, or `pip install ai-edge-litert`, which replaces it'
            )
        runtime = import_module(f"{package}.interpreter")
        kinds = runtime.OpResolverType
        kernels = kinds.AUTO if xnnpack else kinds.BUILTIN_WITHOUT_DEFAULT_DELEGATES
        try:
            self._interpreter = runtime.Interpreter(
                model_content=graph, num_threads=1, experimental_op_resolver_type=kernels
            )
            with _without_standard_error():
                self._interpreter.allocate_tensors()
        except (RuntimeError, ValueError) as error:
            raise BundleError(f"{package} cannot load the bundle's graph: {error}") from None
        ports = self._interpreter.get_input_details() + self._interpreter.get_output_details()
        self._ports = {port["name"]: port for port in ports}
        self._lock = threading.Lock()  # an interpreter has one set of tensors
        self.samples = int(self._ports[INPUT_NAME]["shape"][1])

    def start(self, outputs: Sequence[str]) -> Step:
        interpreter, ports = self._interpreter, self._ports
        states = [name for name in ports if name.startswith(STATE_PREFIX)]
        held = {n: np.zeros(ports[n]["shape"], ports[n]["dtype"]) for n in (*outputs, *states)}
        views = {name: interpreter.tensor(port["index"]) for name, port in ports.items()}
        sources = [(held[n], views[NEXT_PREFIX + n if n in states else n]) for n in held]
        results = [held[name] for name in outputs]

        def step(samples: Samples) -> Sequence[np.ndarray]:
            with self._lock:
                views[INPUT_NAME]()[0] = samples
                for name in states:
                    views[name]()[...] = held[name]
                interpreter.invoke()
                for array, view in sources:
                    array[...] = view()
            return results

        return step
