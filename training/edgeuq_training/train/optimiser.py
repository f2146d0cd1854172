"""One step of descent: the schedule, mixed precision, and the mean over torchrun's processes."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn

from edgeuq_training import distributed
from edgeuq_training.config.sections import TrainingSettings

_WARM_UP = 0.05
_MAX_GRADIENT_NORM = 5.0
_NEW_WEIGHTS_RATE = 10  # times that of weights which are only being fine-tuned


def choose_precision(name: str, device: torch.device) -> torch.dtype:
    if name != "auto":
        return getattr(torch, name)
    if device.type != "cuda":
        return torch.float32
    with torch.cuda.device(device):
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.bfloat16 if native else torch.float16


class Optimiser:
    """This is AdamW, with a warm-up and a cosine decay. What runs under `mixed` is in halves."""

    def __init__(
        self,
        model: nn.Module,
        settings: TrainingSettings,
        device: torch.device,
        new: Sequence[Tensor] = (),
    ) -> None:
        self._model, self._learning_rate = model, settings.learning_rate
        self._weights = [weight for weight in model.parameters() if weight.requires_grad]
        groups = ([w for w in self._weights if not any(w is other for other in new)], new)
        self._adam = torch.optim.AdamW(
            [{"params": group} for group in groups if group],
            weight_decay=settings.weight_decay,
            fused=device.type in ("cpu", "cuda"),
        )
        dtype = choose_precision(settings.precision, device)
        self.mixed = torch.autocast(device.type, dtype, enabled=dtype != torch.float32)
        self._scaler = torch.amp.GradScaler(device.type, enabled=dtype == torch.float16)
        distributed.copy_from_first(model)

    def step(self, loss: Tensor, progress: float) -> Tensor:
        """Descend, `progress` of the way through the run. Returns the loss over all processes."""
        rate = min(1, 0.05 + progress / _WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
        for group, factor in zip(self._adam.param_groups, (1, _NEW_WEIGHTS_RATE), strict=False):
            group["lr"] = self._learning_rate * rate * factor
        self._adam.zero_grad()
        self._scaler.scale(loss).backward()
        loss = loss.detach()
        # Before unscaling, so that an overflow on one rank makes all of them skip the step.
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        distributed.mean_over_ranks([loss, *gradients, *distributed.batch_statistics(self._model)])
        self._scaler.unscale_(self._adam)
        torch.nn.utils.clip_grad_norm_(self._weights, _MAX_GRADIENT_NORM)
        self._scaler.step(self._adam)
        self._scaler.update()
        return loss

    def state(self) -> dict[str, Any]:
        return {"optimiser": self._adam.state_dict(), "scaler": self._scaler.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        self._adam.load_state_dict(state["optimiser"])
        if state["scaler"]:
            self._scaler.load_state_dict(state["scaler"])
