"""Cross-fitting: who hears whom, and what the bundle is then calibrated on."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.audio import synth
from edgeuq.bundle.store import read_bundle
from edgeuq.errors import DataError
from edgeuq_training.bundling.build import fold_graphs
from edgeuq_training.bundling.fold_scale import on_scale_of
from edgeuq_training.config.sections import Teacher
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.splits import fold_of_patient
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.train import loop
from edgeuq_training.train.run import TrainingRun
from helpers import TINY_RECIPE, changed, run


def test_a_fold_that_is_left_out_is_in_no_crop_and_has_no_teacher(tiny_recipe, material):
    recipe = replace(changed(tiny_recipe, data={"cross_fit": 2}), teachers=(Teacher("t"),))

    def folds_heard(recipe):
        sampler = material.crops(recipe, build_encoder(recipe).framing).sampler
        return {fold_of_patient(r.patient, recipe.data) for r in sampler._recordings}

    assert (folds_heard(recipe), folds_heard(recipe.without_fold(1))) == ({1, 2}, {2})
    assert loop.train_teachers(recipe.without_fold(1), material) == []


def test_export_trains_a_trials_folds_so_that_every_patient_calibrates(
    synthetic_sprsound, tmp_path
):
    text = TINY_RECIPE.replace("calibration_share = 0.4", "calibration_share = 0\ncross_fit = 2")
    (tmp_path / "r.toml").write_text(text.replace("width = 16", "width = 16\ncontext = [2, 4]"))
    env, out = {"EDGEUQ_DATA": str(synthetic_sprsound.parent)}, tmp_path / "b"
    outcome = run("train", tmp_path / "r.toml", "--trial", "--seed", 1, "--out", out, env=env)
    assert outcome.exit_code == 0, outcome.output
    assert sorted(path.name for path in tmp_path.iterdir()) == ["b.pt", "r.toml"]
    trial = load_checkpoint(tmp_path / "b.pt")
    assert (trial.folds, trial.recipe.training.seed) == ([], 1)

    outcome = run("export", tmp_path / "b.pt", "--out", out, "--split", "validation", env=env)
    assert outcome.exit_code == 0, outcome.output
    bundle, dataset = read_bundle(out), read_dataset(trial.recipe, synthetic_sprsound)
    assert bundle.spec.provenance["weights_sha256"] == trial.weights_sha256()
    assert len(bundle.cohort.findings) == len(dataset.labelled("train"))
    assert np.mean((bundle.cohort.findings > 0.5) == bundle.cohort.truth) > 0.75
    assert not bundle.spec.certified.holds
    assert bundle.spec.provenance["cross_fit"]["mean_chances"].keys() == {"shipped", "folds"}

    work = TrainingRun(dataset, {}, tmp_path / "b.work", torch.device("cpu"))
    stored = load_checkpoint(tmp_path / "b.pt").folds
    for ours, theirs in zip(loop.with_folds(trial, work).folds, stored, strict=True):
        torch.testing.assert_close(ours.state_dict(), theirs.state_dict(), rtol=0, atol=0)
    assert len(list(work.work.iterdir())) == 2
    with pytest.raises(DataError, match="lacks its folds"):
        fold_graphs(trial, dataset, bundle.spec)


def test_a_fold_is_put_on_the_scale_of_the_network_that_ships():
    checkpoint = load_checkpoint(locate_checkpoint("lung"))
    shipped, fold = checkpoint.network.for_export(0), checkpoint.folds[0]
    windows = [synth.chest(4.992, 4000, n, n % 2 == 0, n % 3 == 0) for n in range(12)]
    wanted, before, after = (
        torch.std_mean(network(torch.tensor(np.stack(windows))).scores, dim=(0, 1))
        for network in (shipped, fold, on_scale_of(shipped, fold, windows))
    )
    torch.testing.assert_close(after, wanted, atol=0.05, rtol=0)
    assert (before[0] - wanted[0]).abs().max() > 0.1
