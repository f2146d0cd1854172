"""Each method of the experiments as an int8 graph."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from edgeuq.audio.read import Samples
from edgeuq.numerics import Floats
from edgeuq_export.body import Precision
from edgeuq_export.drawing import draw
from edgeuq_export.graph import Graph
from edgeuq_export.onnx_file import to_onnx
from edgeuq_export.quantising import fit_grids
from edgeuq_export.rivals import draw_distance_alone, draw_ensemble
from edgeuq_export.weights import Weights
from edgeuq_training.checkpoint import Checkpoint
from edgeuq_training.extraction import weights_of

Drawing = Callable[[Precision], Graph]


def _weights(model: Checkpoint) -> Weights:
    return weights_of(model.network.for_export(power_steps=0), model.task)


def ours(model: Checkpoint) -> Drawing:
    return partial(draw, _weights(model))


def ensemble(
    models: Sequence[Checkpoint], temperature: float = 1.0, dropout: float = 0.0
) -> Drawing:
    members = [_weights(model) for model in models]
    return partial(draw_ensemble, members, temperature=temperature, dropout=dropout)


def distance_alone(model: Checkpoint, spreads: Floats) -> Drawing:
    return partial(draw_distance_alone, _weights(model), spreads)


def write_int8(drawing: Drawing, windows: Sequence[Samples], path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(to_onnx(drawing(Precision(fit_grids(drawing, windows)))))
