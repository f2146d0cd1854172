"""The rules from windows to one answer, on scripted evidence."""

from dataclasses import replace

import numpy as np
import pytest

from edgeuq.audio.framing import Framing
from edgeuq.examination import examine
from edgeuq.screening.decision import decide
from edgeuq.screening.events import EventTracker
from edgeuq.screening.gates import GatedWindow, WindowScores
from edgeuq.screening.kinds import tally_of
from edgeuq.screening.rules import MAX_EVENTS
from edgeuq.screening.summary import summarise
from edgeuq_training.bundling.fit_gates import unfitted


@pytest.fixture
def spec(screener):
    calibration, thresholds = unfitted(screener.spec.task)
    thresholds = replace(
        thresholds,
        negative=0.8,
        findings=(0.8, 0.8),
        prediction_set=(0.3, 0.05, 0.05, 0.05),
        window_signs=(0.6, 0.3),
        confident_event=0.7,
        examination=0.8,
    )
    return replace(
        screener.spec,
        framing=Framing(4000, 12288, 4096, stride_samples=256, receptive_samples=4032),
        segment_windows=7,
        min_judged_s=5,
        protected_findings=("wheeze",),
        calibration=calibration,
        thresholds=thresholds,
    )


@pytest.fixture
def take(spec):
    def evidence(index, crackle=0.01, wheeze=0.01, frames=(0.0, 0.0), fault=None):
        chances = np.array([crackle, wheeze])
        per_frame = np.tile(frames, (spec.framing.window_frames, 1))
        heard = WindowScores(np.log(chances / (1 - chances)), per_frame, 0.5, 0.1, 1.0, 0.9)
        return GatedWindow(index * spec.framing.hop_frames, fault, heard)

    def from_windows(windows):
        tally = tally_of(spec, (evidence(i, **window) for i, window in enumerate(windows)))
        return summarise(tally, spec, (0, len(windows) + 2))

    return from_windows


@pytest.fixture
def answer(take, spec, screener):
    return lambda *takes: decide([take(windows) for windows in takes], spec, screener.info)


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
        [{"frames": (0.9, 0)}],
        [{"frames": (0, 0.9), "fault": "unfamiliar"}],
        [{"frames": (0, 0.9), "fault": "clipped"}],
        [{"wheeze": 0.35}],
        [{"crackle": 0.55}] * 7,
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
        ([CLEAR] + [{"fault": "no_breathing"}] * 8, "poor_quality"),
        ([CLEAR] * 7 + [{"fault": "unfamiliar"}] * 20, "unfamiliar"),
        ([CLEAR, {"fault": "clipped"}], "clipped"),
    ],
)
def test_normal_needs_enough_judged_breathing(answer, windows, reason):
    assert answer(windows).reason == reason


def test_a_few_bad_seconds_are_left_out_with_their_false_crackles(answer):
    rubbing = {"fault": "rubbing", "crackle": 0.99, "frames": (0.99, 0)}
    result = answer([CLEAR] + [rubbing] * 5 + [CLEAR])
    assert (result.label, result.judged_s) == ("normal", 6.144)


@pytest.mark.parametrize("fault", ["voice", "unfamiliar", "clipped", "poor_quality"])
def test_a_window_that_fails_a_gate_rules_out_normal_and_makes_no_finding(answer, fault):
    cry = {"fault": fault, "wheeze": 0.9999, "frames": (0, 0.9999)}
    result = answer([CLEAR] * 5 + [cry] * 7)
    assert (result.label, result.sign, result.events) == (None, True, ())
    assert result.findings["wheeze"] == pytest.approx(0.01)


def test_a_finding_comes_with_the_advice_to_get_help(answer):
    assert "Get help at once if breathing is hard" in answer([{"wheeze": 0.95}] * 7).message


def test_a_dead_stethoscope_is_no_reason_to_see_a_clinician(answer, spec):
    dead = [{"fault": "silent"}] * 7
    result = answer(dead, dead, dead)
    for referred in (result, examine({"left": result}, spec)):
        assert referred.decision == "refer"
        assert "clinician" not in referred.message
    assert "clinician" in answer(TAKES["unsure"], dead, dead).message


def test_each_fault_has_its_own_advice(answer):
    faults = ("poor_quality", "no_breathing", "rubbing", "voice", "dropouts")
    results = [answer([{"fault": fault}] * 7) for fault in faults]
    assert {result.reason for result in results} == {"poor_quality"}
    assert len({result.message for result in results}) == len(faults)


def test_the_prediction_set_has_a_threshold_for_each_class(answer):
    assert answer([CLEAR] * 7).prediction_set == ("normal",)
    assert answer([{"wheeze": 0.1}] * 7).prediction_set == ("normal", "wheeze")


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
    "wheeze": [{"wheeze": 0.95}] * 7,
    "crackle": [{"crackle": 0.95}] * 7,
    "likely": [{"wheeze": 0.82}] * 7,
    "unsure": [{"wheeze": 0.25}] * 7,
    "doubtful": [{"crackle": 0.45, "wheeze": 0.25}] * 7,
    "sign": [{"wheeze": 0.6}] * 7,
    "brief_sign": [{"wheeze": 0.9}],
    "noise": [{"wheeze": 0.99, "fault": "unfamiliar"}] * 7,
}


@pytest.mark.parametrize(
    ("takes", "expected"),
    [
        ("noise unsure noise", "rerecord rerecord refer"),
        ("noise unsure clear", "rerecord rerecord normal"),
        ("unsure unsure unsure", "rerecord rerecord refer"),
        ("unsure sign wheeze", "rerecord rerecord wheeze"),
        ("unsure likely", "rerecord rerecord"),
        ("sign clear clear", "rerecord rerecord refer"),
        ("brief_sign clear clear", "rerecord rerecord refer"),
        ("likely clear clear", "wheeze wheeze wheeze"),
        ("clear wheeze", "normal wheeze"),
        ("crackle wheeze", "crackle both"),
    ],
)
def test_takes_pool_their_evidence(answer, takes, expected):
    series = [TAKES[name] for name in takes.split()]
    answers = [answer(*series[: count + 1]) for count in range(len(series))]
    assert [result.label or result.decision for result in answers] == expected.split()


def test_pooling_averages_the_odds_of_usable_takes(answer):
    result = answer(TAKES["unsure"], TAKES["noise"], TAKES["sign"])
    odds = (1 / 3 + 1.5) / 2
    assert result.findings["wheeze"] == pytest.approx(odds / (1 + odds))
    assert (result.takes, result.judged_s, result.reason) == (3, 2 * 9.216, "attempts_exhausted")


def test_a_clear_take_after_a_sign_says_why_it_does_not_settle_it(answer):
    assert "an earlier one held a possible sign" in answer(TAKES["sign"], TAKES["clear"]).message


@pytest.mark.parametrize(
    ("sites", "expected"),
    [
        ("clear clear", "normal"),
        ("clear clear clear wheeze", "wheeze"),
        ("crackle wheeze", "both"),
        ("clear unsure", "rerecord"),
        ("clear unsure noise+noise+noise", "refer"),
        ("noise wheeze", "wheeze"),
        ("clear clear clear sign", "rerecord"),
        ("clear clear clear noise", "rerecord"),
        ("clear clear clear doubtful", "rerecord"),
        ("unsure unsure unsure unsure", "rerecord"),
    ],
)
def test_an_examination_names_the_sites_that_keep_it_from_normal(answer, spec, sites, expected):
    results = {
        f"p{number}": answer(*(TAKES[name] for name in site.split("+")))
        for number, site in enumerate(sites.split())
    }
    examination = examine(results, spec)
    assert (examination.label or examination.decision) == expected
    assert examination.sites == results
    for name, result in results.items():
        assert (name in examination.message) == (result.label != "normal")


def test_nearly_sure_sites_are_normal_together(answer, spec):
    names = ("clear", "unsure", "unsure", "clear")
    sites = {f"p{number}": answer(TAKES[name]) for number, name in enumerate(names)}
    assert [result.label for result in sites.values()] == ["normal", None, None, "normal"]
    assert examine(sites, spec).label == "normal"
    assert "No answer" not in examine(sites, spec).message
    each_alone = replace(spec, thresholds=replace(spec.thresholds, examination=1.0))
    assert examine(sites, each_alone).decision == "rerecord"
