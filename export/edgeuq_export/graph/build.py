"""A whole model as a graph: for a window, or for one hop of a stream."""

from edgeuq.inference.backend import INPUT_NAME
from edgeuq_export.graph import heads
from edgeuq_export.graph.convolutions import Precision, stages_of
from edgeuq_export.graph.front_end import Spectra, spectra
from edgeuq_export.graph.ir import Graph
from edgeuq_export.weights import Weights


def build_graph(weights: Weights, precision: Precision, streaming: bool = False) -> Graph:
    graph, own = Graph(), weights.heads
    image, shape = draw_front_end(graph, weights, precision, streaming)
    stages = stages_of(image, weights.stages, precision)
    frames = heads.frames_of(stages[-1])
    embedding, logits = heads.pooled(frames), frames.dense(*own.frames)
    scores, alpha = heads.classified(embedding, logits, own)
    outputs = {
        "alpha": alpha,
        "distances": heads.distances_of(embedding, own),
        "frames": logits.reshape(1, *logits.shape),
        "quality": embedding.dense(*own.quality),
        "features": heads.features_of(shape, stages, embedding),
        "scores": scores,
        "uncertainty": heads.uncertainty_of(alpha),
    }
    graph.outputs = outputs | graph.outputs
    return graph


def draw_front_end(
    graph: Graph, weights: Weights, precision: Precision, streaming: bool
) -> Spectra:
    """Add the front end, from the graph's input to the input of the convolutions."""
    framing = weights.framing
    samples = framing.hop_samples if streaming else framing.window_samples
    image, shape = spectra(
        graph.input(INPUT_NAME, (1, samples)), framing.window_samples, weights.front_end
    )
    return Spectra(image._replace(tensor=precision.quantised(image.tensor)), shape)
