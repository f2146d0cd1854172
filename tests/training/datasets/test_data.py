import json
import shutil
from dataclasses import replace

import numpy as np
import pytest
from sklearn.calibration import calibration_curve

from edgeuq.data.dataset import SPLITS, Annotation, Dataset
from edgeuq.errors import DataError
from edgeuq_training.config.recipe import DataSettings, read_recipe
from edgeuq_training.datasets.frame_labels import UNKNOWN, frame_targets, window_class
from edgeuq_training.datasets.out_of_domain import foreign_clips
from edgeuq_training.datasets.splits import assign_splits, check_trainable
from edgeuq_training.datasets.sprsound import TASK, read_sprsound
from edgeuq_training.evaluation.metrics import by_patient, calibration_error
from helpers import TINY_RECIPE


def test_real_sprsound_splits_by_patient(sprsound):
    patients = [{r.patient for r in sprsound.recordings if r.split == s} for s in SPLITS]
    # The recipe cross-fits, so its training patients calibrate too.
    assert [s for s, found in zip(SPLITS, patients, strict=True) if not found] == ["calibration"]
    assert sum(map(len, patients)) == len(set().union(*patients))
    test = [r for r in sprsound.recordings if r.split == "test"]
    assert (len(test), len(patients[-1]), sum(r.poor_quality for r in test)) == (355, 41, 8)


def test_a_patients_split_does_not_depend_on_who_else_is_there(synthetic_sprsound):
    whole = read_sprsound(synthetic_sprsound)
    part = Dataset(TASK, whole.recordings[::5])
    everyone = assign_splits(whole, DataSettings()).recordings
    assert assign_splits(part, DataSettings()).recordings == everyone[::5]


def test_a_split_without_a_finding_is_refused(synthetic_sprsound):
    recordings = read_sprsound(synthetic_sprsound).recordings
    quiet = Dataset(TASK, tuple(r for r in recordings if "wheeze" not in r.labels))
    with pytest.raises(DataError, match="train has no recording of wheeze"):
        check_trainable(assign_splits(quiet, DataSettings()), DataSettings())


@pytest.fixture
def folder(synthetic_sprsound, tmp_path):
    return shutil.copytree(synthetic_sprsound, tmp_path / "copy") / "BioCAS2022"


def test_the_other_spelling_numeric_times_and_a_byte_order_mark_read_the_same(folder):
    before = read_sprsound(folder).sha256()
    for path in folder.rglob("*.json"):
        content = json.loads(path.read_text())
        content["recording_annotation"] = content.pop("record_annotation")
        content["event_annotation"][0] |= {"start": 300, "end": 5900}
        path.write_text(json.dumps(content), encoding="utf-8-sig")
    assert read_sprsound(folder).sha256() == before


def test_every_broken_file_is_named(folder):
    first, second, third, fourth = sorted(folder.glob("train2022_json/*"))[:4]
    first.write_text("{")
    second.write_text('{"record_annotation": "Odd", "event_annotation": []}')
    third.write_text("{}")
    (folder / f"train2022_wav/{fourth.stem}.wav").unlink()
    with pytest.raises(DataError, match="4 problem") as caught:
        read_sprsound(folder)
    for words in (
        first.name,
        "'Odd' is not one of",
        "is missing",
        f"{fourth.stem}.wav: cannot open",
    ):
        assert words in str(caught.value)


def test_a_missing_data_set_says_how_to_get_it(tmp_path):
    with pytest.raises(DataError, match="edgeuq data fetch sprsound"):
        read_sprsound(tmp_path)


def test_reserved_and_development_sound_share_no_source(data_set):
    (root,) = {data_set(name).parent for name in ("esc10", "fsdd", "coswara")}
    reserved, development = foreign_clips(root, True), foreign_clips(root, False)
    assert set(reserved) - set(development) == {"fsdd"}
    assert {clip.paths[0].name[0] for clip in reserved["esc10"]} == {"4", "5"}
    people = [{clip.source for clip in part["coswara"]} for part in (reserved, development)]
    assert not people[0] & people[1]


def test_unmarked_time_in_an_abnormal_recording_is_not_called_normal(synthetic_sprsound, screener):
    events = (Annotation(0, 3, "normal"), Annotation(3, 3.5, "wheeze"))
    recording = read_sprsound(synthetic_sprsound).recordings[0]
    wheezy = replace(recording, labels=frozenset({"wheeze"}), events=events)

    def class_at(recording, start_s):
        marks = frame_targets(recording, TASK, start_s + np.arange(33) * 0.064).findings
        return window_class(marks, TASK, screener.spec.framing)

    assert [class_at(wheezy, start_s) for start_s in (0, 2, 4)] == [0, 2, UNKNOWN]
    assert class_at(replace(recording, events=()), 4) == 0


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("epochs", "epoch", "unknown key training.epoch; did you mean training.epochs"),
        ("epochs = 3", 'epochs = "3"', "training.epochs must be a whole number"),
        ("epochs = 3", "epochs = 0", "training.epochs must be above 0"),
        ("epochs = 3", 'precision = "any"', "training.precision must be one of"),
        ("0.01", "nan", "learning_rate must be finite"),
        ('name = "tiny"', "", "name is missing"),
        ("[data]", "format_version = 4\n[data]", "format_version is 4"),
        ("[data]", "[sources]\nown = 1\nkuah = 1\n[data]", "sources.kuah is not one of"),
        ("[data]", "[sources]\nesc10 = 1\n[data]", "must give a weight to `own`"),
        ("[data]", "[sources]\nown = -1\n[data]", "sources.own must not be negative"),
        ("[data]", "[data", "line 6"),
        ("[data]", '[[teachers]]\nname = "../up"\n[data]', r"teachers\[0\].name must be"),
        ("[data]", '[[teachers]]\nname = "a"\n' * 2 + "[data]", "a name of their own"),
        ("[data]", '[[teachers]]\nname = "a"\nchannels = [8]\n[data]', "teacher a: channels"),
        ("[data]", '[[teachers]]\nname = "a"\nencoder.kind = "resnet"\n[data]', "source must name"),
    ],
)
def test_a_wrong_recipe_names_the_key(tmp_path, old, new, words):
    (tmp_path / "r.toml").write_text(TINY_RECIPE.replace(old, new))
    with pytest.raises(DataError, match=words):
        read_recipe(str(tmp_path / "r.toml"))


def test_a_recipe_saved_on_windows_reads_the_same(tmp_path):
    (tmp_path / "a.toml").write_text(TINY_RECIPE)
    (tmp_path / "b.toml").write_text(TINY_RECIPE, encoding="utf-8-sig", newline="\r\n")
    assert read_recipe(str(tmp_path / "a.toml")) == read_recipe(str(tmp_path / "b.toml"))


def test_calibration_error_matches_scikit_learns_curve():
    rng = np.random.default_rng(0)
    chances = rng.random(3000)
    truth = rng.random(3000) < chances**2
    confidence = np.maximum(chances, 1 - chances)
    accuracy, claimed = calibration_curve((chances >= 0.5) == truth, confidence, n_bins=10)
    counts, _ = np.histogram(confidence, np.linspace(0.5, 1, 6))
    expected = np.average(np.abs(accuracy - claimed), weights=counts)
    assert calibration_error(truth, chances) == pytest.approx(expected)


def test_intervals_count_patients_and_not_recordings():
    values = np.repeat(np.random.default_rng(0).normal(size=40), 25)
    estimate = by_patient(lambda rows: values[rows].mean(), [str(value) for value in values])
    expected_width = 2 * 1.96 * values.std() / np.sqrt(40)
    assert estimate["high"] - estimate["low"] == pytest.approx(expected_width, rel=0.1)
