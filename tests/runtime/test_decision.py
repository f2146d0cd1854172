"""The rules from windows to one answer, on scripted evidence."""

from dataclasses import replace

import numpy as np
import pytest

import edgeuq
from edgeuq.decision import decide
from edgeuq.events import MAX_EVENTS, EventTracker
from edgeuq.evidence import Evidence, Heard
from edgeuq.pooling import Tally
from edgeuq.spec import Thresholds
from edgeuq_training.fitting import unfitted


@pytest.fixture
def spec(screener):
    calibration, _ = unfitted(screener.spec.task)
    thresholds = Thresholds(0.8, (0.8, 0.8), confident_event=0.7, breathing=0.5, unfamiliarity=2)
    return replace(screener.spec, calibration=calibration, thresholds=thresholds)


@pytest.fixture
def answer(spec, screener):
    def evidence(index, crackle=0.01, wheeze=0.01, frames=0.0, fault=None, breathing=True):
        chances = np.array([crackle, wheeze])
        per_frame = np.tile([0.0, frames], (spec.framing.window_frames, 1))
        heard = Heard(np.log(chances / (1 - chances)), per_frame, breathing, 0.5, 0.1, 1.0)
        return Evidence(index * spec.framing.hop_frames, fault, heard)

    def from_windows(windows):
        tally = Tally(spec, (evidence(i, **window) for i, window in enumerate(windows)))
        return decide(tally, spec, screener.info, (0, len(windows) + 2))

    return from_windows


CLEAR = {}


@pytest.mark.parametrize(
    ("window", "label", "confidence"),
    [
        (CLEAR, "normal", 0.99**2),
        ({"wheeze": 0.9}, "wheeze", 0.9),
        ({"crackle": 0.9}, "crackle", 0.9),
        ({"crackle": 0.9, "wheeze": 0.95}, "both", 0.9 * 0.95),
        ({"crackle": 0.55, "wheeze": 0.95}, "wheeze", 0.95),
        ({"wheeze": 0.6}, None, 0.6),
        ({"crackle": 0.15, "wheeze": 0.15}, None, 0.85**2),
    ],
)
def test_each_finding_is_decided_on_its_own_probability(answer, window, label, confidence):
    result = answer([window] * 9)
    assert (result.label, result.reason) == (label, None if label else "low_confidence")
    assert result.confidence == pytest.approx(confidence)


def test_a_doubtful_second_finding_is_mentioned(answer):
    assert "may also be crackles" in answer([{"crackle": 0.55, "wheeze": 0.95}] * 9).message


def test_normal_does_not_claim_health(answer):
    assert "does not mean that the person is well" in answer([CLEAR] * 9).message


def test_both_need_not_be_heard_at_once(answer):
    result = answer([{"crackle": 0.99}] * 10 + [{"wheeze": 0.99}] * 10)
    assert result.label == "both"
    assert {event.label for event in result.events} == {"crackle", "wheeze"}


def test_ten_minutes_of_clear_breathing_do_not_dilute_a_sure_wheeze(answer):
    assert answer([CLEAR] * 300 + [{"wheeze": 0.9999}] * 8 + [CLEAR] * 300).label == "wheeze"


@pytest.mark.parametrize(
    "sign",
    [
        [{"frames": 0.9}],
        [{"frames": 0.9, "fault": "unfamiliar"}],
        [{"frames": 0.9, "fault": "clipped"}],
        [{"wheeze": 0.6}] * 7,
    ],
)
def test_one_sign_rules_out_normal(answer, sign):
    result = answer([CLEAR] * 300 + sign + [CLEAR] * 300)
    assert result.probabilities["normal"] > 0.9
    assert (result.label, result.reason) == (None, "low_confidence")


def test_chance_does_not_make_a_long_healthy_recording_abnormal(answer):
    # Calibrated noise: one segment in a hundred or so would be accepted as a wheeze by itself.
    logits = np.repeat(np.random.default_rng(0).normal(-3, 1.8, 500), 7)
    assert logits.max() > np.log(4)
    result = answer([{"wheeze": 1 / (1 + np.exp(-logit))} for logit in logits])
    assert result.label is None
    assert result.findings["wheeze"] < 0.3


@pytest.mark.parametrize(
    ("windows", "reason"),
    [
        ([CLEAR] * 2, "too_short"),
        ([{"breathing": False}] * 9, "poor_quality"),
        ([CLEAR] + [{"breathing": False}] * 8, "poor_quality"),
        ([CLEAR] * 7 + [{"fault": "unfamiliar"}] * 8, "unfamiliar"),
        ([CLEAR, {"fault": "clipped"}], "clipped"),
    ],
)
def test_normal_needs_enough_judged_breathing(answer, windows, reason):
    assert answer(windows).reason == reason


def test_overlapping_windows_count_their_time_once(answer, spec):
    result = answer([CLEAR] * 7 + [{"fault": "silent"}] * 20 + [CLEAR])
    assert result.judged_s == pytest.approx(spec.take_s + spec.framing.window_s)


def test_events_ride_out_a_dip_and_end_at_a_gap(spec):
    tracker = EventTracker("wheeze", spec.framing)
    tracker.add(0, np.array([0.1, 0.9, 0.4, 0.6, 0.1, 0.95, 0.1, 0.4, 0.4, 0.1, 0.8, 0.8]))
    tracker.add(100, np.array([0.7, 0.7, 0.1]))
    events = sorted(tracker.events(), key=lambda event: event.start_s)
    frames = [round((e.end_s - e.start_s) / spec.framing.stride_s) for e in events]
    assert (frames, [event.confidence for event in events]) == ([3, 2, 2], [0.9, 0.8, 0.7])


def test_only_the_likeliest_events_are_kept(spec):
    tracker = EventTracker("wheeze", spec.framing)
    tracker.add(0, np.array([0.99, 0.99, 0] + [0.6, 0.6, 0] * 2 * MAX_EVENTS))
    assert len(tracker.events()) == MAX_EVENTS
    assert max(event.confidence for event in tracker.events()) == 0.99


TAKES = {
    "clear": [CLEAR] * 7,
    "wheeze": [{"wheeze": 0.9}] * 7,
    "unsure": [{"wheeze": 0.3}] * 7,
    "sign": [{"wheeze": 0.6}] * 7,
    "noise": [{"wheeze": 0.99, "fault": "unfamiliar"}] * 7,
}


@pytest.mark.parametrize(
    ("takes", "expected"),
    [
        ("clear", "normal"),
        ("noise unsure", "rerecord rerecord"),
        ("noise unsure noise", "rerecord rerecord refer"),
        ("noise unsure clear", "rerecord rerecord normal"),
        ("unsure sign wheeze", "rerecord rerecord wheeze"),
        ("sign clear clear", "rerecord rerecord refer"),
        ("wheeze clear", "wheeze wheeze"),
        ("clear wheeze", "normal wheeze"),
    ],
)
def test_takes(answer, spec, takes, expected):
    series = edgeuq.Takes(spec)
    answers = [series.add(answer(TAKES[name])) for name in takes.split()]
    assert [result.label or result.decision for result in answers] == expected.split()


def test_a_referral_is_final(answer, spec):
    series = edgeuq.Takes(spec)
    *_, last = (series.add(answer(TAKES["unsure"])) for _ in range(3))
    assert (last.reason, last.label) == ("attempts_exhausted", None)
    assert "clinician" in last.message
    with pytest.raises(edgeuq.EdgeUQError, match="3 takes"):
        series.add(answer(TAKES["clear"]))
