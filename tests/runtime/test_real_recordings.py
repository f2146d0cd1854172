"""The shipped model on real chests."""

import json

import numpy as np
import pytest
import soxr

from edgeuq.audio.read import read_mono
from edgeuq.bundle.store import locate
from edgeuq.calibration.labelled import read_recording
from edgeuq_training.augment import artefacts, interference
from edgeuq_training.augment.dsp import at_level
from helpers import RATE, REPO, run


def levelled(recording):
    # Less the half second at each end, which has no frames and holds the stethoscope's clicks.
    samples = read_mono(recording.path, RATE)[RATE // 2 : -RATE // 2]
    return samples * (0.003 / np.median(np.abs(samples)))


@pytest.fixture(scope="module")
def ten_healthy_minutes(clear_cases):
    return np.resize(np.concatenate([levelled(r) for r in clear_cases["normal"][:20]]), 600 * RATE)


def test_a_long_healthy_recording_is_normal(model, ten_healthy_minutes):
    assert model.screen(ten_healthy_minutes, RATE).label == "normal"


@pytest.mark.parametrize("rank", range(4))
def test_a_brief_wheeze_in_a_long_recording_is_not_normal(
    model, clear_cases, ten_healthy_minutes, rank
):
    recording = clear_cases["wheeze"][rank]
    event = max(model.screen(recording.path).events, key=lambda event: event.confidence)
    start = max(0, int((event.start_s - 1) * RATE))
    wheeze = levelled(recording)[start : start + 2 * RATE]
    audio = ten_healthy_minutes.copy()
    audio[300 * RATE : 300 * RATE + len(wheeze)] = wheeze
    result = model.screen(audio, RATE)
    assert result.label != "normal"
    assert any(e.label == "wheeze" and 299.5 < e.start_s < 302 for e in result.events)


def test_a_chests_sound_without_its_breathing_is_not_normal(model, clear_cases):
    rng = np.random.default_rng(0)
    held = [artefacts.steady_noise_like(levelled(r), rng) for r in clear_cases["normal"][:10]]
    assert {model.screen(samples, RATE).reason for samples in held} == {"poor_quality"}


@pytest.mark.parametrize("finding", ["crackle", "wheeze"])
def test_the_dirichlet_head_has_evidence_for_a_clear_finding(screener, clear_cases, finding):
    spec = screener.spec
    heard = read_recording(screener.backend, spec.framing, clear_cases[finding][0]).sound(spec)
    own = spec.task.classes.index(finding)
    assert max(outputs.alpha[own] for outputs in heard) > 3


def loud_rubbing(samples, rate, rng):
    """The faintest rubbing leaves the breathing audible, and may rightly get an answer."""
    kept, added = artefacts.rubbing(samples, rate, rng)
    return kept, at_level(added, samples, 15)


def test_waves_that_pass_for_breathing_are_stopped_as_no_chest(model, data_set):
    (waves,) = data_set("esc10").glob("*/2-133863-A.*")
    assert model.screen(waves).reason == "unfamiliar"


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (loud_rubbing, "Rubbing"),
        (artefacts.dropouts, "cutting out"),
        (artefacts.lost_contact, "Too little breathing"),
    ],
)
def test_a_spoiled_recording_is_refused_and_a_few_spoiled_seconds_are_not(
    model, clear_cases, spoil, advice
):
    rng, whole, partly = np.random.default_rng(0), [], []
    for recording in [r for r in clear_cases["normal"] if r.duration_s > 15][:10]:
        samples = read_mono(recording.path, 4000)[2000:]
        kept, added = spoil(samples, 4000, rng)
        spoiled = samples * kept + added
        whole.append(model.screen(spoiled, 4000))
        samples[24000:32000] = spoiled[24000:32000]
        partly.append(model.screen(samples, 4000))
    assert {result.decision for result in whole} == {"rerecord"}
    assert sum(advice in result.message for result in whole) >= 6
    assert sum(result.label == "normal" for result in partly) >= 8
    assert {result.label for result in partly} <= {"normal", None}


def test_real_crying_over_the_breath_is_refused_and_never_a_finding(model, clear_cases, data_set):
    cries, labels = sorted(data_set("esc10").glob("*Baby cry/[45]-*"))[:10], []
    for recording, cry in zip(clear_cases["normal"], cries, strict=False):
        samples = levelled(recording)
        crying = at_level(np.resize(read_mono(cry, RATE), len(samples)), samples, 10)
        labels.append(model.screen(samples + crying, RATE).label)
    assert set(labels) <= {None, "normal"}
    assert labels.count(None) >= 8


@pytest.mark.parametrize(
    ("sound", "level_db", "most"), [(interference.beeps, -25, 10), (interference.hum, -10, 2)]
)
def test_a_tone_seldom_makes_a_finding_and_hides_none(model, clear_cases, sound, level_db, most):
    def labels(recordings):
        rng, chests = np.random.default_rng(0), (r.read_at(4000) for r in recordings)
        mixed = (x + at_level(sound(len(x), 4000, rng), x, level_db) for x in chests)
        return [model.screen(samples, 4000).label for samples in mixed]

    # Of these 240 it measures 9 with beeps and 1 with hum. One more allows for rounding.
    found = [label not in (None, "normal") for label in labels(clear_cases["normal"][:60] * 4)]
    assert sum(found) <= most
    assert "normal" not in labels(clear_cases["wheeze"][:5] + clear_cases["crackle"][:5])


def test_a_wheeze_in_circors_chests_is_not_called_normal(model, clear_cases, data_set):
    """CirCor has no labelled finding, so its sound could have come to mean normal."""
    children = sorted(data_set("circor").glob("training_data/*.wav"))[::40]
    for recording, child in zip(clear_cases["wheeze"], children, strict=False):
        samples = recording.read_at(4000)
        background = at_level(np.resize(read_mono(child, 4000), len(samples)), samples, -6)
        assert model.screen(samples + background, 4000).label != "normal"


@pytest.mark.parametrize("level_db", [0, 10, 20])
def test_a_wheeze_too_loud_to_be_judged_is_never_normal(model, clear_cases, level_db):
    results = []
    for recording in clear_cases["normal"][:10]:
        samples = levelled(recording)
        time_s = np.arange(len(samples)) / RATE
        swell = np.sin(np.pi * time_s).clip(min=0) ** 2
        tone = swell * np.sin(2 * np.pi * (400 * time_s + 12 * np.sin(np.pi * time_s)))
        results.append(model.screen(samples + at_level(tone, samples, level_db), RATE))
    assert {result.label for result in results} <= {None, "wheeze"}
    assert sum(result.findings["wheeze"] > 0.5 for result in results) >= 8


@pytest.mark.parametrize("label", ["normal", "crackle", "wheeze"])
def test_a_phones_rate_and_channels_keep_the_finding(model, clear_cases, label):
    for recording in clear_cases[label][:3]:
        mono = soxr.resample(read_mono(recording.path, RATE), RATE, 44100)
        pcm = np.round(np.stack([mono, mono], axis=1) * 32767).astype(np.int16)
        assert model.screen(pcm, 44100).label == label


def test_the_shipped_figures_reproduce_and_meet_the_requirements(data_set, screener, tmp_path):
    for name in ("sprsound", "esc10", "fsdd", "coswara", "icbhi", "kauh", "circor", "donateacry"):
        data_set(name)
    checkpoint = REPO / "training/edgeuq_training/checkpoints/lung.pt"
    outcome = run("evaluate", "--json", "--checkpoint", checkpoint, "--out", tmp_path)
    report = json.loads(outcome.stdout)
    shipped = json.loads((locate("lung") / "evaluation.json").read_text())
    assert report["model"] == shipped["model"]
    assert (report["split"], report["recordings"]) == ("test", shipped["recordings"])
    for name, figure in shipped["figures"].items():
        # Float against int8 moves an AUROC by 0.001 and a share by 0.011, and another processor's
        # int8 kernels differ by less. One recording that changes bin can move the worst bin more.
        limit = {"auroc": 0.002, "mce": 0.03, "abnormal_accepted_as_normal": 0}.get(name, 0.012)
        assert report["figures"][name]["value"] == pytest.approx(figure["value"], abs=limit), name
    scores = (found["scores"]["event_binary"]["score"]["value"] for found in (report, shipped))
    assert next(scores) == pytest.approx(next(scores), abs=0.005)
    assert (tmp_path / "edgeuq-report.html").exists()
    assert report["figures"]["auroc"]["value"] >= 0.885
    # Release 1 answered 53.3% of these recordings of SPRSound, and 15.3% of KAUH's.
    for figures, least in ((report["figures"], 0.55), (report["joined"]["kauh"]["figures"], 0.4)):
        assert figures["accepted"]["value"] >= least
        assert figures["abnormal_accepted_as_normal"]["value"] <= 0.02
    circor = report["joined"]["circor"]
    assert circor["unfamiliar"]["value"] <= 0.04
    assert circor["likelier_than_not"]["wheeze"]["value"] <= 0.04
    assert report["foreign"]["all"]["accepted"] <= 1
    assert report["figures"]["auroc_lost_to_int8"]["value"] <= 0.002
    assert set(report["foreign"]) == {"esc10", "fsdd", "coswara", "all"}
    assert all(row["auroc"]["value"] >= 0.98 for row in report["foreign"].values())
    assert len(screener.bundle.graphs["model.onnx"]) <= 300_000
