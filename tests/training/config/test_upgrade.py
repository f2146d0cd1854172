"""Recipes, plans and checkpoints of releases 1 and 2, through the one upgrade."""

import re
import warnings
from dataclasses import replace

import pytest
import torch

from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq_training.config.recipe import packaged_recipes, read_recipe
from edgeuq_training.experiments.plan import PACKAGED, read_plan
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint, save_checkpoint
from edgeuq_training.train import loop
from helpers import REPO, TINY_RECIPE, changed, run

RELEASES = REPO / "tests/releases"
pytestmark = pytest.mark.filterwarnings("ignore:.*no longer used")


def with_dropped(read, path):
    with pytest.warns(UserWarning, match=re.escape(str(path))) as caught:
        content = read(path)
    return content, set(str(caught[0].message).rpartition(": ")[2].split(", "))


def written(tmp_path, text):
    (tmp_path / "r.toml").write_text(text)
    return str(tmp_path / "r.toml")


@pytest.mark.parametrize(
    ("release", "dropped"),
    [("1", {"augment.codec_share"}), ("2", {"augment.codec_share", "training.averaged_share"})],
)
def test_an_old_recipe_names_its_dropped_keys_and_is_its_checkpoints(release, dropped):
    recipe, named = with_dropped(read_recipe, str(RELEASES / release / "recipes/tiny.toml"))
    assert (named, recipe.sources, recipe.training.seed) == (dropped, {"own": 1}, 3)
    checkpoint, named = with_dropped(load_checkpoint, RELEASES / release / "tiny.pt")
    assert named > dropped
    assert checkpoint.recipe == changed(recipe, network={"pooled_classes": True})


def test_joined_and_other_sound_become_sources():
    recipe, named = with_dropped(read_recipe, str(RELEASES / "2/recipes/lung.toml"))
    assert {"teachers.training.stored_crops", "distillation.inherit"} < named
    chests = {name: recipe.sources[name] for name in ("own", *recipe.joined)}
    assert chests == pytest.approx({"own": 0.74, "kauh": 0.15, "circor": 0.11})
    assert {"esc10", "coswara", "donateacry"} < set(recipe.other_sound)


def test_old_keys_replace_only_their_own_sources_of_an_extended_recipe(tmp_path):
    lung = read_recipe("lung")
    joined = 'extends = ["lung"]\ndata.joined = [{ dataset = "kauh", share = 0.25 }]'
    recipe = read_recipe(written(tmp_path, joined))
    assert (recipe.joined, recipe.other_sound) == (("kauh",), lung.other_sound)
    assert (recipe.sources["own"], recipe.sources["kauh"]) == (0.75, 0.25)
    recipe = read_recipe(written(tmp_path, 'extends = ["lung"]\naugment.other_sound = ["esc10"]'))
    assert (recipe.joined, recipe.other_sound) == (lung.joined, ("esc10",))
    with pytest.raises(DataError, match=r"malformed: use \[sources\]"):
        read_recipe(written(tmp_path, 'extends = ["lung"]\ndata.joined = ["kauh"]'))


def test_an_old_weight_of_the_labels_that_is_no_share_is_dropped(tmp_path):
    path = written(tmp_path, f"format_version = 2\n{TINY_RECIPE}[distillation]\nlabels = 2")
    assert with_dropped(read_recipe, path)[1] == {"distillation.labels"}


def test_a_recipe_that_started_from_a_model_that_is_gone_starts_from_nothing(tmp_path):
    recipe, named = with_dropped(read_recipe, str(RELEASES / "2/recipes/cough.toml"))
    assert {"start", "training.start_share"} < named
    assert (recipe.start, recipe.audio.sample_rate) == ("", 8000)
    content = torch.load(RELEASES / "2/tiny.pt")
    content["recipe"]["start"] = "cough-near"
    torch.save(content, tmp_path / "finished.pt")
    assert with_dropped(load_checkpoint, tmp_path / "finished.pt")[0].recipe.start == "cough-near"


def test_an_old_plan_opens(tmp_path):
    old = PACKAGED.read_text().replace("format_version = 3", "format_version = 1\nrival = {}")
    (tmp_path / "p.toml").write_text(old.replace("{ epochs", "{ stored_crops = 9, epochs"))
    plan, named = with_dropped(read_plan, tmp_path / "p.toml")
    assert named == {"rival", "member.training.stored_crops", "encoders.training.stored_crops"}
    assert plan.sha256() == read_plan(PACKAGED).sha256()


def test_a_command_names_the_dropped_keys_as_a_warning():
    with warnings.catch_warnings(action="default"):
        outcome = run("data", "needed", RELEASES / "1/recipes/tiny.toml")
    assert re.fullmatch(r"Warning: recipe .* no longer used: augment.codec_share\n", outcome.stderr)


@pytest.mark.filterwarnings("error")
def test_the_packaged_files_and_a_checkpoint_saved_again_have_nothing_to_drop(tmp_path):
    assert all(read_recipe(name).name == name for name in packaged_recipes())
    assert all(load_checkpoint(locate_checkpoint(n)).finished for n in ("cough", "lung"))
    old, _ = with_dropped(load_checkpoint, RELEASES / "1/tiny.pt")
    save_checkpoint(old, tmp_path / "new.pt")
    new = load_checkpoint(tmp_path / "new.pt")
    assert (new.recipe, new.weights_sha256()) == (old.recipe, old.weights_sha256())


@pytest.mark.parametrize("release", ["1", "2"])
def test_an_unfinished_old_checkpoint_resumes_from_its_weights(release, material, tmp_path):
    old = load_checkpoint(RELEASES / release / "tiny.pt")
    recordings = tuple(r for r in material.manifest.recordings if "crackle" not in r.labels)
    material = replace(material, manifest=Dataset(old.task, recordings))
    content = torch.load(RELEASES / release / "tiny.pt")
    content["recipe"]["training"]["steps_per_epoch"] = 2
    content |= {"epochs_done": 3, "resume": {"optimiser": {}}, "data_sha256": material.identity[0]}
    torch.save(content, tmp_path / "a.pt")
    recipe = read_recipe(str(RELEASES / release / "recipes/tiny.toml"))
    new = loop.train(changed(recipe, training={"steps_per_epoch": 2}), material, tmp_path / "a.pt")
    assert load_checkpoint(tmp_path / "a.pt").finished
    moved = (new.network.frame_head.weight - old.network.frame_head.weight).abs().max()
    assert 0 < moved < 0.01
