"""Our graph and its rivals'. All but the bundle's own are drawn here, with random weights."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from itertools import repeat
from math import prod

import numpy as np

from edgeuq.audio.synth import chest
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.inference.backend import BackendName, GraphOutputs
from edgeuq.inference.runtimes import open_graph
from edgeuq_export.graph.baselines import build_ensemble
from edgeuq_export.graph.build import build_graph
from edgeuq_export.graph.convolutions import Precision
from edgeuq_export.graph.ir import Graph, QuantParams
from edgeuq_export.weights import Weights, random_weights

OURS, SOFTMAX, DROPOUT, FIVE, FIFTEEN = (
    "Ours",
    "Softmax",
    "MC dropout",
    "Ensemble of 5",
    "Ensemble of 15",
)
MEMBERS = {OURS: 1, SOFTMAX: 1, DROPOUT: 1, FIVE: 5, FIFTEEN: 15}
_DROPOUT_PASSES, _DROPOUT = 10, 0.1
_GRID = QuantParams(0.05, 128)


@dataclass(frozen=True)
class Contender:
    method: str
    runtime: BackendName
    precision: str  # int8 or float
    form: str  # window, or the hop of a stream

    def __str__(self) -> str:
        return "-".join(vars(self).values()).lower().replace(" ", "-")

    def is_shipped(self) -> bool:
        return self.method == OURS and self.precision == "int8"

    def graph(self, bundle: Bundle) -> Graph:
        precision = Precision(repeat(_GRID) if self.precision == "int8" else None)
        streaming, members = self.form == "hop", self._members(bundle)
        if self.method == OURS:
            return build_graph(members[0], precision, streaming)
        if self.method == DROPOUT:
            return build_ensemble(members * _DROPOUT_PASSES, precision, dropout=_DROPOUT)
        return build_ensemble(members, precision, streaming=streaming)

    def file(self, bundle: Bundle) -> bytes:
        """Raises ModuleNotFoundError without the package that writes it."""
        if self.is_shipped():
            kind = "stream" if self.form == "hop" else "model"
            return bundle.graphs[graph_file(self.runtime, kind)]
        writer = import_module(f"edgeuq_export.writers.{self.runtime}_file")
        return getattr(writer, f"to_{self.runtime}")(self.graph(bundle))

    def outputs(self) -> tuple[str, ...]:
        if self.method == OURS:
            return GraphOutputs._fields
        return ("probabilities", "frames", "quality", "variance")[: 3 + (self.method != SOFTMAX)]

    def start(self, bundle: Bundle, file: bytes) -> Callable[[], object]:
        """One pass. Ours includes the distance that the runtime works out after the graph."""
        backend, rate = open_graph(file, self.runtime), bundle.spec.framing.sample_rate
        sound = chest(backend.samples / rate + 1, rate, seed=0)[: backend.samples]
        step = partial(backend.start(self.outputs()), sound)

        def with_distance() -> float:
            outputs = GraphOutputs(*step())
            return bundle.familiarity.unfamiliarity(outputs.features[0], outputs.distances[0])

        return with_distance if self.method == OURS else step

    def parameters(self, bundle: Bundle) -> int:
        """All that is learned, after folding the norms. Ours includes the familiarity's arrays."""
        weights = self._members(bundle)[0]
        heads = [weights.heads.frames, weights.heads.classes, weights.heads.quality]
        arrays = [a for stage in weights.stages for c in stage for a in (c.kernel, c.bias)]
        arrays += [array for head in heads for array in head]
        if self.method == OURS:
            arrays += [*weights.heads.distances, *vars(bundle.familiarity).values()]
        return MEMBERS[self.method] * sum(map(np.size, arrays))

    def _members(self, bundle: Bundle) -> list[Weights]:
        seeds = range(MEMBERS[self.method])
        return [random_weights(bundle.spec, seed, softmax=self.method != OURS) for seed in seeds]


def contenders(runtimes: Iterable[BackendName]) -> list[Contender]:
    """Dropout draws anew for each window, so it has no stream."""
    return [
        Contender(method, runtime, precision, form)
        for runtime in runtimes
        for precision in ("int8", "float")
        for form, methods in (("window", MEMBERS), ("hop", (OURS, SOFTMAX, FIVE)))
        for method in methods
    ]


def multiply_adds(graph: Graph) -> int:
    """Of the convolutions and matrix products."""
    total = 0
    for kind, inputs, output, options in graph.used_nodes():
        if kind == "convolution":
            total += prod(output.shape) * options["layer"].kernel[0].size
        elif kind in ("dense", "product"):
            total += prod(output.shape) * inputs[0].shape[1]
    return total
