"""Run by torchrun: trains, and writes what this rank held after each step."""

import hashlib
import json
import sys
from dataclasses import replace
from pathlib import Path

import torch

from edgeuq_training import distributed
from edgeuq_training.cli import options
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.nn.heads import MahalanobisHead
from edgeuq_training.train import loop
from edgeuq_training.train.optimiser import Optimiser

folder, data = map(Path, sys.argv[1:])
seen = {"states": [], "crops": []}
step = Optimiser.step


def digest(tensors):
    return hashlib.sha256(b"".join(t.numpy().tobytes() for t in tensors)).hexdigest()


def watched(descent, batch, progress):
    loss = step(descent, batch, progress)
    seen["states"].append(digest(descent._network.state_dict().values()))
    seen["crops"].append(digest([batch.crops.waveform]))
    return loss


Optimiser.step = watched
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
    (folder / f"{distributed.rank()}.json").write_text(json.dumps(seen))
