"""The teachers' predictions for a recipe's first crops, made once and kept in the work folder."""

from collections.abc import Sequence

import torch
from numpy.random import Generator
from torch import Tensor

from edgeuq.schema import plain
from edgeuq_training import distributed
from edgeuq_training.augment.chest import tone
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.recorders import spoil
from edgeuq_training.config.recipe import Recipe, digest
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress
from edgeuq_training.sampling.crops import Change, Crops
from edgeuq_training.storage import load_stored, save_whole
from edgeuq_training.train.run import TrainingRun

_CHUNK = 200  # crops in a file, so that a stopped run loses little and more can be added
_AT_ONCE = 4


def teachers_logits(
    teachers: Sequence[Checkpoint], recipe: Recipe, crops: Crops, run: TrainingRun
) -> Tensor:
    """Average the teachers' logits for each frame, as (crops, frames, findings)."""
    logits = [_stored(teacher, recipe, crops, run) for teacher in teachers]
    return torch.stack(logits).mean(dim=0).to(run.device)


def unheard_changes(recipe: Recipe, rng: Generator) -> Change:
    """Add what no teacher hears: a recorder's faults, and tones.

    The student must say the same with a tone, or a teacher that a beep fools would pass that on.
    """
    spoils = recipe.sensor_kind == "microphone" and recipe.training.quality_weight

    def change(crop: Crop) -> None:
        if recipe.teachers and rng.random() < recipe.distillation.tone_share:
            tone(crop, rng)
        if spoils and rng.random() < recipe.augment.spoiled_share:
            spoil(crop, rng)

    return change


@torch.no_grad()
def _stored(teacher: Checkpoint, recipe: Recipe, crops: Crops, run: TrainingRun) -> Tensor:
    # The teacher's weights already depend on the data, the sources and the augmentation.
    key = digest(teacher.weights_sha256(), plain(teacher.recipe), recipe.training.windows_per_crop)
    folder, count = run.work / f"predictions-{key[:16]}", recipe.distillation.crops
    folder.mkdir(parents=True, exist_ok=True)
    paths = {first: folder / f"{first}.pt" for first in range(0, count, _CHUNK)}
    network = teacher.network.to(run.device).eval()
    own = list(paths.items())[distributed.rank() :: distributed.count()]
    for first, path in progress(own, f"storing what {teacher.recipe.name} predicts"):
        if not path.exists():
            waveforms = crops.batch(range(first, first + _CHUNK)).waveform.split(_AT_ONCE)
            save_whole(torch.cat([network(part).frames for part in waveforms]).cpu(), path)
    distributed.wait_for_all()
    return torch.cat([load_stored(path) for path in paths.values()])[:count]
