"""Eight small workers, which all read the encoder's frames of distorted sound."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from edgeuq.audio.framing import Framing
from edgeuq_training import distributed
from edgeuq_training.config.sections import TrainingSettings
from edgeuq_training.nn.network import Network
from edgeuq_training.progress import progress
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.train.optimiser import Optimiser
from edgeuq_training.train.pretraining.descriptions import Descriptions
from edgeuq_training.train.pretraining.distortions import distort
from edgeuq_training.train.run import seeded

_HIDDEN = 256


def pretrain(network: Network, crops: Crops, settings: TrainingSettings) -> None:
    """Train the encoder with no labels, by PASE+'s method."""
    seeded(settings.seed)
    workers = SelfSupervised(network.framing, network.settings.width).to(crops.device)
    optimiser = Optimiser(nn.ModuleList([network, workers]), settings, crops.device)
    rng, size = (
        seeded(settings.seed, distributed.rank()),
        settings.batch_size // distributed.count(),
    )
    steps = settings.pretrain_epochs * settings.steps_per_epoch
    for step in progress(range(steps), "pretraining"):
        batch = crops.batch(rng.integers(2**62, size=size))
        losses = workers.losses(network, batch.waveform, optimiser.mixed)
        optimiser.step(torch.stack(list(losses.values())).mean(), step / steps)


def _worker(inputs: int, outputs: int) -> nn.Sequential:
    """Make a worker, which is small so that the work falls to the encoder."""
    return nn.Sequential(nn.Linear(inputs, _HIDDEN), nn.PReLU(), nn.Linear(_HIDDEN, outputs))


class SelfSupervised(nn.Module):
    """Six workers regress. Two tell whether frames, or means of frames, are of one crop."""

    def __init__(self, framing: Framing, width: int) -> None:
        super().__init__()
        self.descriptions = Descriptions(framing)
        shapes = self.descriptions(torch.zeros(1, framing.window_samples))
        self.regressors = nn.ModuleDict(
            {name: _worker(width, values.shape[2]) for name, values in shapes.items()}
        )
        self.contrasts = nn.ModuleDict(
            {name: _worker(2 * width, 1) for name in ("local", "global")}
        )

    def losses(self, network: Network, clean: Tensor, mixed: torch.autocast) -> dict[str, Tensor]:
        encoder = network.train().encoder
        with torch.no_grad():
            wanted = self.descriptions(clean)
            prepared = encoder.prepare(distort(clean, network.framing.sample_rate))
        with mixed:
            frames = encoder(prepared, clean.shape[1]).float()
        losses = {}
        for name, worker in self.regressors.items():
            spread, mean = torch.std_mean(wanted[name], dim=(0, 1))
            error = functional.l1_loss if name == "waveform" else functional.mse_loss
            losses[name] = error(worker(frames), (wanted[name] - mean) / (spread + 1e-6))
        half = frames.shape[1] // 2
        early, late = frames[:, :half], frames[:, -half:]
        shuffled = late[:, torch.randperm(half, device=frames.device)]
        losses["local"] = self._contrast("local", early, shuffled)
        losses["global"] = self._contrast("global", early.mean(dim=1), late.mean(dim=1))
        return losses

    def _contrast(self, name: str, anchor: Tensor, same: Tensor) -> Tensor:
        together, apart = (
            self.contrasts[name](torch.cat([anchor, other], dim=-1))
            for other in (same, same.roll(1, dims=0))
        )
        return (functional.softplus(-together).mean() + functional.softplus(apart).mean()) / 2
