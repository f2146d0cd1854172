"""Training from end to end, with a tiny network on synthetic audio."""

import json
from dataclasses import replace

import pytest
import torch

import edgeuq
from edgeuq.errors import DataError
from edgeuq_export.parity import Limits
from edgeuq_training import bundling, trainer
from edgeuq_training.checkpoint import load_checkpoint, save_checkpoint
from edgeuq_training.datasets.sprsound import read_sprsound
from edgeuq_training.recipe import read_recipe
from edgeuq_training.splits import assign_splits
from helpers import TINY_RECIPE, run

CPU = torch.device("cpu")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("train")
    (folder / "tiny.toml").write_text(TINY_RECIPE)
    return folder


@pytest.fixture(scope="module")
def command(synthetic_sprsound):
    return lambda *arguments: run(*arguments, env={"EDGEUQ_DATA": str(synthetic_sprsound.parent)})


@pytest.fixture(scope="module")
def trained(folder, command):
    outcome = command("train", folder / "tiny.toml", "--out", folder / "bundle")
    assert outcome.exit_code == 0, outcome.output
    return outcome


@pytest.fixture
def short_run(folder, synthetic_sprsound):
    recipe = read_recipe(str(folder / "tiny.toml"))
    recipe = replace(recipe, training=replace(recipe.training, epochs=8, steps_per_epoch=2))
    return recipe, assign_splits(read_sprsound(synthetic_sprsound), recipe.data)


def with_training(recipe, **changes):
    return replace(recipe, training=replace(recipe.training, **changes))


def test_train_ends_with_a_bundle_that_has_learned(trained, folder, command):
    model = edgeuq.load(folder / "bundle")
    report = json.loads((folder / "bundle/evaluation.json").read_text())
    assert report["figures"]["auroc"]["value"] > 0.8
    assert model.info.hash in (folder / "bundle/MODEL_CARD.md").read_text()
    assert "has no esc10 or coswara" in trained.stderr
    assert "90/90" in trained.stderr
    again = command(
        "evaluate", "--model", folder / "bundle", "--checkpoint", folder / "bundle.pt", "--json"
    )
    assert json.loads(again.stdout) == report


def test_export_remakes_the_bundle_from_its_checkpoint(trained, folder, command):
    command(
        "export", folder / "bundle.pt", "--out", folder / "again.edgeuq", "--split", "validation"
    )
    assert edgeuq.load(folder / "again.edgeuq").info == edgeuq.load(folder / "bundle").info


def test_a_failed_parity_check_stops_the_export(trained, folder, command, monkeypatch):
    monkeypatch.setattr(bundling, "INT8_LIMITS", Limits(mean=1e-6, worst=1e-6))
    outcome = command("export", folder / "bundle.pt", "--out", folder / "failed")
    assert outcome.exit_code == 1
    assert "does not match torch: alpha is off" in outcome.stderr
    assert not (folder / "failed").exists()


def test_another_models_checkpoint_is_not_compared(trained, folder, command):
    assert (
        "is not the checkpoint" in command("evaluate", "--checkpoint", folder / "bundle.pt").stderr
    )


def test_a_damaged_or_newer_checkpoint_is_named(trained, folder, tmp_path):
    (tmp_path / "cut.pt").write_bytes((folder / "bundle.pt").read_bytes()[:5000])
    with pytest.raises(DataError, match=r"cut\.pt is damaged"):
        load_checkpoint(tmp_path / "cut.pt")
    torch.save({"format_version": 2}, tmp_path / "new.pt")
    with pytest.raises(DataError, match="upgrade"):
        load_checkpoint(tmp_path / "new.pt")


@pytest.mark.parametrize("order", ["joint", "staged"])
def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(
    short_run, tmp_path, monkeypatch, order
):
    recipe, manifest = with_training(short_run[0], order=order), short_run[1]
    unbroken = trainer.train(recipe, manifest, {}, tmp_path / "a.pt", CPU)

    def save_then_stop(*arguments):
        save_checkpoint(*arguments)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(trainer, "save_checkpoint", save_then_stop)
        trainer.train(recipe, manifest, {}, tmp_path / "b.pt", CPU)
    assert load_checkpoint(tmp_path / "b.pt").epochs_done == 1
    resumed = trainer.train(recipe, manifest, {}, tmp_path / "b.pt", CPU)
    assert resumed.weights_sha256() == unbroken.weights_sha256()


def test_another_seed_gives_other_weights_and_never_overwrites(short_run, tmp_path):
    recipe, manifest = short_run
    first = trainer.train(recipe, manifest, {}, tmp_path / "a.pt", CPU)
    other = with_training(recipe, seed=1)
    with pytest.raises(DataError, match="another recipe"):
        trainer.train(other, manifest, {}, tmp_path / "a.pt", CPU)
    second = trainer.train(other, manifest, {}, tmp_path / "b.pt", CPU)
    assert first.weights_sha256() != second.weights_sha256()


def test_cuda_is_chosen_where_there_is_one():
    assert trainer.choose_device(None).type == ("cuda" if torch.cuda.is_available() else "cpu")
    with pytest.raises(DataError, match="cannot train on 'abacus'"):
        trainer.choose_device("abacus")
