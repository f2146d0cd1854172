"""The shipped model on real chests."""

import json

import numpy as np
import pytest
import soxr

from edgeuq.audio.read import read_mono
from edgeuq.bundle.store import locate
from edgeuq_training.augment import artefacts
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


@pytest.mark.parametrize(
    ("spoil", "advice"),
    [
        (artefacts.rubbing, "Rubbing"),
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


def test_real_crying_over_the_breath_is_not_accepted(model, clear_cases, data_set):
    cries = sorted(data_set("esc10").glob("*Baby cry/[45]-*"))[:10]
    for recording, cry in zip(clear_cases["normal"], cries, strict=False):
        samples = levelled(recording)
        crying = at_level(np.resize(read_mono(cry, RATE), len(samples)), samples, 10)
        assert model.screen(samples + crying, RATE).decision == "rerecord"


@pytest.mark.parametrize("level_db", [0, 10, 20])
def test_a_loud_wheeze_is_not_what_gets_discarded(model, clear_cases, level_db):
    labels = []
    for recording in clear_cases["normal"][:10]:
        samples = levelled(recording)
        time_s = np.arange(len(samples)) / RATE
        swell = np.sin(np.pi * time_s).clip(min=0) ** 2
        tone = swell * np.sin(2 * np.pi * (400 * time_s + 12 * np.sin(np.pi * time_s)))
        labels.append(model.screen(samples + at_level(tone, samples, level_db), RATE).label)
    assert "normal" not in labels
    assert sum(label in ("wheeze", "both") for label in labels) >= 8


@pytest.mark.parametrize("label", ["normal", "crackle", "wheeze"])
def test_a_phones_rate_and_channels_keep_the_finding(model, clear_cases, label):
    for recording in clear_cases[label][:3]:
        mono = soxr.resample(read_mono(recording.path, RATE), RATE, 44100)
        pcm = np.round(np.stack([mono, mono], axis=1) * 32767).astype(np.int16)
        assert model.screen(pcm, 44100).label == label


def test_the_shipped_figures_reproduce_and_meet_the_requirements(data_set, screener, tmp_path):
    for name in ("sprsound", "esc10", "fsdd", "coswara", "icbhi"):
        data_set(name)
    checkpoint = REPO / "training/edgeuq_training/checkpoints/lung.pt"
    outcome = run("evaluate", "--json", "--checkpoint", checkpoint, "--out", tmp_path)
    report = json.loads(outcome.stdout)
    shipped = json.loads((locate("lung") / "evaluation.json").read_text())
    assert report["model"] == shipped["model"]
    assert (report["split"], report["recordings"]) == ("test", shipped["recordings"])
    for name, figure in shipped["figures"].items():
        # Another processor's int8 kernels can move a few recordings over a threshold.
        assert report["figures"][name]["value"] == pytest.approx(figure["value"], abs=0.03), name
    scores = (found["scores"]["event_binary"]["score"]["value"] for found in (report, shipped))
    assert next(scores) == pytest.approx(next(scores), abs=0.02)
    assert (tmp_path / "edgeuq-report.html").exists()
    assert report["figures"]["auroc"]["value"] >= 0.85
    assert report["figures"]["auroc_lost_to_int8"]["value"] <= 0.01
    assert set(report["foreign"]) == {"esc10", "fsdd", "coswara", "all"}
    assert all(row["auroc"]["value"] >= 0.97 for row in report["foreign"].values())
    assert len(screener.bundle.graphs["model.onnx"]) <= 500_000
