"""What a model says about each window of many clips."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
import torch

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.inference.backend import GraphOutputs
from edgeuq.inference.runtimes import open_graph
from edgeuq.numerics import Floats
from edgeuq_training.nn.encoders.small import SmallEncoder
from edgeuq_training.nn.network import Network
from edgeuq_training.train.embeddings import recording_frames, whole_strides


class Trace(NamedTuple):
    """A trace's windows are a hop apart.

    Those of all clips follow one another, as do their frames.
    """

    alpha: Floats  # (windows, classes)
    scores: Floats  # (windows, findings), logits
    distances: Floats  # (windows, classes)
    embeddings: Floats  # (windows, width), or (windows, 0) from a graph
    features: Floats  # (windows, features), or (windows, 0) where they were not asked for
    frames: Floats  # (frames, findings)
    window_counts: np.ndarray  # (clips,)
    frame_counts: np.ndarray  # (clips,)

    def by_clip(self, values: np.ndarray) -> list[np.ndarray]:
        """Split anything that has a row for each window."""
        return np.split(values, self.window_counts.cumsum()[:-1])

    def clip_means(self, values: np.ndarray) -> Floats:
        return np.array([rows.mean() for rows in self.by_clip(values)])

    def clip_frames(self) -> list[Floats]:
        return np.split(self.frames, self.frame_counts.cumsum()[:-1])


def _joined(clips: Sequence[Sequence[np.ndarray]]) -> Trace:
    columns = [np.concatenate(column) for column in zip(*clips, strict=True)]
    counts = [np.array([len(clip[column]) for clip in clips]) for column in (0, -1)]
    return Trace._make([*columns, *counts])


@torch.no_grad()
def trace_network(network: Network, clips: Iterable[Samples], features: bool) -> Trace:
    """Run a network over clips.

    The features are pooled within each window, which takes a pass over each.
    """
    framing, rows = network.framing, []
    for samples in clips:
        frames = recording_frames(network, samples)
        logits, scores, alpha, distances, _, embeddings = (o[0] for o in network.heads(frames))
        pooled = embeddings[:, :0]
        if features and isinstance(network.encoder, SmallEncoder):
            _, pooled = network.encoder.describe(_windows(samples, framing).to(frames.device))
        rows.append(
            [t.cpu().numpy() for t in (alpha, scores, distances, embeddings, pooled, logits)]
        )
    return _joined(rows)


def trace_graph(graph: bytes, framing: Framing, clips: Iterable[Samples]) -> Trace:
    backend, rows = open_graph(graph).runner(), []
    for samples in clips:
        each = [backend.run(window) for window in _windows(samples, framing).numpy()]
        alpha, distances, logits, _, features, scores, _ = GraphOutputs(
            *map(np.stack, zip(*each, strict=True))
        )
        whole = whole_strides(samples, framing).numpy()[0]
        frames = np.zeros((framing.frames_in(len(whole)), logits.shape[2]))
        frames[-framing.window_frames :] = backend.run(whole[-framing.window_samples :]).frames
        for index, window in enumerate(logits):
            frames[index * framing.hop_frames :][: framing.window_frames] = window
        rows.append([alpha, scores, distances, alpha[:, :0], features, frames])
    return _joined(rows)


def _windows(samples: Samples, framing: Framing) -> torch.Tensor:
    return torch.from_numpy(samples).unfold(0, framing.window_samples, framing.hop_samples)
