"""One step of descent: mixed precision, the schedule, reduction over ranks and weight averaging."""

import math
from typing import Any

import torch
from torch import Tensor

from edgeuq_training import distributed
from edgeuq_training.config.sections import TrainingSettings
from edgeuq_training.nn.network import Network
from edgeuq_training.train.batches import Batch
from edgeuq_training.train.objective import Objective

_WARM_UP = 0.05
_MAX_GRADIENT_NORM = 5.0


def choose_precision(name: str, device: torch.device) -> torch.dtype:
    if name != "auto":
        return getattr(torch, name)
    if device.type != "cuda":
        return torch.float32
    native = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float16


class Optimiser:
    def __init__(
        self,
        network: Network,
        objective: Objective,
        settings: TrainingSettings,
        device: torch.device,
    ) -> None:
        self._network, self._objective, self._settings = network, objective.to(device), settings
        self._weights = [
            p for p in (*network.parameters(), *objective.parameters()) if p.requires_grad
        ]
        self._optimiser = torch.optim.AdamW(
            self._weights, weight_decay=settings.weight_decay, fused=device.type in ("cpu", "cuda")
        )
        dtype = choose_precision(settings.precision, device)
        self._mixed = torch.autocast(device.type, dtype, enabled=dtype != torch.float32)
        self._scaler = torch.amp.GradScaler(device.type, enabled=dtype == torch.float16)
        self._average: dict[str, Tensor] = {}
        self._averaged_steps = 0

    def step(self, batch: Batch, progress: float) -> Tensor:
        along = self._objective.schedule(progress)
        rate = min(1, 0.05 + along / _WARM_UP) * (1 + math.cos(math.pi * along)) / 2
        self._optimiser.param_groups[0]["lr"] = self._settings.learning_rate * rate
        loss = self._objective(self._network, batch, progress, self._mixed)
        self._optimiser.zero_grad()
        self._scaler.scale(loss).backward()
        loss = loss.detach()
        # Before unscaling, so that an overflow on one rank makes all of them skip the step.
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        distributed.mean_over_ranks(
            [loss, *gradients, *distributed.batch_statistics(self._network)]
        )
        self._scaler.unscale_(self._optimiser)
        torch.nn.utils.clip_grad_norm_(self._weights, _MAX_GRADIENT_NORM)
        self._scaler.step(self._optimiser)
        self._scaler.update()
        return loss

    def add_to_average(self) -> None:
        """Add the weights to their average, with their statistics and centroids."""
        self._averaged_steps += 1
        for name, value in self._network.state_dict().items():
            if value.is_floating_point() and not name.endswith("direction"):
                average = self._average.setdefault(name, value.clone())
                average.lerp_(value, 1 / self._averaged_steps)

    def take_average(self) -> None:
        self._network.load_state_dict(self._average, strict=False)

    def state(self) -> dict[str, Any]:
        return {
            "objective": self._objective.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "scaler": self._scaler.state_dict(),
            "average": self._average,
            "averaged_steps": self._averaged_steps,
        }

    def restore(self, state: dict[str, Any]) -> None:
        self._objective.load_state_dict(state["objective"])
        self._optimiser.load_state_dict(state["optimiser"])
        if state["scaler"]:
            self._scaler.load_state_dict(state["scaler"])
        device = self._weights[0].device
        self._average = {name: value.to(device) for name, value in state["average"].items()}
        self._averaged_steps = state["averaged_steps"]
