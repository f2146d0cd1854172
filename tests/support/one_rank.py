"""Run by torchrun: trains, and writes what this rank held after each step."""

import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path

import torch

from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.cli import options
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.nn.heads import MahalanobisHead
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.train import loop
from edgeuq_training.train.optimiser import Optimiser

folder, data = map(Path, sys.argv[1:])
seen = {"states": [], "crops": []}
step, batch = Optimiser.step, Crops.batch


def digest(tensors):
    return hashlib.sha256(b"".join(t.numpy().tobytes() for t in tensors)).hexdigest()


def watched_step(optimiser, loss, progress):
    loss = step(optimiser, loss, progress)
    seen["states"].append(digest(optimiser._model.state_dict().values()))
    return loss


def watched_batch(crops, numbers, change=None):
    made = batch(crops, numbers, change)
    if not isinstance(numbers, range):  # A range is for the teachers' predictions.
        seen["crops"].append(digest([made.waveform]))
    return made


Optimiser.step, Crops.batch = watched_step, watched_batch
recipe = read_recipe(str(folder / "r.toml"))
material = options.material_for(
    recipe, options.manifest_for(recipe, data, "test"), folder / "work", "cpu"
)
material = replace(material, other_sound={})
with distributed.process_group(material.device):
    seen["final"] = loop.train(recipe, material, folder / "out.pt").weights_sha256()
    # The first rank has no window of the second class.
    torch.manual_seed(0)
    head, points = MahalanobisHead(8, 2, 4), torch.randn(6, 8)
    mine = slice(3 * distributed.rank(), 3 * distributed.rank() + 3)
    head.update_centroids(points[mine], torch.tensor([0, 0, 0, 0, 1, 1])[mine])
    seen["distances"] = head(points).tolist()
    # Only the second rank has windows of the class that has no evidence.
    evidence = torch.full((20, 4), torch.nan)
    evidence[:, distributed.rank()] = 1 - distributed.rank()
    try:
        loop.require_evidence(evidence, material.manifest.task)
    except DataError as error:
        seen["error"] = str(error)
    (folder / f"{distributed.rank()}.json").write_text(json.dumps(seen))
