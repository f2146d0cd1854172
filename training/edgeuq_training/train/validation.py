"""The figures that each epoch prints. Nothing is chosen by them."""

from collections import Counter, defaultdict

import numpy as np
import torch
from torch import Tensor

from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.calibration.certify import auroc
from edgeuq.data.dataset import Dataset, Recording, patient_draw
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.nn.network import Network
from edgeuq_training.train.embeddings import frame_chances, likely_events, whole_strides

FALSE_PER_HOUR = 20
_LEAST_CHANCE = 0.3
_MOST_RECORDINGS = 400


class Validation:
    """It scores the validation patients or, where there are none, the nearest thing to them."""

    def __init__(self, dataset: Dataset, framing: Framing, own_name: str) -> None:
        self._task = dataset.task
        self.split = next(s for s in ("validation", "calibration", "train") if dataset.labelled(s))
        self._sources: dict[str, list[tuple[Recording, Samples]]] = defaultdict(list)
        for r in sorted(dataset.labelled(self.split), key=lambda r: patient_draw(r.id, 0)):
            if len(rows := self._sources[r.source or own_name]) < _MOST_RECORDINGS:
                rows.append((r, r.read_at(framing.sample_rate)))

    def aurocs(self, network: Network) -> dict[str, dict[str, float]]:
        """Rank each source's recordings, for any finding and for each one."""
        found = {}
        for source, rows in sorted(self._sources.items()):
            scores = np.array([recording_scores(network, s, self._task.counted) for _, s in rows])
            truth = np.array([[name in r.labels for name in self._task.findings] for r, _ in rows])
            columns = {"any": (truth.sum(axis=1) > 0, np.logaddexp(0, scores).sum(axis=1))}
            columns |= zip(self._task.findings, zip(truth.T, scores.T, strict=True), strict=True)
            found[source] = {
                name: auroc(has, score)
                for name, (has, score) in columns.items()
                if 0 < has.mean() < 1
            }
        return found

    def line(self, network: Network) -> str:
        sources = (
            f"{source} " + ", ".join(f"{name} {value:.3f}" for name, value in figures.items())
            for source, figures in self.aurocs(network).items()
        )
        line = f"{self.split} AUROC: {'; '.join(sources)}"
        if self._task.counted and (recalls := self.recalls(network)):
            found = ", ".join(f"{device} {share:.3f}" for device, share in recalls.items())
            line += f"; recall at {FALSE_PER_HOUR} false an hour: {found}"
        return line

    def recalls(self, network: Network) -> dict[str, float]:
        """Find each device's share of timed events that are likelier than nearly all false ones."""
        rows = [
            (
                r,
                likely_events(
                    frame_chances(network, samples), self._task, network.framing, _LEAST_CHANCE
                ),
            )
            for source in self._sources.values()
            for r, samples in source
        ]
        false = sorted(
            (e.confidence for r, found in rows if not r.labels for e in found), reverse=True
        )
        allowed = int(FALSE_PER_HOUR * sum(r.duration_s for r, _ in rows if not r.labels) / 3600)
        limit = false[allowed] if allowed < len(false) else 0
        matched, annotated = Counter[str](), Counter[str]()
        for r, found in rows:
            if truth := [event for event in r.events if event.label in r.labels]:
                annotated[r.device or "all"] += len(truth)
                matched[r.device or "all"] += count_matches(
                    truth, [e for e in found if e.confidence > limit]
                )
        return {device: matched[device] / count for device, count in sorted(annotated.items())}


@torch.no_grad()
def recording_scores(network: Network, samples: Samples, counted: bool) -> np.ndarray:
    """Score each finding in one pass and with no gate: by its likeliest frame, or its mean odds."""
    framing = network.framing
    samples = np.pad(samples, framing.pad_strides * framing.stride_samples)
    samples = np.pad(samples, (0, max(0, framing.window_samples - len(samples))))
    outputs = network.eval()(whole_strides(samples, framing).to(network.membership.device))
    # A matrix head is not fitted until the last epoch is over.
    windows = outputs.scores if network.matrix is None else network.window_scores(outputs.frames)
    scores: Tensor = windows[0].logsumexp(dim=0) - np.log(windows.shape[1])
    return (outputs.frames[0].amax(dim=0) if counted else scores).double().cpu().numpy()
