"""The training loop, on synthetic audio."""

import json
import os
import socket
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from torch._subclasses.fake_tensor import FakeTensorMode

from edgeuq.bundle.roster import Roster
from edgeuq.errors import DataError
from edgeuq_training import distributed
from edgeuq_training.augment.stethoscope import Channel
from edgeuq_training.config.sections import Teacher
from edgeuq_training.nn.checkpoint import load_checkpoint, save_checkpoint
from edgeuq_training.nn.encoders.small import SmallEncoder
from edgeuq_training.nn.front_end import LogMel
from edgeuq_training.nn.heads import MahalanobisHead
from edgeuq_training.train import loop, optimiser
from edgeuq_training.train.batches import open_feed, seeded
from edgeuq_training.train.objective import _false_peak_loss
from edgeuq_training.train.pretraining.distortions import distort
from helpers import TINY_RECIPE, TINY_TEACHERS, changed


@pytest.fixture
def short(tiny_recipe):
    return changed(tiny_recipe, training={"epochs": 8, "steps_per_epoch": 2})


def taught(recipe):
    training = replace(recipe.training, epochs=1, pretrain_epochs=0, seed=5)
    return replace(recipe, teachers=(Teacher("t", width=8, training=training),))


@pytest.mark.parametrize(
    ("training", "teach", "stop_after"),
    [
        ({}, False, 1),
        ({"order": "staged"}, False, 1),
        ({"stored_crops": 50, "averaged_share": 1.0}, True, 4),
        ({"pretrain_epochs": 2}, False, 1),
        ({"pretrain_epochs": 2}, True, 2),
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
        if state.epochs_done == stop_after:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(loop, "save_checkpoint", save_then_stop)
        loop.train(recipe, material, tmp_path / "b.pt")
    assert load_checkpoint(tmp_path / "b.pt").epochs_done == stop_after
    resumed = loop.train(recipe, material, tmp_path / "b.pt")
    assert resumed.weights_sha256() == unbroken.weights_sha256()


def test_another_seed_gives_other_weights_and_never_overwrites(short, material, tmp_path):
    first = loop.train(short, material, tmp_path / "a.pt")
    other = changed(short, training={"seed": 1})
    with pytest.raises(DataError, match="another recipe"):
        loop.train(other, material, tmp_path / "a.pt")
    second = loop.train(other, material, tmp_path / "b.pt")
    assert first.weights_sha256() != second.weights_sha256()


def test_averaged_weights_are_the_mean_of_those_along_the_way(
    tiny_recipe, material, tmp_path, monkeypatch
):
    recipe = changed(tiny_recipe, training={"steps_per_epoch": 10})
    along = []
    with monkeypatch.context() as patch:
        keep = lambda state, _: along.append(state.network.frame_head.weight.clone())  # noqa: E731
        patch.setattr(loop, "save_checkpoint", keep)
        loop.train(recipe, material, tmp_path / "a.pt")
    averaging = changed(recipe, training={"averaged_share": 0.5})
    averaged = loop.train(averaging, material, tmp_path / "b.pt")
    torch.testing.assert_close(averaged.network.frame_head.weight, (along[1] + along[2]) / 2)


def test_a_stored_opinion_is_the_teachers_of_that_very_crop(short, material):
    recipe = taught(changed(short, training={"stored_crops": 300}))
    (teacher,) = loop.train_teachers(recipe, material)
    encoder = SmallEncoder(recipe.audio, recipe.network)
    batch = open_feed(recipe, material, encoder, [teacher]).batch(16, seeded(0))
    frames = teacher.network.encoder.frames(batch.crops.waveform)
    torch.testing.assert_close(batch.teachers[0].frames, teacher.network.frame_head(frames))
    torch.testing.assert_close(
        batch.prepared, encoder.prepare(batch.crops.waveform), atol=0.01, rtol=0
    )

    next(material.work.glob("opinions-*/0.pt")).write_bytes(b"cut short")
    with pytest.raises(DataError, match=r"0\.pt is damaged: delete it"):
        open_feed(recipe, material, encoder, [teacher])


def test_teachers_hear_training_patients_alone(short, material, monkeypatch):
    # The roster hashes the calibration recordings, which teaches nothing.
    monkeypatch.setattr(loop, "roster_after_training", lambda *_: Roster())
    recordings = [
        r if r.split == "train" else replace(r, path=Path("absent.wav"))
        for r in material.manifest.recordings
    ]
    blind = replace(material, manifest=replace(material.manifest, recordings=tuple(recordings)))
    assert loop.train_teachers(taught(short), blind)[0].finished


@pytest.mark.parametrize("precision", ["bfloat16", "float16"])
def test_mixed_precision_runs_the_encoder_in_halves_and_keeps_float_weights(
    short, material, tmp_path, monkeypatch, precision
):
    seen, forward = set(), SmallEncoder.forward

    def watched(*arguments):
        frames = forward(*arguments)
        seen.add(frames.dtype)
        return frames

    monkeypatch.setattr(SmallEncoder, "forward", watched)
    recipe = changed(short, training={"precision": precision, "epochs": 4, "batch_size": 2})
    torch.manual_seed(0)
    before = loop.Network(recipe, material.manifest.task).frame_head.weight
    network = loop.train(recipe, material, tmp_path / "a.pt").network
    assert seen == {getattr(torch, precision)}
    assert all(p.dtype == torch.float32 and p.isfinite().all() for p in network.parameters())
    assert not torch.equal(network.frame_head.weight, before)


def test_augmentation_and_the_front_end_stay_on_the_device_of_their_input(short):
    """Fake tensors refuse to mix devices as real ones do. This does not run a GPU's kernels."""
    modules = torch.nn.ModuleList([Channel(4000, 4096, 2), LogMel(short.audio)]).to("meta")
    with FakeTensorMode(allow_non_fake_inputs=True):
        sound, chest = torch.zeros(3, 4096, device="meta"), torch.ones(3, 1, device="meta") > 0
        heard = distort(modules[0].other_device(sound, chest), 4000)
        assert modules[1](heard).discounted.device.type == "meta"


def test_the_channel_changes_only_the_rows_asked_for_and_keeps_their_level():
    torch.manual_seed(0)
    dry, rows = torch.randn(40, 4096) * torch.rand(40, 1), torch.arange(40) < 20
    heard = Channel(4000, 4096, equaliser_db=0)(dry, rows, torch.ones(40, dtype=torch.bool))
    change = (heard - dry).std(dim=1) / dry.std(dim=1)
    assert change[~rows].max() < 0.06 < change[rows].min()
    torch.testing.assert_close(heard.std(dim=1), dry.std(dim=1))


def test_cuda_is_chosen_where_there_is_one():
    assert distributed.choose_device(None).type == ("cuda" if torch.cuda.is_available() else "cpu")
    assert optimiser.choose_precision("auto", torch.device("cpu")) == torch.float32
    with pytest.raises(DataError, match="cannot train on 'abacus'"):
        distributed.choose_device("abacus")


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
    assert all(a != b for a, b in zip(first["crops"], second["crops"], strict=True))
    assert load_checkpoint(tmp_path / "out.pt").weights_sha256() == second["final"]

    torch.manual_seed(0)
    head, points = MahalanobisHead(8, 2, 4), torch.randn(6, 8)
    head.update_centroids(points, torch.tensor([0, 0, 0, 0, 1, 1]))
    torch.testing.assert_close(torch.tensor(first["distances"]), head(points))


def test_trained_weights_are_blended_with_those_of_the_start(short, material, tmp_path):
    def stem(name, **training):
        recipe = replace(changed(short, training=training), start=str(tmp_path / "start.pt"))
        network = loop.train(recipe, material, tmp_path / name).network
        return next(network.encoder.parameters())

    start = next(loop.train(short, material, tmp_path / "start.pt").network.encoder.parameters())
    plain = stem("plain.pt")
    assert not torch.allclose(plain, start, atol=1e-4)
    assert torch.allclose(
        stem("blend.pt", start_share=0.25), 0.75 * plain + 0.25 * start, atol=1e-6
    )


def test_a_false_peak_costs_but_not_the_edge_of_a_marked_finding():
    marks = torch.zeros(1, 40, 1)
    marks[0, 10:15] = 1

    def loss(*peaks):
        logits = torch.full((1, 40, 1), -20.0)
        logits[0, list(peaks)] = 5
        return _false_peak_loss(logits, marks).item()

    assert loss(12, 16) == pytest.approx(0, abs=1e-6)
    assert loss(30, 31) == pytest.approx(5, abs=0.01)
