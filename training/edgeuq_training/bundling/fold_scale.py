"""Putting a fold's network on the scale of the one that ships, so that thresholds carry over."""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from edgeuq.audio.read import Samples
from edgeuq_training.nn.network import Network

_ROUNDS = 3  # A score is not quite linear in its frames, so one correction falls a little short.
_AT_ONCE = 16


@torch.no_grad()
def on_scale_of(shipped: Network, fold: Network, windows: Sequence[Samples]) -> Network:
    """Copy `fold`, with the mean and spread of `shipped`'s scores and quality on these windows.

    A fold has no teacher and fewer steps, so its logits are narrower. No label is used.
    """
    fold, parts = copy.deepcopy(fold), torch.tensor(np.stack(windows)).split(_AT_ONCE)
    theirs, own = (
        torch.cat([net.encoder.frames(part) for part in parts]) for net in (shipped, fold)
    )
    wanted = shipped.heads(theirs)
    _match(fold.quality_head, fold.heads(own).quality, wanted.quality)
    for _ in range(_ROUNDS):
        _match(fold.frame_head, fold.heads(own).scores, wanted.scores)
    return fold


def _match(head: nn.Linear, outputs: Tensor, wanted: Tensor) -> None:
    (spread, mean), (wanted_spread, wanted_mean) = (
        torch.std_mean(values, dim=(0, 1)) for values in (outputs, wanted)
    )
    gain = wanted_spread / spread
    head.weight *= gain[:, None]
    head.bias.copy_((head.bias - mean) * gain + wanted_mean)
