"""The rivals as graphs, so that what each costs can be measured."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from edgeuq.audio import Samples
from edgeuq.backend import Floats, OnnxBackend
from edgeuq_export.onnx_graph import quantise, to_onnx
from edgeuq_export.parity import FLOAT_LIMITS, check_parity
from edgeuq_training.checkpoint import Checkpoint
from edgeuq_training.encoders.small import frames_of, keep_dropping
from edgeuq_training.heads import as_alpha, mean_of
from edgeuq_training.network import Network, Outputs, pool

_TIMED_RUNS = 300


class _Bodies(nn.ModuleList):
    def forward(self, spectrum: Tensor) -> list[Tensor]:
        return [frames_of(body(spectrum)) for body in self]


class Rival(nn.Module):
    """One front end for all members. `passes` runs each that often, with its dropout on.

    It has a bundle's outputs. `distances` holds the variance of each class's probability over
    the members, and `features` their mean embedding.
    """

    def __init__(
        self, models: Sequence[Checkpoint], passes: int = 1, temperature: float = 1.0
    ) -> None:
        super().__init__()
        networks: list[Any] = [model.network.for_export(power_steps=0) for model in models]
        self.front_end, self.framing = networks[0].encoder.front_end, networks[0].framing
        self.body = _Bodies(network.encoder.body for network in networks)
        self.heads = nn.ModuleList(
            nn.ModuleList([n.classifier, n.frame_head, n.quality_head]) for n in networks
        )
        self.passes, self.temperature = passes, temperature
        if passes > 1:
            keep_dropping(self)
        self.eval()

    def forward(self, waveform: Tensor) -> Outputs:
        spectrum = self.front_end(waveform).discounted.expand(self.passes, -1, -1, -1)
        each = []
        heads: Any
        for frames, heads in zip(self.body(spectrum), self.heads, strict=True):
            embedding = pool(frames)
            chances = mean_of(heads[0](embedding))
            if self.temperature != 1:
                chances = (chances.log() / self.temperature).softmax(dim=1)
            each.append((chances, heads[1](frames).sigmoid(), heads[2](embedding), embedding))
        columns = [torch.cat(column) for column in zip(*each, strict=True)]
        mean, found, quality, embedding = (column.mean(dim=0, keepdim=True) for column in columns)
        variance = (columns[0] - mean).square().mean(dim=0, keepdim=True) + 1e-6
        logits = ((found + 1e-7) / (1 + 1e-7 - found)).log()
        return Outputs(as_alpha(mean), variance, logits, quality, embedding)


class DistanceAlone(nn.Module):
    """The paper's rule: `alpha` is a softmax of the distances."""

    spreads: Tensor

    def __init__(self, model: Checkpoint, spreads: Floats) -> None:
        super().__init__()
        self.network = model.network.for_export(power_steps=0)
        self.framing = self.network.framing
        self.register_buffer("spreads", torch.tensor(spreads).float())
        self.eval()

    def forward(self, waveform: Tensor) -> Outputs:
        outputs = self.network(waveform)
        chances = (-(outputs.distances / self.spreads).sqrt()).softmax(dim=1)
        return outputs._replace(alpha=as_alpha(chances))


Exportable = Rival | DistanceAlone | Network
_BODIES = {Rival: "body", DistanceAlone: "network.encoder.body", Network: "encoder.body"}


def export_int8(module: Exportable, windows: Sequence[Samples], path: Path) -> dict[str, Any]:
    """Write the graph, and give its size. A graph that draws at random cannot be held to torch."""
    reference = to_onnx(module, module.framing.window_samples, _BODIES[type(module)])
    if not (isinstance(module, Rival) and module.passes > 1):
        check_parity(module, reference, windows[:8], FLOAT_LIMITS)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(quantise(reference, windows))
    return {"parameters": sum(p.numel() for p in module.parameters()), "bytes": path.stat().st_size}


def latencies_ms(paths: Sequence[Path], window: Samples) -> list[float]:
    """Medians on one thread. The graphs take turns, so that a busy moment slows them alike."""
    backends = [OnnxBackend(path.read_bytes()) for path in paths]
    times_s = np.zeros((_TIMED_RUNS, len(backends)))
    for row in times_s:
        for column, backend in enumerate(backends):
            backend.run(window)  # brings it back into the caches
            started_s = time.perf_counter()
            backend.run(window)
            row[column] = time.perf_counter() - started_s
    return (np.median(times_s, axis=0) * 1000).round(2).tolist()
