"""The cough model, on people whom it was not trained on and who are not its test."""

import numpy as np
import pytest
import soxr
from hypothesis import given
from hypothesis import strategies as st

from edgeuq.screening.events import EventCounter
from edgeuq.screening.screener import load_screener
from edgeuq_training.augment.household import barking, impacts, snoring
from edgeuq_training.augment.rooms import across_a_room, bedroom_response, convolved, pink_noise
from edgeuq_training.datasets.ami import meeting_clips
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.room.figures import meeting_figures
from helpers import RATE, json_lines, run, write_wav


def room(seconds, level_dbfs=-60, seed=0):
    noise = np.random.default_rng(seed).standard_normal(int(seconds * RATE))
    return (np.convolve(noise, [0.5, 0.5, 0.5, 0.5], "same") * 10 ** (level_dbfs / 20)).astype("f4")


def coughs_of(recording):
    return [event for event in recording.events if event.label == "cough"]


@pytest.fixture(scope="module")
def timed(cough_sets):
    held_out = cough_sets.labelled("validation") + cough_sets.labelled("calibration")
    return [
        recording for recording in held_out if recording.timed and recording.device == "coughvid"
    ]


@pytest.fixture(scope="module")
def bout(cough, timed):
    """The sound and the coughs of a recording that the model gets just right."""
    for recording in timed:
        truth, found = coughs_of(recording), cough.screen(recording.path).events
        exact = count_matches(truth, found, 0.5) == len(found) == len(truth) >= 4
        if exact and min(event.confidence for event in found) > 0.9:
            return recording.read_at(RATE), truth
    pytest.fail("no recording is counted right")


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


@pytest.fixture(scope="module")
def across_a_bedroom(bout):
    """The same bout six times over, from 1 m, at -42 dBFS."""
    sound = convolved(np.tile(bout[0], 6), bedroom_response(1, RATE))
    return sound / sound.std() * 10 ** (-42 / 20)


def beside_a_fan(sound, level_dbfs):
    return sound + pink_noise(len(sound), RATE, np.random.default_rng(0)) * 10 ** (level_dbfs / 20)


def test_a_fan_that_hides_little_does_not_stop_the_counting(cough, bout, across_a_bedroom):
    for level_dbfs in (-80, -55):
        result = cough.screen(beside_a_fan(across_a_bedroom, level_dbfs), RATE)
        assert result.counts["cough"] == pytest.approx(6 * len(bout[1]), rel=0.15)
        assert (result.noisy_s, result.judged_s) == (0, pytest.approx(result.end_s, abs=0.04))


def test_a_loud_fan_is_not_taken_for_recovery(cough, across_a_bedroom):
    for sound in (across_a_bedroom, 0 * across_a_bedroom):
        result = cough.screen(beside_a_fan(sound, -30), RATE)
        assert (result.reason, result.cause, result.judged_s) == ("poor_quality", "noise", 0)
        assert "noise" in result.message


@pytest.mark.parametrize("gain_db", [0, -35])
def test_a_fan_that_is_turned_on_leaves_the_rate_as_it_was(cough, across_a_bedroom, gain_db):
    quiet, loud = (beside_a_fan(across_a_bedroom, level_dbfs) for level_dbfs in (-70, -30))
    gain = 10 ** (gain_db / 20)
    before, whole = (cough.screen(sound * gain, RATE) for sound in (quiet, np.append(quiet, loud)))
    assert whole.per_hour["cough"] == pytest.approx(before.per_hour["cough"], rel=0.1)
    assert whole.noisy_s == pytest.approx(before.end_s, abs=2)


def test_a_microphone_that_died_does_not_say_no_coughing(cough):
    result = cough.screen(np.append(room(5), np.zeros(120 * RATE, "f4")), RATE)
    assert (result.decision, result.reason) == ("rerecord", "silent")


def test_a_stream_hands_out_each_cough_once_and_soon(cough, bout):
    sound = np.concatenate([bout[0], np.zeros(9 * RATE, "f4"), bout[0]])
    stream, handed = cough.stream(RATE), []
    for start in range(0, len(sound), RATE // 10):
        stream.push(sound[start : start + RATE // 10])
        handed += (fresh := stream.new_events())
        assert all(start / RATE - event.end_s < 2.1 for event in fresh)
    stream.flush()
    assert (*handed, *stream.new_events()) == cough.screen(sound, RATE).events
    assert (len(handed) > len(bout[1]), stream.new_events()) == (True, [])


@pytest.mark.parametrize("level", [0, 0.25])
def test_a_dead_microphone_is_a_fault(cough, level):
    result = cough.screen(np.full(10 * RATE, level, "f4"), RATE)
    assert (result.decision, result.reason) == ("rerecord", "silent")
    assert "microphone" in result.message
    assert "stethoscope" not in result.message


def test_synthetic_doors_snores_and_dogs_are_seldom_coughs(cough):
    rng = np.random.default_rng(7)
    sounds = [make(2 * RATE, RATE, rng) for make in (impacts, snoring, barking) for _ in range(20)]
    night = np.concatenate([0.3 * sound / np.abs(sound).max() for sound in sounds]) + room(120)
    assert len(cough.screen(night, RATE).events) <= 2


def test_a_few_coughs_stand_in_a_long_night_and_at_its_very_ends(cough, bout):
    sound, truth = bout
    sound = sound[int((truth[0].start_s - 0.05) * RATE) : int(truth[-1].end_s * RATE)]
    night = room(300)
    night[: len(sound)] += sound
    night[-len(sound) :] += sound
    result = cough.screen(night, RATE)
    assert (result.label, len(result.events)) == ("cough", 2 * len(truth))
    assert result.message.startswith(f"{2 * len(truth)} coughs heard.")
    assert 0 <= result.events[0].start_s < 0.15
    assert 299.7 < result.events[-1].end_s <= 300


def test_a_clip_of_one_cough(cough, bout):
    sound, truth = bout
    clip = sound[int((truth[0].start_s - 0.1) * RATE) : int(truth[0].end_s * RATE)]
    assert len(cough.screen(clip, RATE).events) == 1


def test_monitor_counts_what_screen_lists(bout, tmp_path):
    sound, truth = bout
    night = np.concatenate([room(20), sound, np.zeros(15 * RATE, "f4"), sound])
    path = write_wav(tmp_path / "night.wav", soxr.resample(night, RATE, 48000) * 0.9, 48000)
    (screened,) = json_lines(run("screen", path, "--model", "cough", "--json").stdout)
    lines = json_lines(run("monitor", "--input", path, "--model", "cough", "--json").stdout)
    episodes = [
        {k: v for k, v in line.items() if k in screened["events"][0]}
        for line in lines
        if line["type"] == "episode"
    ]
    assert episodes == screened["events"]
    assert lines[-1]["counts"] == {"cough": 2 * len(truth)}
    assert [line["reason"] for line in lines if line["type"] == "prompt"] == ["silent"]
    assert f"cough {2 * len(truth)}" in run("monitor", "--input", path, "--model", "cough").stdout


@given(st.lists(st.integers(1, 30000), min_size=1, max_size=5), st.integers(100, 60000))
def test_a_stream_ends_as_screen_does_however_it_is_cut(cough, bout, sizes, length):
    sound, stream = bout[0][:length], cough.stream(RATE)
    results = [r for chunk in np.split(sound, np.cumsum(sizes)) for r in stream.push(chunk)]
    results += stream.flush()
    assert stream.summary() == cough.screen(sound, RATE)
    assert all(0 <= r.start_s < r.end_s <= round(len(sound) / RATE, 3) for r in results)


def test_a_dip_parts_two_coughs_and_a_faint_one_counts_only_in_a_bout():
    counter = EventCounter("cough", load_screener("cough").spec.framing, start=0.9)
    sure, faint, quiet = [0.95] * 6, [0.7] * 6, [0.0] * 40
    counter.add(0, np.array([*faint, *quiet, *sure, 0.9, *sure, 0.5, *sure, 0.1, *faint, *quiet]))
    assert sorted(event.confidence for event in counter.events()) == [0.7, 0.95, 0.95]


def test_a_cough_model_is_plotted_adapted_and_calibrated(bout, tmp_path):
    path = write_wav(tmp_path / "a.wav", bout[0])
    assert run("screen", path, "--model", "cough", "--plot", tmp_path / "a.png").exit_code == 0
    assert (tmp_path / "a.png").stat().st_size > 10000
    for seed in range(10):
        write_wav(tmp_path / f"room/{seed}.wav", room(6, -50, seed))
    run("adapt", tmp_path / "room", "--model", "cough", "--out", tmp_path / "mine")
    (result,) = json_lines(run("screen", path, "--model", tmp_path / "mine", "--json").stdout)
    assert result["label"] == "cough"
    assert result["message"].endswith("not validated for this microphone.")
    flags = ("--model", "cough", "--target-error", 0.001, "--out", tmp_path / "strict", "--json")
    assert json_lines(run("calibrate", *flags).stdout)[0]["accept_at"]["cough"] > 0.9
