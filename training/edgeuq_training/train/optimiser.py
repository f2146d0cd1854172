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
    """This is AdamW, with a warm-up and a cosine decay. What runs under `mixed` is in halves.

    The kernels of convolutions may instead take the orthogonal steps of Jordan et al., "Muon: An
    optimizer for hidden layers in neural networks" (2024).
    """

    def __init__(
        self,
        model: nn.Module,
        settings: TrainingSettings,
        device: torch.device,
        new: Sequence[Tensor] = (),
    ) -> None:
        self._model, self._learning_rate = model, settings.learning_rate
        self._weights = [weight for weight in model.parameters() if weight.requires_grad]
        kernels = [w for w in self._weights if settings.optimiser == "muon" and w.ndim == 4]
        # Muon takes only matrices, so it steps a flat view of each kernel.
        self._views = {kernel: kernel.detach().view(len(kernel), -1) for kernel in kernels}
        apart = {*kernels, *new}
        groups = ([w for w in self._weights if w not in apart], new)
        self._parts: dict[str, torch.optim.Optimizer] = {
            "optimiser": torch.optim.AdamW(
                [{"params": group} for group in groups if group],
                weight_decay=settings.weight_decay,
                fused=device.type in ("cpu", "cuda"),
            )
        }
        if kernels:
            self._parts["muon"] = torch.optim.Muon(
                self._views.values(),
                weight_decay=settings.weight_decay,
                adjust_lr_fn="match_rms_adamw",
            )
        dtype = choose_precision(settings.precision, device)
        self.mixed = torch.autocast(device.type, dtype, enabled=dtype != torch.float32)
        self._scaler = torch.amp.GradScaler(device.type, enabled=dtype == torch.float16)
        distributed.copy_from_first(model)

    def step(self, loss: Tensor, progress: float) -> Tensor:
        """Descend, `progress` of the way through the run. Returns the loss over all processes."""
        rate = min(1, 0.05 + progress / _WARM_UP) * (1 + math.cos(math.pi * progress)) / 2
        for part in self._parts.values():
            for group, factor in zip(part.param_groups, (1, _NEW_WEIGHTS_RATE), strict=False):
                group["lr"] = self._learning_rate * rate * factor
        self._model.zero_grad()
        self._scaler.scale(loss).backward()
        loss = loss.detach()
        # Before unscaling, so that an overflow on one rank makes all of them skip the step.
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        distributed.mean_over_ranks([loss, *gradients, *distributed.batch_statistics(self._model)])
        for kernel, view in self._views.items():
            view.grad = None if kernel.grad is None else kernel.grad.view_as(view)
        for part in self._parts.values():
            self._scaler.unscale_(part)
        torch.nn.utils.clip_grad_norm_(self._weights, _MAX_GRADIENT_NORM)
        for part in self._parts.values():
            self._scaler.step(part)
        self._scaler.update()
        return loss

    def state(self) -> dict[str, Any]:
        parts = {name: part.state_dict() for name, part in self._parts.items()}
        return parts | {"scaler": self._scaler.state_dict()}

    def restore(self, state: dict[str, Any]) -> None:
        for name, part in self._parts.items():
            part.load_state_dict(state[name])
        if state["scaler"]:
            self._scaler.load_state_dict(state["scaler"])
