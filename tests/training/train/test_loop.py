"""The training loop, on synthetic audio."""

import json
import os
import re
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from torch._subclasses.fake_tensor import FakeTensorMode

from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.config.sections import Teacher
from edgeuq_training.nn.checkpoint import load_checkpoint, save_checkpoint
from edgeuq_training.nn.encoders.small import SmallEncoder
from edgeuq_training.nn.front_end import LogMel
from edgeuq_training.nn.heads import MahalanobisHead
from edgeuq_training.nn.network import Network
from edgeuq_training.train import loop, optimiser
from edgeuq_training.train.pretraining.distortions import distort
from helpers import TINY_RECIPE, TINY_TEACHERS, changed


@pytest.fixture
def short(tiny_recipe):
    return changed(
        tiny_recipe, training={"epochs": 3, "steps_per_epoch": 2}, distillation={"crops": 50}
    )


def taught(recipe):
    training = replace(recipe.training, epochs=1, pretrain_epochs=0, seed=5)
    return replace(recipe, teachers=(Teacher("t", width=8, training=training),))


@pytest.mark.parametrize(
    ("training", "teach", "stop_after"),
    [
        ({}, False, 1),
        ({}, True, 2),
        ({"optimiser": "muon"}, False, 1),
        ({"pretrain_epochs": 2}, False, 3),
    ],
)
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(
    short, material, tmp_path, monkeypatch, training, teach, stop_after
):
    recipe = changed(short, training=training)
    recipe = taught(recipe) if teach else recipe
    unbroken = loop.train(recipe, material, tmp_path / "a.pt")

    def save_then_stop(state, path):
        save_checkpoint(state, path)
        if state.epochs_done == stop_after and path.name == "b.pt":
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "save_checkpoint", save_then_stop)
        loop.train(recipe, material, tmp_path / "b.pt")
    assert load_checkpoint(tmp_path / "b.pt").epochs_done == stop_after
    resumed = loop.train(recipe, material, tmp_path / "b.pt")
    assert resumed.weights_sha256() == unbroken.weights_sha256()


@pytest.mark.parametrize(("name", "even"), [("adamw", False), ("muon", True)])
@pytest.mark.parametrize("precision", ["float32", "float16"])
def test_muon_moves_a_kernel_about_as_far_in_every_direction(short, name, even, precision):
    torch.manual_seed(0)
    layer, pull = torch.nn.Conv2d(4, 4, 3), torch.ones(4, 4, 3, 3) + 0.3 * torch.randn(4, 4, 3, 3)
    before = [weight.detach().clone() for weight in layer.parameters()]
    settings = replace(short.training, optimiser=name, precision=precision, weight_decay=0)
    loss = (layer.weight * pull).sum() + layer.bias.sum()
    optimiser.Optimiser(layer, settings, torch.device("cpu")).step(loss, 0.1)
    sizes = torch.linalg.svdvals((layer.weight - before[0]).flatten(1))
    assert (sizes.min() > 0.5 * sizes.max()) == even
    assert ((layer.weight - before[0]) * pull).sum() < 0 and (layer.bias < before[1]).all()


def test_another_seed_gives_other_weights_and_never_overwrites(short, material, tmp_path):
    first = loop.train(short, material, tmp_path / "a.pt")
    other = changed(short, training={"seed": 1})
    with pytest.raises(DataError, match="another recipe"):
        loop.train(other, material, tmp_path / "a.pt")
    second = loop.train(other, material, tmp_path / "b.pt")
    assert first.weights_sha256() != second.weights_sha256()


def test_each_epoch_prints_the_auroc_of_each_finding_and_source(short, material, tmp_path, capsys):
    joined = sorted({r.patient for r in material.manifest.labelled("validation")})[0]
    recordings = tuple(
        replace(r, source="kauh") if r.patient == joined else r
        for r in material.manifest.recordings
        if r.patient != joined or "crackle" not in r.labels
    )
    material = replace(material, manifest=replace(material.manifest, recordings=recordings))
    loop.train(short, material, tmp_path / "a.pt")
    assert re.sub(r"\d+\.\d{3}", "#", capsys.readouterr().err).splitlines() == [
        f"tiny, epoch {epoch} of 3: loss #; validation AUROC: "
        "kauh any #, wheeze #; sprsound any #, crackle #, wheeze #"
        for epoch in (1, 2, 3)
    ]


def test_a_class_with_no_evidence_stops_the_run(tiny_recipe, material, tmp_path, monkeypatch):
    classify = Network._classify

    def deaf_to_wheeze(*arguments):
        scores, alpha = classify(*arguments)
        return scores, alpha.index_fill(2, torch.tensor(2), 1.0)

    monkeypatch.setattr(Network, "_classify", deaf_to_wheeze)
    with pytest.raises(DataError, match="no evidence for 'wheeze'"):
        loop.train(tiny_recipe, material, tmp_path / "a.pt")
    assert not (tmp_path / "a.pt").exists()


def test_teachers_learn_from_training_patients_alone(short, material, tmp_path):
    manifest = material.manifest
    other = manifest.labelled("train")[0].path
    swapped = (r if r.split == "train" else replace(r, path=other) for r in manifest.recordings)
    blind = replace(
        material, manifest=replace(manifest, recordings=tuple(swapped)), work=tmp_path / "blind"
    )
    (first,), (second,) = (loop.train_teachers(taught(short), m) for m in (material, blind))
    assert first.weights_sha256() == second.weights_sha256()


@pytest.mark.parametrize("precision", ["bfloat16", "float16"])
def test_mixed_precision_runs_the_encoder_in_halves_and_keeps_float_weights(
    short, material, tmp_path, monkeypatch, precision
):
    seen, forward = set(), SmallEncoder.forward

    def watched(encoder, *arguments):
        frames = forward(encoder, *arguments)
        if encoder.training:
            seen.add(frames.dtype)
        return frames

    monkeypatch.setattr(SmallEncoder, "forward", watched)
    recipe = changed(
        short, training={"precision": precision, "steps_per_epoch": 3, "batch_size": 2}
    )
    torch.manual_seed(0)
    before = Network(recipe, material.manifest.task).frame_head.weight
    network = loop.train(recipe, material, tmp_path / "a.pt").network
    assert seen == {getattr(torch, precision)}
    assert all(p.dtype == torch.float32 and p.isfinite().all() for p in network.parameters())
    assert not torch.equal(network.frame_head.weight, before)


def test_distortions_and_the_front_end_stay_on_the_device_of_their_input(short):
    """Fake tensors refuse to mix devices as real ones do. This does not run a GPU's kernels."""
    front_end = LogMel(short.audio).to("meta")
    with FakeTensorMode(allow_non_fake_inputs=True):
        heard = distort(torch.zeros(3, 4096, device="meta"), 4000)
        assert front_end(heard).discounted.device.type == "meta"


def test_cuda_is_chosen_where_there_is_one():
    assert distributed.choose_device(None).type == ("cuda" if torch.cuda.is_available() else "cpu")
    assert optimiser.choose_precision("auto", torch.device("cpu")) == torch.float32
    with pytest.raises(DataError, match=r"cannot train on 'abacus'.*try --device cpu"):
        distributed.choose_device("abacus")
    with pytest.raises(DataError, match="try --device cpu"):
        distributed.choose_device("cuda:99")


def test_two_ranks_hear_other_crops_and_agree_after_every_step(synthetic_sprsound, tmp_path):
    recipe = (TINY_RECIPE + TINY_TEACHERS).replace("steps_per_epoch = 60", "steps_per_epoch = 3")
    (tmp_path / "r.toml").write_text(recipe.replace("steps_per_epoch = 30", "steps_per_epoch = 2"))
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    launch = ["--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    script = Path(__file__).parents[2] / "support/one_rank.py"
    subprocess.run(
        [
            sys.executable,
            "-m",
            "torch.distributed.run",
            *launch,
            script,
            tmp_path,
            synthetic_sprsound,
        ],
        env=os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"},
        check=True,
        timeout=600,
    )
    first, second = (json.loads((tmp_path / f"{rank}.json").read_text()) for rank in (0, 1))
    assert len(first["states"]) == len(set(first["states"])) == 2 * 3 + 3 * 2
    assert first["states"] == second["states"]
    assert "no evidence for 'crackle'" in first["error"] == second["error"]
    assert all(a != b for a, b in zip(first["crops"], second["crops"], strict=True))
    assert load_checkpoint(tmp_path / "out.pt").weights_sha256() == second["final"]

    torch.manual_seed(0)
    head, points = MahalanobisHead(8, 2, 4), torch.randn(6, 8)
    head.update_centroids(points, torch.tensor([0, 0, 0, 0, 1, 1]))
    torch.testing.assert_close(torch.tensor(first["distances"]), head(points))
