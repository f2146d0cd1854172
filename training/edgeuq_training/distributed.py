"""Data-parallel training under torchrun. With one process, all of this does nothing."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import TypeVar

import torch
from torch import Tensor, distributed, nn

from edgeuq.errors import DataError

T = TypeVar("T")

_PATIENCE = timedelta(hours=2)  # a rank may wait while another stores predictions


def choose_device(name: str | None) -> torch.device:
    """Choose a torch device.

    Under torchrun, plain `cuda` is the GPU of this rank's number on its machine.
    """
    name = name or ("cuda" if torch.cuda.is_available() else "cpu")
    try:
        device = torch.device(name)
        if device.type == "cuda" and device.index is None:
            device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", "0")))
        torch.zeros(1, device=device)
    except (AssertionError, RuntimeError) as error:
        cause = str(error).splitlines()[0]
        raise DataError(f"cannot train on {name!r} ({cause}): try --device cpu") from None
    return device


@contextmanager
def process_group(device: torch.device) -> Iterator[bool]:
    """Join the processes that torchrun started, if it did. Yields whether this is the first."""
    if int(os.environ.get("WORLD_SIZE", "1")) == 1:
        yield True
        return
    if device.type == "cuda":
        torch.cuda.set_device(device)
    distributed.init_process_group("nccl" if device.type == "cuda" else "gloo", timeout=_PATIENCE)
    try:
        yield rank() == 0
    finally:
        distributed.destroy_process_group()


def rank() -> int:
    return distributed.get_rank() if distributed.is_initialized() else 0


def count() -> int:
    return distributed.get_world_size() if distributed.is_initialized() else 1


def wait_for_all() -> None:
    if count() > 1:
        distributed.barrier()


@torch.no_grad()
def mean_over_ranks(tensors: Sequence[Tensor]) -> None:
    """Average tensors over the ranks, in place and in one exchange."""
    if count() == 1 or not tensors:
        return
    flat = torch.cat([tensor.flatten() for tensor in tensors])
    distributed.all_reduce(flat)
    parts = (flat / count()).split([tensor.numel() for tensor in tensors])
    for tensor, part in zip(tensors, parts, strict=True):
        tensor.copy_(part.reshape(tensor.shape))


def batch_statistics(module: nn.Module) -> list[Tensor]:
    names = ("running_mean", "running_var")
    return [buffer for name, buffer in module.named_buffers() if name.endswith(names)]


def gathered(value: T) -> list[T]:
    """List every rank's value."""
    values = [value] * count()
    if count() > 1:
        distributed.all_gather_object(values, value)
    return values


def check_agreement(value: object, what: str) -> None:
    if any(other != value for other in gathered(value)):
        raise DataError(f"the ranks do not agree on {what}")


def copy_from_first(module: nn.Module) -> None:
    """Copy the first rank's weights, since GPU kernels may round differently from rank to rank."""
    if count() > 1:
        for tensor in module.state_dict().values():
            copy = tensor.contiguous()
            distributed.broadcast(copy, 0)
            tensor.copy_(copy)
