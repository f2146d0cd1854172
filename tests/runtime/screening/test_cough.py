"""Counting from sound, through the pinned cough model. One real bout stands for any cough."""

import numpy as np
import pytest
import soxr
from hypothesis import given
from hypothesis import strategies as st

from edgeuq import EdgeUQError, Event
from edgeuq.audio.read import read_mono
from edgeuq.screening.counting.events import EventCounter
from edgeuq.screening.screener import load_screener
from edgeuq_training.augment.rooms import bedroom_response, convolved, pink_noise
from helpers import RATE, json_lines, run, write_wav
from sounds import room


@pytest.fixture(scope="module")
def bout(data_set):
    """A recording of COUGHVID, and the start and end of each cough in it, as they were labelled."""
    path = data_set("coughvid") / "Data/ae18328e-da30-4137-a717-a718ffe2412e.wav"
    starts_s = (1.991, 2.626, 3.036, 5.297, 5.783, 7.055, 7.690, 8.156)
    ends_s = (2.440, 2.957, 3.219, 5.762, 6.028, 7.589, 7.989, 8.360)
    spans = zip(starts_s, ends_s, strict=True)
    return read_mono(path, RATE), [Event(*span, "cough", 1.0) for span in spans]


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


@pytest.mark.parametrize("gain_db", [0, -40])
def test_a_sound_check_tells_a_quiet_night_from_a_fan(cough, across_a_bedroom, gain_db):
    gain, nothing = 10 ** (gain_db / 20), 0 * across_a_bedroom
    check = cough.sound_check(beside_a_fan(across_a_bedroom[: 30 * RATE], -70) * gain, RATE)
    quiet, fan = (
        cough.screen(beside_a_fan(nothing, level_dbfs) * gain, RATE, sound_check=check)
        for level_dbfs in (-70, -30)
    )
    assert (quiet.label, quiet.counts, fan.cause) == ("other", {"cough": 0}, "noise")


def test_a_sound_check_fails_with_no_coughs_or_too_much_noise(cough, model, across_a_bedroom):
    for sound, words in ((room(30), "Too few"), (beside_a_fan(across_a_bedroom, -42), "noise")):
        check = cough.sound_check(sound, RATE)
        assert (check.cough_db, words in check.message) == (None, True)
    with pytest.raises(EdgeUQError, match="a model that counts"):
        model.sound_check(room(30), RATE)


def test_a_monitors_summary_has_one_judged_time_and_it_is_screens(
    cough, across_a_bedroom, tmp_path
):
    parts = ((0, -70), (1, -70), (1, -30), (0, -70))
    night = np.concatenate([beside_a_fan(gain * across_a_bedroom, db) for gain, db in parts])
    path = write_wav(tmp_path / "night.wav", night, subtype="FLOAT")
    *_, summary = json_lines(run("monitor", "--input", path, "--model", "cough", "--json").stdout)
    screened = cough.screen(path)
    assert 0.4 < summary["judged_share"] < 0.7
    assert summary["per_hour"] == summary["per_judged_hour"]
    assert summary["per_hour"] == pytest.approx(screened.per_hour, rel=0.001)
    times_s = (
        summary["judged_s"],
        summary["listening_s"],
        summary["judged_share"] * summary["end_s"],
    )
    assert times_s == pytest.approx([screened.judged_s] * 3, abs=0.05)
    assert summary["noisy_s"] == pytest.approx(screened.noisy_s, abs=0.05)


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
    # Until the first cough, nothing shows that one would be heard.
    assert [line["reason"] for line in lines if line["type"] == "prompt"] == [
        "poor_quality",
        "silent",
    ]
    assert f"cough {2 * len(truth)}" in run("monitor", "--input", path, "--model", "cough").stdout


@given(st.lists(st.integers(1, 30000), min_size=1, max_size=5), st.integers(100, 60000))
def test_a_stream_ends_as_screen_does_however_it_is_cut(cough, bout, sizes, length):
    sound, stream = bout[0][:length], cough.stream(RATE)
    results = [r for chunk in np.split(sound, np.cumsum(sizes)) for r in stream.push(chunk)]
    results += stream.flush()
    assert stream.summary() == cough.screen(sound, RATE)
    assert all(0 <= r.start_s < r.end_s <= round(len(sound) / RATE, 3) for r in results)


def test_a_dip_parts_two_coughs_and_a_faint_one_counts_only_in_a_bout():
    counter = EventCounter("cough", load_screener("cough").spec.framing, 0.9, following_start=0.6)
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
    assert (
        json_lines(run("calibrate", *flags).stdout)[0]["sources"][0]["present_from"]["cough"] > 0.9
    )
