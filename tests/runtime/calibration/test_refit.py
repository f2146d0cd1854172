"""`edgeuq calibrate` and `edgeuq adapt`, on real recordings."""

import json
from dataclasses import replace

import numpy as np
import pytest

import edgeuq
from edgeuq.audio.read import read_mono
from edgeuq.bundle.roster import Roster
from edgeuq.bundle.store import write_bundle
from edgeuq.numerics import logit
from edgeuq.screening.screener import load_screener
from edgeuq_training.datasets.icbhi import read_icbhi
from helpers import RATE, chest, run, write_wav


def looped(path):
    """So that a clip's length is not what refuses it."""
    return np.resize(read_mono(path, RATE), 10 * RATE)


def write_table(path, recordings, task, labels=None):
    labels = labels or [task.class_of(r.labels) for r in recordings]
    rows = [f"{r.path},{label},{r.patient}" for r, label in zip(recordings, labels, strict=True)]
    path.write_text("\n".join(["file,label,patient", *rows]))
    return path


def test_the_same_targets_give_the_same_thresholds_and_stricter_ones_accept_less(
    screener, tmp_path
):
    def calibrated(*flags):
        return json.loads(run("calibrate", "--out", tmp_path / "b", "--json", *flags).stdout)

    same, strict = calibrated(), calibrated("--target-error", 0.04, "--max-missed", 0.02)
    again = run("calibrate", "--model", tmp_path / "b", "--out", tmp_path / "c", "--json")
    assert json.loads(again.stdout)["sources"] == strict["sources"]
    assert strict["fitted_on"]["accepted"] < same["fitted_on"]["accepted"]
    assert strict["fitted_on"]["wrong"] <= 0.04 * strict["fitted_on"]["accepted"]
    assert (tmp_path / "b/model.onnx").read_bytes() == screener.bundle.graphs["model.onnx"]
    assert "Not certified" in run("info", "--model", tmp_path / "b").stdout
    assert "Zhang et al." in (tmp_path / "b/MODEL_CARD.md").read_text()


@pytest.fixture(scope="module")
def forgetful(screener, tmp_path_factory):
    """The flags for `lung` without its roster, so that its training patients can calibrate it."""
    path = tmp_path_factory.mktemp("forgetful") / "lung"
    write_bundle(replace(screener.bundle, roster=Roster()), path, {})
    return "--model", path


def test_enough_patients_certify_and_adapt_drops_the_certificate(sprsound, forgetful, tmp_path):
    """Training patients, since no other split is large enough. It shows the path, not a figure."""
    recordings = sprsound.labelled("train")[::3]
    table = write_table(tmp_path / "t.csv", recordings, sprsound.task)
    targets = ("--target-error", 0.25, "--max-missed", 0.3)
    run("calibrate", table, *forgetful, "--out", tmp_path / "c", *targets)
    assert edgeuq.load(tmp_path / "c").screen(chest(), RATE).model.certified
    run(
        "adapt",
        *(r.path for r in recordings[:20]),
        "--model",
        tmp_path / "c",
        "--out",
        tmp_path / "a",
    )
    assert not edgeuq.load(tmp_path / "a").info.certified


@pytest.fixture(scope="module")
def other_device(data_set):
    """Twenty recordings to adapt on, and those of other patients."""
    recordings = [r for r in read_icbhi(data_set("icbhi")) if r.device == "Meditron"]
    return [r for r in recordings if r.split == "train"][::4][:20], [
        r for r in recordings if r.split == "test"
    ]


@pytest.fixture(scope="module")
def adapted(other_device, tmp_path_factory):
    out = tmp_path_factory.mktemp("adapt") / "meditron.edgeuq"
    outcome = run(
        "adapt", *(r.path for r in other_device[0]), "--out", out, "--sensor", "Meditron", "--json"
    )
    assert outcome.exit_code == 0, outcome.output
    return out, json.loads(outcome.stdout)


def test_adapt_takes_a_third_stethoscopes_real_chests(adapted):
    assert adapted[1]["recordings"] >= 18
    assert adapted[1]["refused_after"]["unfamiliar"] <= 0.1


def test_adapt_makes_another_stethoscope_familiar(model, other_device, tmp_path):
    """Real chests, through a tube whose echo cuts deep notches in their spectrum."""

    def hollow(recording):
        samples = recording.read_at(4000)
        echoed = (samples[12:] + 0.9 * samples[:-12]) / 2
        return write_wav(tmp_path / recording.path.name, echoed, 4000, "FLOAT")

    fitting, others = ([hollow(r) for r in recordings[:20]] for recordings in other_device)
    assert run("adapt", *fitting, "--out", tmp_path / "b").exit_code == 0
    before, after = (
        np.mean([m.screen(path).reason == "unfamiliar" for path in others])
        for m in (model, edgeuq.load(tmp_path / "b"))
    )
    assert before >= 0.35 > 0.15 >= after


def test_an_adapted_model_is_cautious_and_says_so_in_every_result(screener, adapted, other_device):
    path, report = adapted
    (own,), (before,) = report["sources"], screener.spec.sources
    assert (np.array([*own["absent_under"].values()]) < before.absent).all()
    assert (np.array([*own["present_from"].values()]) > before.present).all()
    model = edgeuq.load(path)
    for result in (model.screen(other_device[1][0].path), model.screen(np.zeros(9), RATE)):
        assert (result.model.validated, result.model.sensor) == (False, "Meditron")
        assert "not validated" in result.message
    assert "give a TABLE" in run("calibrate", "--model", path, "--out", path.parent / "b").stderr


def test_an_adapted_model_still_refuses_other_sound(adapted, data_set):
    model = edgeuq.load(adapted[0])
    decisions = [model.screen(looped(p), RATE).decision for p in data_set("esc10").glob("*/[45]-*")]
    assert decisions.count("accept") <= 0.02 * len(decisions)


@pytest.mark.parametrize(
    "pattern", ["esc10/*/[45]-*", "esc10/*Helicopter/[45]-*", "coswara/*/*/*/breathing-deep.wav"]
)
def test_adapt_refuses_sound_that_is_no_chest(data_set, tmp_path, pattern):
    name, _, pattern = pattern.partition("/")
    paths = sorted(data_set(name).glob(pattern))
    chosen = enumerate(paths[:: max(1, len(paths) // 20)])
    files = [write_wav(tmp_path / f"{number}.wav", looped(path)) for number, path in chosen]
    outcome = run("adapt", *files, "--out", tmp_path / "b")
    assert (outcome.exit_code, (tmp_path / "b").exists()) == (1, False)
    assert "do not sound like breathing" in outcome.stderr
    assert ".wav does not sound like breathing" in outcome.stderr


def test_adapt_refuses_too_few_files_and_counts_copies_once(tmp_path):
    paths = [write_wav(tmp_path / f"{i}.wav", chest(6 + i % 4)) for i in range(12)]
    outcome = run("adapt", *paths, "--out", tmp_path / "b")
    assert outcome.exit_code == 1
    assert "at least 10 different recordings, and has 4" in outcome.stderr


@pytest.mark.parametrize("true_labels", [True, False])
def test_labels_validate_only_when_they_bear_the_model_out(
    sprsound, forgetful, tmp_path, true_labels
):
    recordings = sprsound.labelled("train")[::16]
    labels = [sprsound.task.class_of(r.labels) for r in recordings]
    labels = labels if true_labels else list(np.random.default_rng(0).permutation(labels))
    table = write_table(tmp_path / "t.csv", recordings, sprsound.task, labels)
    flags = ("--labels", table, *forgetful, "--out", tmp_path / "b")
    run("adapt", *(r.path for r in recordings[:30]), *flags)
    result = edgeuq.load(tmp_path / "b").screen(recordings[0].path)
    assert result.model.validated == true_labels == ("not validated" not in result.message)
    run("calibrate", table, *forgetful, "--sensor", "Acme", "--out", tmp_path / "c")
    adapted, calibrated = (load_screener(tmp_path / name).spec for name in "bc")
    assert (calibrated.validated, calibrated.sensor) == (adapted.validated, "Acme")


def test_healthy_recordings_correct_the_shift_of_the_scores(screener, other_device, tmp_path):
    clear = [r.path for r in other_device[0] + other_device[1] if not r.labels]
    outcome = run("adapt", "--healthy", *clear, "--sensor", "Meditron", "--out", tmp_path / "b")
    assert outcome.exit_code == 0, outcome.output
    cohort, model = screener.bundle.cohort, edgeuq.load(tmp_path / "b")
    usual = np.median(logit(cohort.findings[cohort.usable & ~cohort.abnormal]), axis=0)
    results = [r for path in clear if (r := model.screen(path)).sign is not None]
    assert {(r.source, r.model.validated) for r in results} == {("Meditron", False)}
    now = np.median([logit(np.array([*r.findings.values()])) for r in results], axis=0)
    assert now == pytest.approx(usual, abs=0.01)
