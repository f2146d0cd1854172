"""Which public sets a recipe needs, and SPRSound's later years."""

import json
import shutil

import pytest

from edgeuq.audio import synth
from edgeuq_training.config.recipe import packaged_recipes, read_recipe
from edgeuq_training.config.sections import JOINED_SETS, OTHER_SETS
from edgeuq_training.config.sources import SOURCES, missing_sets, needed_sets
from edgeuq_training.datasets.sprsound import read_seven_classes, read_sprsound
from helpers import RATE, json_lines, run, write_wav


def test_every_set_that_a_recipe_can_name_has_directions():
    named = {name for recipe in packaged_recipes() for name in needed_sets(read_recipe(recipe))}
    assert {*named, *JOINED_SETS, *OTHER_SETS} <= set(SOURCES)


@pytest.mark.parametrize("name", SOURCES)
def test_a_real_set_is_found_and_an_empty_folder_is_not(name, data_set, tmp_path):
    assert not missing_sets([name], data_set(SOURCES[name].folder.partition("/")[0]).parent)
    (tmp_path / SOURCES[name].folder).mkdir(parents=True)
    assert missing_sets([name], tmp_path) == [name]


def test_one_command_says_what_is_missing_and_where_it_goes(synthetic_sprsound):
    root = synthetic_sprsound.parent
    outcome = run("data", "needed", env={"EDGEUQ_DATA": str(root)})
    assert outcome.exit_code == 1
    assert f"put it:  {root / 'esc10'}" in outcome.stdout
    assert "get it:  github.com/karolpiczak/ESC-10" in outcome.stdout
    rows = json_lines(
        run("data", "needed", "lung", "--json", env={"EDGEUQ_DATA": str(root)}).stdout
    )
    assert [row["name"] for row in rows if row["present"]] == ["sprsound"]


@pytest.mark.parametrize("recipe", ["lung", "cough"])
def test_a_packaged_recipe_does_not_train_without_its_sets(recipe, synthetic_sprsound, tmp_path):
    root = synthetic_sprsound.parent
    outcome = run("train", recipe, "--out", tmp_path / "b", env={"EDGEUQ_DATA": str(root)})
    assert (outcome.exit_code, list(tmp_path.iterdir())) == (1, [])
    for name in set(needed_sets(read_recipe(recipe))) - {"sprsound"}:
        assert f"put it:  {root / SOURCES[name].folder}" in outcome.stderr


def test_later_years_add_to_sprsound_and_never_to_its_test(synthetic_sprsound, tmp_path):
    root = shutil.copytree(synthetic_sprsound, tmp_path / "sprsound")
    wheeze = [{"start": "300", "end": "900", "type": "Wheeze"}]
    files = {
        "2023/5001_3.0_1_p1_1": {"record_annotation": "CAS", "event_annotation": wheeze},
        "2024/5002_3.0_0_p5_2": {"event_annotation": wheeze},
        "2024/4023_4.5_0_p1_9": {"event_annotation": wheeze},
        "2024/5003_3.0_0_p1_3": {"event_annotation": []},
        "2025/5004_3.0_0_p1_4": {"event_annotation": [wheeze[0] | {"end": "9000"}]},
        "2025/_5.3_0_p8_5": {"event_annotation": wheeze},
    }
    for seed, (key, content) in enumerate(files.items(), start=1000):
        year, name = key.split("/")
        write_wav(root / f"BioCAS{year}/test{year}_wav/{name}.wav", synth.chest(1, RATE, seed))
        (labels := root / f"BioCAS{year}/test{year}_json").mkdir(exist_ok=True)
        (labels / f"{name}.json").write_text(json.dumps(content))
    for dataset in (read_sprsound(root), read_seven_classes(root)):
        added = [(r.patient, set(r.labels), r.split) for r in dataset.recordings[96:]]
        assert added == [("5001", {"wheeze"}, None), ("5002", {"wheeze"}, None)]
        for words in ("2023, 2024, 2025) add 2", "1 of a test patient", "1 with no patient id"):
            assert words in dataset.notes[-1]
