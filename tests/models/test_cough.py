"""What a user needs of the shipped cough model, on people who are not its training or its test."""

import numpy as np
import pytest

from edgeuq.screening.screener import load_screener
from edgeuq_training.augment.household import barking, impacts, snoring
from edgeuq_training.augment.rooms import across_a_room
from edgeuq_training.datasets.ami import meeting_clips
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
        result = cough.screen(sound, RATE)
        assert (result.label, result.events, result.quality) == ("other", (), None)
        assert result.judged_s == pytest.approx(result.end_s, abs=0.04)
        assert result.message.startswith("No coughing heard")


def test_unprompted_coughs_are_found_across_a_table(cough_sets, data_set):
    held_out = {
        r.patient for r in cough_sets.recordings if r.split in ("validation", "calibration")
    }
    clips = [clip for clip in meeting_clips(data_set("ami-cough")) if clip.patient in held_out]
    figures = meeting_figures(load_screener("cough"), clips)
    assert figures["table_top"]["counted"] >= 18
    assert figures["not_coughs"]["share"]["value"] < 0.05


def test_synthetic_doors_snores_and_dogs_are_seldom_coughs(cough):
    rng = np.random.default_rng(7)
    sounds = [make(2 * RATE, RATE, rng) for make in (impacts, snoring, barking) for _ in range(20)]
    night = np.concatenate([0.3 * sound / np.abs(sound).max() for sound in sounds]) + room(120)
    assert len(cough.screen(night, RATE).events) <= 2
