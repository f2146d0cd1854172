"""From a label table to a bundle, on synthetic audio."""

import csv
import json
import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import edgeuq
from edgeuq.audio import synth
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq.tables.remarks import Remarks
from edgeuq_training.cli.table_recipe import TABLE_DATA, Choices, recipe_for
from edgeuq_training.datasets.excerpts import in_excerpts
from edgeuq_training.datasets.splits import balance_splits, folds_of
from edgeuq_training.datasets.sprsound import TASK
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.network import Network
from edgeuq_training.train.warm_start import take_over
from helpers import RATE, changed, json_lines, run, write_wav

KINDS = {"Healthy": {}, "Asthma": {"wheeze": True}, "=Fibrosis": {"crackles": True}}
ONE = Task.of_separate("normal", ["wheeze"])


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder, lines = tmp_path_factory.mktemp("own"), ["Study of 2026", "", "Datei;Class;Subject"]
    for patient in range(16):
        for number, (label, findings) in enumerate(KINDS.items()):
            sound = synth.chest(
                4 + number % 2 + patient % 3, RATE, 3 * patient + number, **findings
            )
            write_wav(folder / f"audio/{patient}-{number}.wav", sound)
            lines.append(f"audio\\{patient}-{number}.wav;{label};{patient:03}")
    (folder / "labels.csv").write_text("\r\n".join(lines), encoding="cp1252")
    return folder


def command(folder, *arguments):
    outcome = run(*arguments, env={"EDGEUQ_DATA": str(folder / "no-data")})
    assert outcome.exit_code == 0, outcome.output
    return outcome


@pytest.fixture(scope="module")
def trained(folder):
    flags = ("--file-column", "Datei", "--steps", 40, "--folds", 2)
    return command(folder, "train", folder / "labels.csv", "--out", folder / "mine", *flags)


def test_one_command_gives_a_bundle_of_the_tables_classes(trained, folder):
    model = edgeuq.load(folder / "mine")
    assert model.classes == ("healthy", "=fibrosis", "asthma")
    for label, findings in KINDS.items():
        chances = model.screen(synth.chest(6, RATE, 999, **findings), RATE).probabilities
        assert max(chances, key=chances.get) == label.lower()
        assert sum(chances.values()) == pytest.approx(1)
    for words in (
        "negative class is 'healthy'",
        "starts from the lung model",
        "not enough patients",
    ):
        assert words in trained.stderr
    assert "SPRSound 2022" in (folder / "mine/MODEL_CARD.md").read_text()
    assert "Cross-validation" in (folder / "mine.html").read_text()


def test_cross_validation_predicts_every_recording_from_other_patients(trained, folder):
    with (folder / "mine.predictions.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    assert len({row["file"] for row in rows}) == len(rows) == 48
    assert len({(row["patient"], row["fold"]) for row in rows}) == 16
    assert {row["label"] for row in rows} == {"healthy", "asthma", "'=fibrosis"}
    assert sum(row["likeliest"] == row["label"] for row in rows) > 36


def test_evaluate_reads_the_table_as_training_did(trained, folder):
    flags = ("--model", folder / "mine", "--out", folder / "report", "--json")
    (again,) = json_lines(
        command(folder, "evaluate", *flags, "--data", folder / "labels.csv").stdout
    )
    stored = json.loads((folder / "mine/evaluation.json").read_text())
    assert again["figures"].items() <= stored["figures"].items()
    assert "name it with --data" in run("evaluate", *flags).stderr


def test_no_figure_comes_from_the_patients_that_trained_it(trained, folder):
    flags = ("--model", folder / "mine", "--file-column", "Datei")
    outcome = run("calibrate", folder / "labels.csv", *flags, "--out", folder / "again")
    assert (outcome.exit_code, (folder / "again").exists()) == (1, False)
    assert re.search(
        r"Left out 1\d of the 16 patients.* trained it, \d calibrated it", outcome.stderr
    )


def test_another_study_with_the_same_ids_is_scored_when_the_user_says_so(trained, folder, tmp_path):
    for patient in range(8):
        write_wav(
            tmp_path / f"{patient}.wav", synth.chest(5, RATE, 500 + patient, wheeze=patient % 2)
        )
    rows = (f"{patient}.wav,{['healthy', 'asthma'][patient % 2]},{patient}" for patient in range(8))
    (tmp_path / "t.csv").write_text("\n".join(["file,label,patient", *rows]))
    flags = ("--model", folder / "mine", "--data", tmp_path / "t.csv", "--out", tmp_path, "--json")
    assert "give --unrelated-ids" in run("evaluate", *flags).stderr
    (report,) = json_lines(command(folder, "evaluate", *flags, "--unrelated-ids").stdout)
    assert (report["split"], report["patients"]) == ("all", 8)


def test_a_bad_table_stops_before_anything_is_written(folder, tmp_path):
    (tmp_path / "t.csv").write_text("file,label\nabsent.wav,a\n0-0.wav,b\n")
    outcome = run("train", tmp_path / "t.csv", "--audio-dir", folder, "--out", tmp_path / "b")
    assert outcome.exit_code == 1
    assert "row 2 (absent.wav)" in outcome.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["t.csv"]


def beeps(seconds, starts_s, seed):
    rng = np.random.default_rng(seed)
    sound, time_s = rng.normal(0, 0.003, seconds * RATE), np.arange(RATE // 4) / RATE
    for start_s in starts_s:
        chirp = np.sin(2 * np.pi * (rng.uniform(1400, 1600) + 2000 * time_s) * time_s)
        sound[int(start_s * RATE) :][: len(chirp)] += 0.1 * chirp * np.hanning(len(chirp)) ** 0.3
    return sound


def test_one_long_recording_with_audacity_labels_makes_a_counter(tmp_path):
    starts_s = np.cumsum(np.random.default_rng(0).choice([0.6, 1, 7], 70))
    write_wav(tmp_path / "night.wav", beeps(int(starts_s[-1]) + 4, starts_s, 0))
    (tmp_path / "night.txt").write_text("".join(f"{s}\t{s + 0.25}\tchirp\n" for s in starts_s))
    flags = ("--events", "counted", "--steps", 40, "--out", tmp_path / "b.edgeuq")
    outcome = command(tmp_path, "train", tmp_path / "night.txt", *flags)
    assert "other moments of the same recordings" in outcome.stdout
    result = edgeuq.load(tmp_path / "b.edgeuq").screen(beeps(9, [0.2, 3, 3.7, 8.5], 1), RATE)
    assert [event.start_s for event in result.events] == pytest.approx([0.2, 3, 3.7, 8.5], abs=0.15)


def test_settings_follow_the_sound_and_its_length(folder, tmp_path):
    def chosen(path, options, **choices):
        manifest = read_table([path], options).manifest()
        return recipe_for(manifest, options, Choices("mine", **choices), Remarks())

    chest = chosen(folder / "labels.csv", TableOptions(file_column="datei"), start="none")
    assert (chest.sensor_kind, chest.start, chest.audio.padded) == ("stethoscope", "", True)
    assert chest.decision.min_judged_s < 4
    for name in "ab":
        write_wav(tmp_path / f"{name}.wav", beeps(2, [1], ord(name)))
    (tmp_path / "t.csv").write_text("file,label\na,0\nb,1\n")
    room = chosen(tmp_path / "t.csv", TableOptions())
    assert (room.sensor_kind, room.start) == ("microphone", "cough")


@pytest.mark.parametrize("old_heads", [False, True])
def test_a_start_keeps_what_it_knew_of_a_shared_finding(tiny_recipe, old_heads):
    recipe = changed(tiny_recipe, network={"pooled_classes": old_heads})
    start = Checkpoint(recipe, TASK, "", (), Network(recipe, TASK))
    network = Network(tiny_recipe, ONE)
    take_over(network, ONE, start)
    window = torch.from_numpy(synth.chest(3.072, 4000, 0, wheeze=True))[None]
    new, old = network.eval()(window), start.network.eval()(window)
    assert torch.allclose(new.frames[..., 0], old.frames[..., 1], atol=1e-4)
    assert torch.allclose(new.distances, old.distances[..., [0, 2]], atol=1e-6) != old_heads


def recording(number, patient, wheezy, **more):
    labels = frozenset(["wheeze"] * wheezy)
    return Recording(str(number), Path(), str(number), 60, str(patient), "", labels, **more)


@given(st.lists(st.tuples(st.integers(1, 5), st.booleans()), min_size=10, max_size=40))
def test_every_split_and_fold_has_patients_of_its_own_and_of_each_class(people):
    people = [*people, *[(1, True), (1, False)] * 4]
    rows = [
        (patient, wheezy) for patient, (count, wheezy) in enumerate(people) for _ in range(count)
    ]
    manifest = Dataset(ONE, tuple(recording(i, *row) for i, row in enumerate(rows)))
    split = balance_splits(manifest, TABLE_DATA)  # a manifest refuses a patient in two splits
    assert len({(r.split, r.labels) for r in split.recordings}) == 6
    folds = folds_of(manifest, replace(TABLE_DATA, folds=3))
    assert Counter(r.id for fold in folds for r in fold.labelled("test")) == Counter(
        map(str, range(len(rows)))
    )


def test_the_splits_of_a_table_are_kept():
    splits = ["train", "validation", "test", None] * 6
    rows = tuple(recording(i, i, i % 8 < 4, split=split) for i, split in enumerate(splits))
    given = [r.split for r in balance_splits(Dataset(ONE, rows), TABLE_DATA).recordings]
    assert given == ["train", "calibration", "test", "train"] * 6


@given(st.lists(st.integers(0, 118), min_size=1, max_size=30, unique=True))
def test_excerpts_keep_each_event_whole_and_in_its_place(halves):
    events = tuple(Annotation(half / 2, half / 2 + 0.4, "wheeze") for half in sorted(halves))
    pieces = in_excerpts(Dataset(ONE, (recording(0, 0, True, events=events),))).recordings
    kept = [(p.offset_s or 0) + t for p in pieces for e in p.events for t in (e.start_s, e.end_s)]
    assert kept == pytest.approx([t for e in events for t in (e.start_s, e.end_s)])
    assert max(piece.duration_s for piece in pieces) <= 30
