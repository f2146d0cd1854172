"""Counts, bouts, and judged time, on scripted windows."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import edgeuq
from edgeuq.screening.counting import events
from edgeuq.screening.counting.gates import MicrophoneGates
from edgeuq.screening.decision import decide
from edgeuq.screening.gates import GatedWindow, WindowScores
from edgeuq.screening.kinds import tally_of
from edgeuq.screening.levels import stride_levels_db
from edgeuq.screening.screener import load_screener
from edgeuq.screening.summary import summarise
from edgeuq_export.kits.conformance.output_cases import made_up


@pytest.fixture(scope="module")
def counter():
    return load_screener("cough")


@pytest.fixture(scope="module")
def answer(counter):
    """The result of `seconds` with a cough at each time, and a fault wherever `fault_at` says."""
    spec, framing = counter.spec, counter.spec.framing

    def of(seconds, coughs_s=(), fault_at=lambda time_s: None):
        chances = np.zeros(int(seconds / framing.stride_s) + 2 * framing.window_frames)
        for time_s in coughs_s:
            chances[round(time_s / framing.stride_s) :][:10] = 0.999
        tally = tally_of(spec)
        for first in range(0, int(seconds / framing.stride_s), framing.hop_frames):
            frames = chances[first : first + framing.window_frames, None]
            heard = WindowScores(np.array([-9.0]), frames, 0.1, 0.1, 1.0, 1.0)
            fault = fault_at(first * framing.stride_s)
            tally.add(GatedWindow(first - framing.pad_strides, fault, heard))
        return decide([summarise(tally, spec, (0, seconds))], spec, counter.info)

    return of


def test_coughs_under_two_seconds_apart_are_one_bout(answer):
    result = answer(60, [5, 5.5, 7.7, 10.1, 30])
    assert (result.counts, result.bouts) == ({"cough": 5}, {"cough": 3})
    assert (result.judged_s, result.per_hour) == (60, {"cough": 300})
    assert result.message.startswith("5 coughs heard. 100% of the recording was judged.")


def test_the_count_outlasts_the_list(answer, monkeypatch):
    monkeypatch.setattr(events.EventCounter, "_most_events", 3)
    result = answer(60, range(2, 58))
    assert (len(result.events), result.counts["cough"], result.bouts["cough"]) == (3, 56, 1)
    assert result.message.startswith("56 coughs heard.")


def test_each_hour_has_its_count_and_the_time_that_noise_took(answer):
    fan = lambda time_s: "noise" if 3000 <= time_s < 4800 else None  # noqa: E731
    result = answer(7300, [10, 20, 4000, 5000, 7250], fan)
    assert [(hour.start_s, hour.end_s, hour.counts["cough"]) for hour in result.hours] == [
        (0, 3600, 2),
        (3600, 7200, 1),
        (7200, 7300, 1),
    ]
    assert [hour.noisy_s for hour in result.hours] == pytest.approx([600, 1200, 0], abs=1)
    assert [hour.judged_s for hour in result.hours] == pytest.approx([3000, 2400, 100], abs=1)
    assert result.per_hour["cough"] == pytest.approx(4 * 3600 / 5500, abs=0.01)
    assert (
        "75% of the recording was judged. Noise could have hidden a cough in 25%" in result.message
    )
    assert result.to_dict()["hours"][2]["counts"] == {"cough": 1}


@given(st.lists(st.sampled_from([None, "noise", "unfamiliar"]), min_size=2, max_size=9))
def test_refusals_do_not_change_the_rate_per_judged_hour(answer, faults):
    """Every moment that is called judged would have had its cough counted, and no other."""
    fault_at = lambda time_s: faults[round(time_s / 1.024) % len(faults)]  # noqa: E731
    result = answer(200, np.arange(0, 199, 0.416), fault_at)
    assert result.judged_s + result.noisy_s <= 200.001
    # A cough that is cut by the edge of a judged stretch is counted whole.
    assert result.judged_s / 0.416 - 3 <= result.counts["cough"] <= 1.3 * result.judged_s / 0.416


@pytest.mark.parametrize(
    ("fault", "reason"), [("silent", "silent"), ("noise", "poor_quality"), ("clipped", "clipped")]
)
def test_none_heard_needs_most_of_the_time(answer, fault, reason):
    most = answer(100, [], lambda time_s: fault if time_s > 60 else None)
    assert (most.label, most.cause, most.counts) == ("other", None, {"cough": 0})
    assert most.message.startswith("No coughing heard. 61% of the recording was judged.")
    little = answer(100, [], lambda time_s: fault if time_s > 45 else None)
    assert (little.decision, little.reason, little.cause) == ("rerecord", reason, fault)
    assert answer(100, [3], lambda time_s: fault if time_s > 7 else None).label == "cough"


def test_a_cough_in_noise_is_not_counted_but_rules_out_none(answer):
    result = answer(100, [90], lambda time_s: "noise" if time_s > 80 else None)
    assert (result.decision, result.cause, result.counts) == ("rerecord", "noise", {"cough": 0})
    assert "noise" in result.message


def test_a_stream_that_lost_most_of_its_audio_does_not_say_none(cough):
    stream = cough.stream(8000, sound_check=edgeuq.SoundCheck(-20))
    for chunk in np.random.default_rng(0).normal(0, 1e-3, (100, 800)):
        stream.push(chunk)
        assert stream.summary().reason in (None, "too_short")
    stream.gap(600)
    assert stream.summary().reason == "silent"


def test_hum_counts_for_less_than_sound_in_a_coughs_band(counter):
    time_s = np.arange(8000) / 8000
    hum, whine = (
        stride_levels_db(np.sin(2 * np.pi * hertz * time_s), counter.spec.framing).mean()
        for hertz in (60, 1500)
    )
    assert whine - hum > 25


def test_a_sound_check_gates_files_and_streams_alike(cough):
    check, hiss = edgeuq.SoundCheck(-50), np.random.default_rng(0).normal(0, 1, 80000)
    assert cough.screen(hiss * 1e-4, 8000, sound_check=check).label == "other"
    assert cough.screen(hiss * 1e-4, 8000).cause == "noise"
    stream = cough.stream(8000, sound_check=check)
    windows = stream.push(hiss * 1e-2) + stream.flush()
    assert {(r.reason, r.cause, r.counts) for r in windows} == {("poor_quality", "noise", None)}
    assert stream.summary() == cough.screen(hiss * 1e-2, 8000, sound_check=check)
    assert (stream.summary().judged_s, stream.summary().noisy_s) == (0, 10)


def test_a_mostly_spoiled_recording_is_refused_and_names_the_recorder(answer):
    result = answer(100, [3], lambda time_s: "spoiled" if time_s > 30 else None)
    assert (result.label, result.cause, "recorder" in result.message) == (None, "spoiled", True)


def judged_windows(counter, spoiled):
    """Pass windows through the gates, of which the model finds those in `spoiled` to be so."""
    spec = replace(counter.spec, thresholds=replace(counter.spec.thresholds, poor=0.5))
    wanted = [{"fault": "poor"} if flag else {} for flag in spoiled]
    windows = made_up(wanted, counter.bundle, np.random.default_rng(0))
    gates = MicrophoneGates(spec, counter.bundle.familiarity, None)
    return [gates(window).fault is None for window in windows]


def test_a_fault_that_shows_in_half_the_windows_spoils_all_until_it_is_put_right(counter):
    judged = judged_windows(counter, [True, False] * 50 + [False] * 60)
    assert not any(judged[25:100])
    assert all(judged[130:])


def test_odd_spoiled_windows_take_no_others_with_them(counter):
    spoiled = ([True] * 4 + [False] * 12) * 10
    assert judged_windows(counter, spoiled) == [not flag for flag in spoiled]
