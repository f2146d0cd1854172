"""What one pass is compared with, as graphs: plain classifiers, ensembles and dropout."""

from collections.abc import Sequence

import numpy as np

from edgeuq_export.graph import heads
from edgeuq_export.graph.build import build_graph, draw_front_end
from edgeuq_export.graph.convolutions import Precision, stages_of
from edgeuq_export.graph.ir import Graph, joined
from edgeuq_export.graph.streaming import Series
from edgeuq_export.weights import Weights


def build_ensemble(
    members: Sequence[Weights],
    precision: Precision,
    temperature: float = 1.0,
    dropout: float = 0.0,
    streaming: bool = False,
) -> Graph:
    """Build an ensemble whose members share a front end.

    Monte Carlo dropout is one member many times over.

    It gives the mean `probabilities`, `frames` and `quality`, and of several their `variance`.
    """
    graph, each = Graph(), []
    spectrum = draw_front_end(graph, members[0], precision, streaming).discounted
    (first,) = stages_of(spectrum, members[0].stages[:1], precision) if dropout else [spectrum]
    for member in members:
        image = first
        for stage in member.stages[bool(dropout) :]:
            (image,) = stages_of(_dropped(image, dropout, precision), [stage], precision)
        frames, own = heads.frames_of(image), member.heads
        embedding = heads.pooled(frames)
        logits = frames.dense(*own.frames)
        _, alpha = heads.classified(embedding, logits, own)
        chances = (
            alpha / alpha.sum(1) if temperature == 1 else (alpha.log() / temperature).softmax()
        )
        found = logits.sigmoid().reshape(1, -1)
        each.append((chances, found, embedding.dense(*own.quality)))
    names = ("probabilities", "frames", "quality")
    columns = dict(zip(names, (joined(c, 0) for c in zip(*each, strict=True)), strict=True))
    graph.outputs = {name: column.mean(0) for name, column in columns.items()} | graph.outputs
    if len(members) > 1:
        offsets = columns["probabilities"] - graph.outputs["probabilities"]
        graph.outputs["variance"] = offsets.square().mean(0)
    return graph


def draw_distance_alone(weights: Weights, spreads: np.ndarray, precision: Precision) -> Graph:
    """Build a graph whose probabilities are a softmax of the distances, as in the audio paper."""
    graph = build_graph(weights, precision)
    kept = {name: graph.outputs[name] for name in ("distances", "frames", "quality")}
    graph.outputs = {"probabilities": ((kept["distances"] / spreads).sqrt() * -1).softmax(), **kept}
    return graph


def _dropped(image: Series, share: float, precision: Precision) -> Series:
    if not share:
        return image
    values = image.tensor.in_float()
    draws = values.graph.add("uniform", [], values.shape)
    kept = ((draws - share) * 1e9).at_least(0).at_most(1 / (1 - share))
    return image._replace(tensor=precision.quantised(values * kept))
