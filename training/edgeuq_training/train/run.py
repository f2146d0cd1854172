"""What a run learns from, and the folder where it keeps what can be made again."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import torch

from edgeuq.data.dataset import Dataset


@dataclass(frozen=True)
class TrainingRun:
    manifest: Dataset
    other_sound: Mapping[str, Sequence[Path]]
    work: Path
    device: torch.device

    @cached_property
    def identity(self) -> tuple[str, tuple[str, ...]]:
        """Give the data's hash, and the sets of other sound."""
        return self.manifest.sha256(), tuple(self.other_sound)
