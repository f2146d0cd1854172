"""Each method of the experiments as an int8 graph."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from edgeuq.audio.read import Samples
from edgeuq.numerics import Floats
from edgeuq_export.graph.baselines import build_ensemble, draw_distance_alone
from edgeuq_export.graph.build import build_graph
from edgeuq_export.graph.convolutions import Precision
from edgeuq_export.graph.ir import Graph
from edgeuq_export.quantise import fit_grids
from edgeuq_export.weights import Weights
from edgeuq_export.writers.onnx_file import to_onnx
from edgeuq_training.bundling.weights import weights_of
from edgeuq_training.nn.checkpoint import Checkpoint

Drawing = Callable[[Precision], Graph]


def _weights(model: Checkpoint) -> Weights:
    return weights_of(model.network.for_export(power_steps=0), model.task)


def ours(model: Checkpoint) -> Drawing:
    return partial(build_graph, _weights(model))


def ensemble(
    models: Sequence[Checkpoint], temperature: float = 1.0, dropout: float = 0.0
) -> Drawing:
    members = [_weights(model) for model in models]
    return partial(build_ensemble, members, temperature=temperature, dropout=dropout)


def distance_alone(model: Checkpoint, spreads: Floats) -> Drawing:
    return partial(draw_distance_alone, _weights(model), spreads)


def write_int8(drawing: Drawing, windows: Sequence[Samples], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(to_onnx(drawing(Precision(fit_grids(drawing, windows)))))
