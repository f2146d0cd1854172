"""What a user needs of the shipped cough model, on people who are not its training or its test."""

import numpy as np
import pytest
import soxr

from edgeuq import SoundCheck
from edgeuq.audio.read import read_mono
from edgeuq.screening.screener import load_screener
from edgeuq_training.augment.household import barking, impacts, snoring
from edgeuq_training.augment.rooms import across_a_room
from edgeuq_training.datasets.ami import meeting_clips
from edgeuq_training.datasets.everyday import everyday_sounds
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.room.figures import meeting_figures
from helpers import RATE
from sounds import room


def coughs_of(recording):
    return [event for event in recording.events if event.label == "cough"]


@pytest.fixture(scope="module")
def timed(cough_sets):
    held_out = cough_sets.labelled("validation") + cough_sets.labelled("calibration")
    return [
        recording for recording in held_out if recording.timed and recording.device == "coughvid"
    ]


def test_single_coughs_are_found_near_and_far(cough, timed):
    annotated = found = matched = far = 0
    for seed, recording in enumerate(timed):
        truth, events = coughs_of(recording), cough.screen(recording.path).events
        distant = across_a_room(recording.read_at(RATE), RATE, np.random.default_rng(seed))
        annotated, found = annotated + len(truth), found + len(events)
        matched += count_matches(truth, events)
        far += count_matches(truth, cough.screen(distant, RATE).events)
    assert 2 * matched / (annotated + found) > 0.85
    assert far / annotated > 0.7


@pytest.mark.parametrize("level_dbfs", [-100, -85, -60, -50])
def test_a_quiet_room_is_no_cough(cough, level_dbfs):
    hum = np.sin(2 * np.pi * 50 * np.arange(30 * RATE) / RATE) * 10 ** (level_dbfs / 20)
    for sound in (room(30, level_dbfs), room(30, level_dbfs) + hum + 0.1, room(1.5, level_dbfs)):
        result = cough.screen(sound, RATE, sound_check=SoundCheck(level_dbfs + 40))
        assert (result.label, result.events, result.quality) == ("other", (), None)
        assert result.judged_s == pytest.approx(result.end_s, abs=0.04)
        assert result.message.startswith("No coughing heard")


@pytest.fixture(scope="module")
def meetings(cough_sets, data_set):
    held_out = {
        r.patient for r in cough_sets.recordings if r.split in ("validation", "calibration")
    }
    clips = [clip for clip in meeting_clips(data_set("ami-cough")) if clip.patient in held_out]
    return meeting_figures(load_screener("cough"), clips)


def test_unprompted_coughs_are_found_across_a_table(meetings):
    assert meetings["table_top"]["counted"] >= 18


def test_throat_clears_are_seldom_counted(meetings):
    assert meetings["not_coughs"]["share"]["value"] < 0.05


@pytest.fixture(scope="module")
def bouts(timed):
    """Ten people's coughs at 16 kHz, each peaking at half of full scale."""
    sounds = [recording.read_at(16000) for recording in timed[:10]]
    return np.concatenate([sound / np.abs(sound).max() / 2 for sound in sounds])


def in_blocks(sound, rate, size):
    sound = soxr.resample(sound, 16000, rate)
    return sound[: len(sound) // size * size].reshape(-1, size)


FAULTS = {
    "wrapped": lambda s: ((s * 12 + 1) % 2 - 1, 16000),
    "too fast": lambda s: (s, 44100),
    "too slow": lambda s: (soxr.resample(s, 16000, 48000), 16000),
    "twice, 8 kHz": lambda s: (in_blocks(s, 8000, 256).repeat(2, axis=0).ravel(), 8000),
    "twice, 48 kHz": lambda s: (in_blocks(s, 48000, 1024).repeat(2, axis=0).ravel(), 48000),
    "dropped": lambda s: (in_blocks(s, 44100, 1024)[::2].ravel(), 44100),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_sound_that_a_recorder_has_spoiled_gets_no_count(cough, bouts, fault):
    result = cough.screen(*FAULTS[fault](bouts))
    assert (result.label, result.cause, result.judged_s) == (None, "spoiled", 0)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_stream_that_a_recorder_spoils_is_hardly_judged(cough, bouts, fault):
    samples, rate = FAULTS[fault](bouts)
    stream = cough.stream(rate)
    later = stream.push(np.resize(samples, 90 * rate))[30:]
    assert np.mean([window.cause in ("spoiled", "clipped") for window in later]) >= 0.95


def test_swapped_bytes_get_no_count(cough, bouts):
    assert cough.screen((bouts * 32767).astype("i2").byteswap(), 16000).label is None


@pytest.mark.parametrize("rate", [8000, 48000])
def test_a_microphones_white_hiss_is_not_spoiled(cough, rate):
    hiss = np.random.default_rng(0).normal(0, 1e-3, 30 * rate)
    result = cough.screen(hiss, rate, sound_check=SoundCheck(-20))
    assert (result.label, result.judged_s) == ("other", pytest.approx(30, abs=0.04))


def test_a_call_clipping_and_crying_are_not_spoiled(cough, bouts, data_set):
    cries = everyday_sounds(data_set("donateacry").parent, "donateacry", reserved=True)[:10]
    crying = np.concatenate([read_mono(cry.path, RATE) / 2 for cry in cries])
    call, count = soxr.resample(bouts, 16000, RATE), len(cough.screen(bouts, 16000).events)
    for sound in (call, (4 * call).clip(-0.5, 0.5)):
        assert len(cough.screen(sound, RATE).events) == pytest.approx(count, rel=0.2)
    result = cough.screen(crying, RATE, sound_check=SoundCheck(20))
    assert result.judged_s > 0.8 * result.end_s


def test_synthetic_doors_snores_and_dogs_are_seldom_coughs(cough):
    rng = np.random.default_rng(7)
    sounds = [make(2 * RATE, RATE, rng) for make in (impacts, snoring, barking) for _ in range(20)]
    night = np.concatenate([0.3 * sound / np.abs(sound).max() for sound in sounds]) + room(120)
    assert len(cough.screen(night, RATE).events) <= 2
