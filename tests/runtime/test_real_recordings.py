"""The shipped model on real chests. Nothing here was used to choose it."""

import json

import numpy as np
import pytest
import soxr

from edgeuq.audio import read_mono
from edgeuq.bundle import locate
from edgeuq_training.augment import steady_noise_like
from helpers import RATE, REPO, run


def levelled(recording):
    samples = read_mono(recording.path, RATE)[RATE // 2 :]  # less the stethoscope's opening click
    return samples * (0.003 / np.median(np.abs(samples)))


@pytest.fixture(scope="module")
def ten_healthy_minutes(clear_cases):
    return np.resize(np.concatenate([levelled(r) for r in clear_cases["normal"][:20]]), 600 * RATE)


def test_a_long_healthy_recording_is_normal(model, ten_healthy_minutes):
    assert model.screen(ten_healthy_minutes, RATE).label == "normal"


@pytest.mark.parametrize("rank", range(3))
def test_a_brief_wheeze_in_a_long_recording_is_not_normal(
    model, clear_cases, ten_healthy_minutes, rank
):
    recording = clear_cases["wheeze"][rank]
    event = next(e for e in recording.events if e.label == "wheeze" and 1.5 < e.start_s < 7)
    start = int((event.start_s - 1) * RATE)
    audio = ten_healthy_minutes.copy()
    audio[300 * RATE : 302 * RATE] = levelled(recording)[start : start + 2 * RATE]
    result = model.screen(audio, RATE)
    assert result.label != "normal"
    assert any(e.label == "wheeze" and 299.5 < e.start_s < 302 for e in result.events)


def test_a_chests_sound_without_its_breathing_is_not_normal(model, clear_cases):
    rng = np.random.default_rng(0)
    held = [steady_noise_like(levelled(r), rng) for r in clear_cases["normal"][:10]]
    assert {model.screen(samples, RATE).reason for samples in held} == {"poor_quality"}


@pytest.mark.parametrize("label", ["normal", "crackle", "wheeze"])
def test_a_phones_rate_and_channels_keep_the_finding(model, clear_cases, label):
    for recording in clear_cases[label][:3]:
        mono = soxr.resample(read_mono(recording.path, RATE), RATE, 44100)
        pcm = np.round(np.stack([mono, mono], axis=1) * 32767).astype(np.int16)
        assert model.screen(pcm, 44100).label == label


def test_the_shipped_figures_reproduce_and_meet_the_requirements(data_set, screener):
    for name in ("sprsound", "esc10", "fsdd", "coswara"):
        data_set(name)
    outcome = run("evaluate", "--json", "--checkpoint", REPO / "training/checkpoints/lung.pt")
    report = json.loads(outcome.stdout)
    shipped = json.loads((locate("lung") / "evaluation.json").read_text())
    assert report["model"] == shipped["model"]
    assert (report["split"], report["recordings"]) == ("test", shipped["recordings"])
    for name, figure in shipped["figures"].items():
        # Another processor's int8 kernels can move a few recordings over a threshold.
        assert report["figures"][name]["value"] == pytest.approx(figure["value"], abs=0.03), name
    assert report["figures"]["auroc"]["value"] >= 0.85
    assert report["figures"]["auroc_lost_to_int8"]["value"] <= 0.01
    assert set(report["foreign"]) == {"esc10", "fsdd", "coswara", "all"}
    assert all(row["auroc"]["value"] >= 0.97 for row in report["foreign"].values())
    assert len(screener.bundle.graph) <= 500_000
