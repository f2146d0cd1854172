"""Cross-fitting: who hears whom, and what the bundle is then calibrated on."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.errors import DataError
from edgeuq_training.bundling.build import build_bundle
from edgeuq_training.config.sections import Teacher
from edgeuq_training.datasets.splits import assign_splits, fold_of_patient
from edgeuq_training.datasets.sprsound import read_sprsound
from edgeuq_training.nn.checkpoint import load_checkpoint, save_checkpoint
from edgeuq_training.nn.network import Network
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.train import loop
from edgeuq_training.train.batches import Feed, open_feed, seeded
from edgeuq_training.train.run import TrainingRun
from helpers import changed


@pytest.fixture(scope="module")
def recipe(tiny_recipe):
    recipe = changed(
        tiny_recipe,
        data={"cross_fit": 2, "calibration_share": 0.0},
        network={"context": (2, 4), "norm_cap": 0.0},
        augment={"codec_share": 0.0, "interference_share": 0.3},
        training={"epochs": 1, "stored_crops": 480, "peak_weight": 1.0},
    )
    training = replace(recipe.training, steps_per_epoch=70)
    teacher = Teacher("t", members=2, width=16, context=(2, 4, 8), training=training)
    return changed(replace(recipe, teachers=(teacher,)), distillation={"inherit": True})


@pytest.fixture(scope="module")
def run(recipe, synthetic_sprsound, tmp_path_factory):
    dataset = assign_splits(read_sprsound(synthetic_sprsound), recipe.data)
    return TrainingRun(dataset, {}, tmp_path_factory.mktemp("work"), torch.device("cpu"))


@pytest.fixture(scope="module")
def trained(recipe, run):
    return loop.with_folds(loop.train_in_work_folder(recipe, run), run)


@pytest.mark.parametrize("stored_crops", [0, 480])
def test_a_fold_that_is_left_out_is_in_no_crop(recipe, run, tmp_path, monkeypatch, stored_crops):
    class Marking:
        """Fills each crop with the folds of the patients that it was given."""

        def __init__(self, dataset, other, framing, recipe):
            (self.fold,) = {fold_of_patient(r.patient, recipe.data) for r in dataset.recordings}
            self.samples = framing.window_samples

        def crops(self, count, rng, device):
            return Crops(*[torch.full((count, self.samples), float(self.fold))] * 4)

    monkeypatch.setattr("edgeuq_training.train.batches.ChestSampler", Marking)
    recipe = changed(recipe, training={"stored_crops": stored_crops})
    encoder, run = Network(recipe, run.manifest.task).encoder, replace(run, work=tmp_path)

    def folds_heard(recipe):
        feed, rng = open_feed(recipe, run, encoder, []), seeded(0)
        return {fold for _ in range(8) for fold in feed.batch(2, rng).crops.waveform[:, 0].tolist()}

    assert (folds_heard(recipe), folds_heard(recipe.without_fold(1))) == ({1, 2}, {2})


def test_a_fold_is_taught_only_by_teachers_who_never_heard_it(recipe, run, trained):
    def left_out(recipe):
        return [teacher.recipe.data.held_out for teacher in loop.train_teachers(recipe, run)]

    assert (left_out(recipe), left_out(recipe.without_fold(2))) == ([1, 2], [2])
    with pytest.raises(ValueError, match="a member for each fold"):
        replace(recipe, teachers=(replace(recipe.teachers[0], members=1),))


def test_a_student_inherits_only_from_its_own_network(recipe):
    with pytest.raises(ValueError, match="inherit needs"):
        replace(recipe, teachers=(replace(recipe.teachers[0], width=24),))


def test_one_window_of_a_crop_keeps_its_sound_spectrum_and_targets_together(recipe, run):
    whole = changed(recipe, training={"windows_per_crop": 3, "stored_crops": 0})
    encoder = Network(recipe, run.manifest.task).encoder
    crops, one = (
        Feed(r, run, encoder, []).batch(6, seeded(0))
        for r in (whole, changed(whole, training={"one_window": True}))
    )
    framing = encoder.framing
    torch.testing.assert_close(encoder.prepare(one.crops.waveform), one.prepared, atol=0.01, rtol=0)
    windows = crops.crops.waveform.unfold(1, framing.window_samples, framing.hop_samples)
    chosen = (windows == one.crops.waveform[:, None]).all(dim=2).long().argmax(dim=1).tolist()
    assert len(set(chosen)) > 1
    for row, window in enumerate(chosen):
        frames = crops.crops.frames[row, window * framing.hop_frames :][: framing.window_frames]
        assert torch.equal(one.crops.frames[row], frames)
        assert one.crops.classes[row, 0] == crops.crops.classes[row, window]


def test_every_training_patient_calibrates_and_none_certifies(trained, run, tmp_path):
    save_checkpoint(trained, tmp_path / "a.pt")
    stored = load_checkpoint(tmp_path / "a.pt")
    for ours, theirs in zip(trained.folds, stored.folds, strict=True):
        torch.testing.assert_close(ours.state_dict(), theirs.state_dict(), rtol=0, atol=0)
    bundle = build_bundle(stored, run.manifest)
    assert len(bundle.cohort.findings) == len(run.manifest.labelled("train"))
    assert np.mean((bundle.cohort.findings > 0.5) == bundle.cohort.truth) > 0.75
    assert not bundle.spec.certified.holds
    assert bundle.spec.provenance["cross_fit"]["mean_chances"].keys() == {"shipped", "folds"}
    with pytest.raises(DataError, match="lacks its folds"):
        build_bundle(replace(stored, folds=[]), run.manifest)
