"""The importers and recipes of the papers' data sets, and of the cough model."""

import shutil
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.data.dataset import Annotation
from edgeuq.errors import DataError
from edgeuq.screening.screener import load_screener
from edgeuq_training.config.recipe import packaged_recipes, read_recipe, stored_recipe
from edgeuq_training.config.sections import DataSettings
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.splits import check_trainable, folds_of
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from edgeuq_training.nn.network import Network
from edgeuq_training.train import losses
from edgeuq_training.train.run import TrainingRun
from helpers import chest, write_wav


def takes_a_step(recipe, manifest, tmp_path):
    check_trainable(manifest, DataSettings())
    few = manifest.labelled("train")[:: max(1, len(manifest.recordings) // 40)]
    material = TrainingRun(
        type(manifest)(manifest.task, tuple(few)), {}, tmp_path, torch.device("cpu")
    )
    network = Network(recipe, manifest.task)
    batch = material.crops(recipe, network.framing).batch(range(4))
    return 0 < losses.findings_loss(network(batch.waveform), batch, recipe) < 100


def test_icbhis_official_split_and_what_a_partial_copy_lacks(data_set):
    root = data_set("icbhi")
    manifest = read_dataset(read_recipe("icbhi"), root)
    official = dict(line.split() for line in (root / "ICBHI_challenge_train_test.txt").open())
    assert all(
        (r.split == "test") == (official.get(r.id, r.split) == "test") for r in manifest.recordings
    )
    assert "732 of ICBHI's 920 recordings is missing" in manifest.notes[0]
    assert "not comparable with published" in manifest.notes[0]


@pytest.mark.parametrize("name", [name for name in packaged_recipes() if read_recipe(name).start])
def test_a_packaged_recipe_has_the_audio_and_network_of_its_start(name):
    recipe = read_recipe(name)
    start = load_checkpoint(locate_checkpoint(recipe.start)).recipe
    assert (recipe.audio, recipe.network) == (
        start.audio,
        replace(start.network, pooled_classes=False),
    )


def test_the_papers_icbhi_recipe_and_the_folds(data_set, tmp_path):
    recipe = read_recipe("icbhi-paper")
    manifest = read_dataset(recipe, data_set("icbhi"))
    shares = Counter(r.split for r in manifest.recordings)
    assert [shares[s] / 188 for s in ("train", "calibration", "test")] == pytest.approx(
        [0.6, 0.2, 0.2], abs=0.06
    )
    audio = recipe.audio
    assert (audio.sample_rate, audio.mel_bands, round(audio.window_samples / 22050)) == (
        22050,
        128,
        7,
    )
    assert takes_a_step(recipe, manifest, tmp_path)
    folds = folds_of(manifest, read_recipe("icbhi-folds").data)
    assert (len(folds), sum(len(fold.labelled("test")) for fold in folds)) == (5, 188)


def test_icbhi_without_its_split_file_says_so(tmp_path):
    write_wav(tmp_path / "icbhi/101_1b1_Al_sc_Meditron.wav", chest(1))
    with pytest.raises(DataError, match=r"no ICBHI_challenge_train_test\.txt"):
        read_dataset(read_recipe("icbhi"), tmp_path / "icbhi")


def test_coswara_says_that_this_copy_has_no_positives(data_set):
    with pytest.raises(DataError, match=r"none of the \d+ usable.*2605 of Coswara's 2665"):
        read_dataset(read_recipe("coswara"), data_set("coswara"))


def test_coswaras_tables_with_synthetic_audio(data_set, tmp_path):
    shutil.copy(data_set("coswara") / "combined_data.csv", tmp_path)
    people = [line.split(",")[:3] for line in (tmp_path / "combined_data.csv").open()]
    statuses = ("healthy", "recovered_full", "positive_mild", "positive_asymp", "under_validation")
    chosen = [p for status in statuses for p in [p for p, _, s in people if s == status][:6]]
    for number, person in enumerate(chosen):
        sound = np.random.default_rng(number).normal(0, 0.1, 16000 * bool(number))
        write_wav(tmp_path / f"Extracted_data/20200101/{person}/counting-fast.wav", sound)
    recipe = read_recipe("coswara")
    manifest = read_dataset(recipe, tmp_path)
    assert Counter(bool(r.labels) for r in manifest.recordings) == {False: 11, True: 12}
    assert "confounding" in manifest.notes[-1]
    assert round(recipe.audio.window_samples / recipe.audio.sample_rate) == 10
    assert takes_a_step(recipe, manifest, tmp_path)


def test_sprsounds_seven_classes(data_set, tmp_path):
    recipe = read_recipe("sprsound-7")
    manifest = read_dataset(recipe, data_set("sprsound"))
    events = Counter(e.label for r in manifest.labelled("test") for e in r.events)
    assert (len(manifest.task.classes), events.total()) == (7, 1429)
    assert "243 of the 1949 train" in manifest.notes[0]
    assert takes_a_step(recipe, manifest, tmp_path)


def test_a_recipe_extends_others_key_by_key(tmp_path):
    (tmp_path / "r.toml").write_text('extends = ["lung", "paper-7s"]\n[audio]\nmel_bands = 64')
    recipe = read_recipe(str(tmp_path / "r.toml"))
    assert (recipe.name, recipe.audio.sample_rate, recipe.audio.mel_bands) == ("lung", 22050, 64)
    (tmp_path / "r.toml").write_text('extends = ["../r"]')
    with pytest.raises(DataError, match="extends may name only"):
        read_recipe(str(tmp_path / "r.toml"))


def test_the_cough_model_is_of_its_recipe_and_never_heard_reserved_sound(cough_sets):
    shipped, spec = load_checkpoint(locate_checkpoint("cough")), load_screener("cough").spec
    assert stored_recipe(spec.provenance["recipe"]) == shipped.recipe == read_recipe("cough")
    assert spec.provenance["weights_sha256"] == shipped.weights_sha256()
    reserved = [r for r in cough_sets.recordings if r.device == "esc10" and r.path.name[0] in "45"]
    assert {r.split for r in reserved} == {"test"}
    assert sum(r.device == "coughvid" for r in cough_sets.labelled("test")) == 99


def test_an_event_is_matched_once():
    truth = [Annotation(0, 1, "cough"), Annotation(1, 2, "cough"), Annotation(5, 6, "cough")]
    merged, split = (
        [Annotation(0, 2, "cough")],
        [Annotation(5 + i / 2, 5.3 + i / 2, "cough") for i in (0, 1)],
    )
    assert count_matches(truth, merged + split) == 2
    assert count_matches(truth, [*merged, *split, Annotation(1, 2, "snore")], least_share=0.5) == 0
