import os

import numpy as np
import pytest
import soundfile
import soxr

import edgeuq
from edgeuq.audio import synth
from helpers import RATE, chest, write_wav


def test_a_file_and_its_samples_give_the_same_result(model, tmp_path):
    samples = chest(wheeze=True)
    path = write_wav(tmp_path / "a.wav", samples, subtype="FLOAT")
    assert model.screen(path) == model.screen(str(path)) == model.screen(samples, sample_rate=RATE)


def test_the_numbers_agree_with_each_other(model):
    result = model.screen(chest(wheeze=True), RATE)
    chances = result.probabilities
    assert tuple(chances) == model.classes == ("normal", "crackle", "wheeze", "both")
    assert sum(chances.values()) == pytest.approx(1)
    assert result.findings["wheeze"] == pytest.approx(chances["wheeze"] + chances["both"])
    assert result.confidence == result.findings["wheeze"]
    assert min(result.aleatoric, result.epistemic, result.unfamiliarity) > 0
    assert 9.9 < result.judged_s <= 10


def test_events_lie_where_the_sound_is(model):
    samples = chest(12)
    samples[4 * RATE : 8 * RATE] = chest(12, wheeze=True)[4 * RATE : 8 * RATE]
    events = [e for e in model.screen(samples, RATE).events if e.label == "wheeze"]
    assert events
    assert all(3.6 < event.start_s < event.end_s < 8.4 for event in events)


@pytest.mark.parametrize(
    ("name", "rate", "channels", "subtype"),
    [
        ("a.wav", 4000, 1, "PCM_16"),
        ("a.wav", 11025, 1, "PCM_32"),
        ("a.wav", 44100, 2, "PCM_16"),
        ("a.wav", 96000, 6, "PCM_24"),
        ("a.flac", 48000, 2, "PCM_24"),
        ("a.aiff", 22050, 1, "PCM_16"),
        ("a.ogg", 16000, 1, "VORBIS"),
        ("a.mp3", 44100, 1, "MPEG_LAYER_III"),
    ],
)
def test_rate_channels_and_format_do_not_change_the_answer(
    model, tmp_path, name, rate, channels, subtype
):
    samples = chest(wheeze=True)
    converted = np.tile(soxr.resample(samples, RATE, rate)[:, None], channels)
    result = model.screen(write_wav(tmp_path / name, converted, rate, subtype))
    assert result.label == "wheeze"
    assert result.findings == pytest.approx(model.screen(samples, RATE).findings, abs=0.05)


@pytest.mark.parametrize("change", [lambda x: x * 0.01, lambda x: x * 8, lambda x: x + 0.02])
def test_gain_and_offset_do_not_change_the_answer(model, change):
    samples = chest(crackles=True)
    result = model.screen(change(samples), RATE)
    assert result.label == "crackle"
    assert result.findings == pytest.approx(model.screen(samples, RATE).findings, abs=0.03)


def test_integer_samples_are_scaled(model):
    pcm = (chest() * 32768).astype(np.int16)
    assert model.screen(pcm, RATE) == model.screen(pcm / 32768, RATE)


@pytest.mark.parametrize(
    "name", ["thorax é 胸.wav", "no_suffix", "a.raw", os.fsdecode(b"\xff.wav")]
)
def test_the_content_decides_the_format_and_not_the_name(model, tmp_path, name):
    path = write_wav(tmp_path / "a.wav", chest()).rename(tmp_path / name)
    assert model.screen(path).label == "normal"


@pytest.mark.parametrize(
    ("samples", "reason", "words"),
    [
        (np.zeros(0), "too_short", "empty"),
        (chest(0.3), "too_short", "too short"),
        (chest(4), "too_short", "at least 5 seconds"),
        (np.zeros(10 * RATE), "silent", "silent"),
        (np.full(10 * RATE, 0.25), "silent", "silent"),
        (np.clip(chest() * 200, -1, 1), "clipped", "too loud"),
        (synth.doorbell(10, RATE), "unfamiliar", "does not sound like"),
        (np.random.default_rng(0).normal(0, 0.05, 10 * RATE), "unfamiliar", "does not sound like"),
    ],
    ids=["empty", "0.3s", "4s", "zeros", "constant", "clipped", "doorbell", "noise"],
)
def test_unusable_audio_is_refused_with_its_own_reason(model, samples, reason, words):
    result = model.screen(samples, RATE)
    assert (result.decision, result.label, result.reason) == ("rerecord", None, reason)
    assert words in result.message


def test_clipping_in_one_channel_is_noticed(model):
    stereo = np.stack([chest(), np.clip(chest() * 200, -1, 1)], axis=1)
    assert model.screen(stereo, RATE).reason == "clipped"


def test_probabilities_are_missing_only_where_no_model_ran(model):
    assert model.screen(np.zeros(10 * RATE), RATE).probabilities is None
    assert model.screen(synth.doorbell(10, RATE), RATE).probabilities is not None


def test_silence_around_a_take_is_not_judged_or_held_against_it(model):
    result = model.screen(np.pad(chest(), 20 * RATE), RATE)
    assert result.label == "normal"
    assert result.judged_s < 14


def test_a_window_that_is_partly_digital_silence_gives_finite_numbers(screener):
    window = chest(3.072, 4000, seed=0)
    window[3000:] = 0
    assert all(np.isfinite(output).all() for output in screener.backend.run(window))


def test_a_heart_alone_is_not_normal(model):
    rng = np.random.default_rng(0)
    heart = 0.02 * synth.heartbeat(10 * RATE, RATE, rng) + rng.normal(0, 3e-5, 10 * RATE)
    assert model.screen(heart, RATE).decision == "rerecord"


@pytest.mark.parametrize(
    ("samples", "rate", "words"),
    [
        (np.array([0.0, np.nan]), RATE, "non-finite"),
        (np.array([0.0, -np.inf]), RATE, "non-finite"),
        (np.array([1e30]), RATE, "full scale is 1"),
        (np.zeros((2, RATE)), RATE, r"\(frames, channels\)"),
        (np.zeros((2, 2, 2)), RATE, "shape"),
        ([[0.0], [0.0, 0.0]], RATE, "regular array"),
        (np.zeros(9, complex), RATE, "complex"),
        (np.zeros(9), None, "need their rate"),
        (np.zeros(9), 0, "sample rate"),
        (np.zeros(9), 8000.5, "sample rate"),
        (np.zeros(9), float("nan"), "sample rate"),
    ],
)
def test_bad_samples_name_their_fault(model, samples, rate, words):
    with pytest.raises(edgeuq.AudioError, match=words):
        model.screen(samples, rate)


def test_bad_files_name_their_fault(model, tmp_path):
    (tmp_path / "empty.wav").touch()
    (tmp_path / "text.wav").write_text("patient,label\n" * 20)
    write_wav(tmp_path / "nan.wav", np.append(chest(), np.nan), subtype="FLOAT")
    soundfile.write(tmp_path / "cut.flac", chest(), RATE)
    (tmp_path / "cut.flac").write_bytes((tmp_path / "cut.flac").read_bytes()[:200])
    faults = {
        "absent.wav": "No such file",
        ".": "folder",
        "empty.wav": "empty",
        "text.wav": "not an audio file",
        "nan.wav": "non-finite",
        "cut.flac": "damaged",
    }
    for name, words in faults.items():
        with pytest.raises(edgeuq.AudioError, match=words):
            model.screen(tmp_path / name)
