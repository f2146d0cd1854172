"""Run by torchrun: trains, and writes what this rank held after each step."""

import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path

import torch

from edgeuq_training import options, ranks, trainer
from edgeuq_training.heads import MahalanobisHead
from edgeuq_training.optimising import Descent
from edgeuq_training.recipe import read_recipe

folder, data = map(Path, sys.argv[1:])
seen = {"states": [], "crops": []}
step = Descent.step


def digest(tensors):
    return hashlib.sha256(b"".join(t.numpy().tobytes() for t in tensors)).hexdigest()


def watched(descent, batch, progress):
    loss = step(descent, batch, progress)
    seen["states"].append(digest(descent._network.state_dict().values()))
    seen["crops"].append(digest([batch.crops.waveform]))
    return loss


Descent.step = watched
recipe = read_recipe(str(folder / "r.toml"))
material = options.material_for(
    recipe, options.manifest_for(recipe, data, "test"), folder / "work", "cpu"
)
material = replace(material, other_sound={})
with ranks.joined(material.device):
    seen["final"] = trainer.train(recipe, material, folder / "out.pt").weights_sha256()
    # The first rank has no window of the second class.
    torch.manual_seed(0)
    head, points = MahalanobisHead(8, 2, 4), torch.randn(6, 8)
    mine = slice(3 * ranks.rank(), 3 * ranks.rank() + 3)
    head.update_centroids(points[mine], torch.tensor([0, 0, 0, 0, 1, 1])[mine])
    seen["distances"] = head(points).tolist()
    (folder / f"{ranks.rank()}.json").write_text(json.dumps(seen))
