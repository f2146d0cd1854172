"""Knowing the patients that a model has met, on synthetic and on real recordings."""

import hashlib
import json
import shutil
from base64 import b64decode
from dataclasses import replace

import numpy as np
import pytest
import soundfile

from edgeuq.audio.read import read_native, resampled
from edgeuq.bundle.roster import Roster
from edgeuq.bundle.store import read_bundle, write_bundle
from edgeuq.data.dataset import Recording
from edgeuq.data.overlap import find_overlap, group_of
from edgeuq.data.sound_hash import SoundHasher, signs_of
from helpers import RATE, chest, run, write_wav
from pinned import BUNDLES


def recording(path, patient):
    return Recording(str(path), path, "", 0, patient, "", frozenset())


def trained_on(paths, ids=()):
    return Roster(complete=True).adding(group_of("trained", paths, ids))


@pytest.fixture(scope="module")
def chests(data_set):
    return sorted(data_set("sprsound").glob("*/train*_wav/*.wav"))[::14]


@pytest.mark.parametrize("name", ["renamed.wav", "lossless.flac", "lossy.mp3", "lossy.ogg"])
def test_a_file_is_known_however_it_is_saved_again(chests, tmp_path, name):
    copies = []
    for number, path in enumerate(chests[:10]):
        samples, rate = read_native(path)
        copies.append(recording(tmp_path / f"{number}-{name}", f"new {number}"))
        soundfile.write(copies[-1].path, 0.5 * resampled(samples, rate, 16000)[2048:], 16000)
    assert not find_overlap(trained_on(chests[:10]), copies).unmet


def test_other_recordings_of_one_stethoscope_are_not_taken_for_known_ones(chests):
    others = [recording(path, path.name) for path in chests[1::2]]
    assert find_overlap(trained_on(chests[::2]), others).unmet == others


def test_stored_hashes_keep_their_meaning(tmp_path):
    time_s = np.arange(6 * RATE) / RATE
    sweeps = sum(np.sin(k * time_s**2 + 9 * k * time_s) for k in range(40, 240, 7)) / 40
    stored = signs_of(bytes.fromhex("0975ec0e3027c2725061e09a9d7ceeef"))
    assert SoundHasher(b"salt").bits_apart(write_wav(tmp_path / "a.wav", sweeps), stored) <= 2


def test_a_clip_too_short_for_features_is_known_by_its_samples(tmp_path):
    noise = np.random.default_rng(0).normal(0, 0.1, (2, RATE // 5))
    first, other = (write_wav(tmp_path / f"{i}.wav", noise[i]) for i in range(2))
    copy = shutil.copy(first, tmp_path / "copy.wav")
    rows = [recording(copy, "a"), recording(other, "b")]
    assert find_overlap(trained_on([first]), rows).met == {"a": "trained"}


def test_one_known_file_or_a_known_id_leaves_out_the_whole_patient(tmp_path):
    old, *new = (write_wav(tmp_path / f"{i}.wav", chest(5, RATE, i)) for i in range(4))
    roster = trained_on([old], ["Ann", "007"])
    rows = list(map(recording, (new[0], old, new[1], new[2]), ("x", "x", "7", "8")))
    overlap = find_overlap(roster, rows)
    assert (overlap.unmet, overlap.by_id_alone) == (rows[3:], 1)
    assert "--unrelated-ids" in overlap.notes[1]
    assert find_overlap(roster, rows, by_id=False).unmet == rows[2:]
    assert find_overlap(roster.inherited(), [recording(new[0], "ANN")]).met == {"ANN": "inherited"}


def test_the_same_id_hashes_differently_in_two_models(chests):
    first, second = (group_of("trained", [path], ["ann"]) for path in chests[:2])
    assert first.ids != second.ids


def test_a_guess_at_a_private_id_costs_a_run_of_scrypt(tmp_path):
    path = write_wav(tmp_path / "a.wav", chest(5))
    group = group_of("trained", [path], ["Ann"])
    slow = hashlib.scrypt(b"ann", salt=b64decode(group.salt), n=16384, r=8, p=1, dklen=6)
    assert b64decode(group.ids) == slow


def test_quick_ids_of_release_2_and_of_public_sets_are_still_known(tmp_path, screener):
    old, new = (write_wav(tmp_path / f"{seed}.wav", chest(5, seed=seed)) for seed in (1, 2))
    roster = read_bundle(BUNDLES / "tiny").roster.adding(
        group_of("inherited", [old], ["public"], public=True), group_of("adapted", [old], ["ann"])
    )
    write_bundle(replace(screener.bundle, roster=roster), tmp_path / "mixed", {})
    rows = [recording(new, name) for name in ("p200", "p240", "public", "ann", "p999")]
    met = find_overlap(read_bundle(tmp_path / "mixed").roster, rows).met
    assert met == {"p200": "trained", "p240": "calibrated", "public": "inherited", "ann": "adapted"}


@pytest.fixture(scope="module")
def study(sprsound, screener, tmp_path_factory):
    """A table of 30 patients, and a bundle that was trained on the first ten."""
    folder = tmp_path_factory.mktemp("study")
    own = {}
    for r in sprsound.labelled("train"):
        own.setdefault(f"patient-{r.patient}", []).append(r)
    rows = [(name, r) for name in list(own)[:30] for r in own[name][:2]]
    lines = [f"{r.path},{sprsound.task.class_of(r.labels)},{name}" for name, r in rows]
    (folder / "labels.csv").write_text("\n".join(["file,label,patient", *lines]))
    first = list(own)[:10]
    roster = trained_on([own[name][0].path for name in first], first)
    write_bundle(replace(screener.bundle, roster=roster), folder / "mine", {})
    write_bundle(replace(screener.bundle, roster=Roster()), folder / "old", {})
    return folder, [r.path for _, r in rows]


def test_calibrate_leaves_out_whom_the_model_has_met_and_remembers_the_rest(study):
    folder, _ = study
    table, once = folder / "labels.csv", folder / "once.edgeuq"
    outcome = run("calibrate", table, "--model", folder / "mine", "--out", once, "--json")
    assert "Left out 10 of the 30 patients, whom the model has met: 10 trained it" in outcome.stderr
    assert json.loads(outcome.stdout)["fitted_on"]["patients"] == 20

    assert run("calibrate", "--model", once, "--out", folder / "targets").exit_code == 0
    again = run("calibrate", table, "--model", folder / "targets", "--out", folder / "twice")
    assert (again.exit_code, (folder / "twice").exists()) == (1, False)
    assert "10 trained it, 20 calibrated it" in again.stderr
    stored = b"".join(path.read_bytes() for path in (folder / "targets").iterdir())
    assert b"patient-" not in stored


def test_adapt_with_labels_leaves_them_out_too(study):
    folder, paths = study
    flags = ("--labels", folder / "labels.csv", "--model", folder / "mine", "--out", folder / "a")
    assert "Left out 10 of the 30 patients" in run("adapt", *paths[-24:], *flags).stderr
    roles = [group.role for group in read_bundle(folder / "a").roster.groups]
    assert roles == ["trained", "calibrated", "adapted"]


def test_an_older_bundle_says_that_it_cannot_tell(study):
    folder, _ = study
    outcome = run(
        "calibrate", folder / "labels.csv", "--model", folder / "old", "--out", folder / "c"
    )
    assert "cannot tell whether it has met these" in outcome.stderr
    made = read_bundle(folder / "c")
    assert "cannot tell" in made.spec.validated.note
    assert not made.roster.complete
