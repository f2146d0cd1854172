"""The rules from windows to one answer, on scripted evidence."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from edgeuq.audio.framing import Framing
from edgeuq.bundle.spec import Assurance, Region, Source
from edgeuq.examination import examine
from edgeuq.screening.decision import decide
from edgeuq.screening.events import EventTracker
from edgeuq.screening.gates import GatedWindow, WindowScores
from edgeuq.screening.kinds import tally_of
from edgeuq.screening.rules import MAX_EVENTS
from edgeuq.screening.summary import summarise
from edgeuq_training.bundling.fit_gates import unfitted

CLINIC, ELSEWHERE = 0.5, 3.0  # distances from the one labelled source


@pytest.fixture
def spec(screener):
    """One labelled source, and limits for elsewhere under which crackles are never ruled out."""
    known = Source(
        "clinic", Assurance(True, ""), (0, 0), (0.1, 0.1), (0.8, 0.8), (0.5, 0.3), (0.9, 0.9), 0.8
    )
    elsewhere = replace(
        known, name="elsewhere", validated=Assurance(False, ""), absent=(0, 0.05), present=(1, 0.9)
    )
    return replace(
        screener.spec,
        framing=Framing(4000, 12288, 4096, stride_samples=256, receptive_samples=4032),
        segment_windows=7,
        min_judged_s=5,
        calibration=unfitted(screener.spec.task),
        sources=(
            replace(known, region=Region((0.0,), (), 1.0, reach=1.5)),
            replace(elsewhere, examination=1.0),
        ),
    )


@pytest.fixture
def take(spec):
    def evidence(index, crackle=0.01, wheeze=0.01, frames=(0, 0), fault=None, at=CLINIC):
        chances = np.array([crackle, wheeze])
        per_frame = np.tile(frames, (spec.framing.window_frames, 1))
        heard = WindowScores(np.log(chances / (1 - chances)), per_frame, 0.5, 0.1, 1.0, 0.9, (at,))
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
        [{"wheeze": 0.9, "fault": "unfamiliar"}],
        [{"wheeze": 0.9, "fault": "clipped"}],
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


def test_a_few_bad_seconds_are_left_out(answer):
    result = answer([CLEAR] + [{"fault": "rubbing", "crackle": 0.4}] * 5 + [CLEAR])
    assert (result.label, result.judged_s) == ("normal", 6.144)


def test_rubbing_that_sounds_like_crackles_makes_none_and_leaves_the_wheeze_its_verdict(answer):
    result = answer([CLEAR] + [{"fault": "rubbing", "crackle": 0.99}] * 5 + [CLEAR])
    assert (result.label, result.verdicts) == (None, {"crackle": "unsure", "wheeze": "absent"})


@pytest.mark.parametrize("fault", ["voice", "unfamiliar", "clipped", "poor_quality"])
def test_a_window_that_fails_a_gate_rules_out_normal_and_makes_no_finding(answer, fault):
    cry = {"fault": fault, "wheeze": 0.9999, "frames": (0, 0.9999)}
    result = answer([CLEAR] * 5 + [cry] * 7)
    assert (result.label, result.sign, result.events) == (None, True, ())
    assert result.findings["wheeze"] == pytest.approx(0.01)


def test_a_finding_comes_with_the_advice_to_get_help(answer):
    assert "Get help at once if breathing is hard" in answer([{"wheeze": 0.95}] * 7).message


@pytest.mark.parametrize("fault", ["silent", "clipped", "unfamiliar", "no_breathing", "voice"])
def test_a_fault_of_the_sound_is_no_reason_to_see_a_clinician(answer, spec, fault):
    bad = [{"fault": fault}] * 7
    result = answer(bad, bad, bad)
    assert (result.cause, set(result.verdicts.values())) == (fault, {"unsure"})
    assert answer(bad).message in result.message
    for ended in (result, examine({"left": result}, spec)):
        assert (ended.decision, "clinician" in ended.message) == ("partial", False)


def test_an_unknown_stethoscope_gets_what_is_known_and_no_retake(answer, spec):
    result = answer(TAKES["away"])
    assert (result.decision, result.label, result.reason) == ("partial", None, "cannot_rule_out")
    assert result.verdicts == {"crackle": "unsure", "wheeze": "absent"}
    assert (result.source, result.model.validated) == ("elsewhere", False)
    assert result.message.startswith(
        "No wheezing heard. Crackles cannot be ruled out with this stethoscope."
    )
    whole = examine({"left": result, "right": answer(TAKES["clear"])}, spec)
    assert (whole.decision, whole.verdicts) == ("partial", result.verdicts)
    assert "not validated" in whole.message
    assert answer(TAKES["clear"]).model.validated


def test_each_source_has_its_own_limits(answer):
    for at, label in ((CLINIC, "wheeze"), (ELSEWHERE, None)):
        assert answer([{"wheeze": 0.85, "at": at}] * 7).label == label
    assert answer([{"wheeze": 0.95, "crackle": 0.99, "at": ELSEWHERE}] * 7).label == "wheeze"


def test_each_fault_has_its_own_advice(answer):
    faults = ("poor_quality", "no_breathing", "rubbing", "voice", "dropouts")
    results = [answer([{"fault": fault}] * 7) for fault in faults]
    assert {result.reason for result in results} == {"poor_quality"}
    assert len({result.message for result in results}) == len(faults)


def test_the_prediction_set_lacks_only_what_is_absent_or_very_unlikely(answer):
    assert answer([CLEAR] * 7).prediction_set == ("normal",)
    assert answer([{"wheeze": 0.2}] * 7).prediction_set == ("normal", "wheeze")
    assert answer([{"wheeze": 0.95, "crackle": 0.3}] * 7).prediction_set == ("wheeze", "both")
    assert answer([{"wheeze": 0.85}] * 7).prediction_set == ("normal", "wheeze")


WINDOW = st.fixed_dictionaries(
    {
        "crackle": st.floats(0.001, 0.999),
        "wheeze": st.floats(0.001, 0.999),
        "at": st.sampled_from([CLINIC, ELSEWHERE]),
        "fault": st.sampled_from([None, None, "silent"]),
    }
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(WINDOW, min_size=1, max_size=3))
def test_a_label_its_verdicts_and_its_set_never_disagree(answer, spec, takes):
    result = answer(*([window] * 7 for window in takes))
    present = tuple(name for name, verdict in result.verdicts.items() if verdict == "present")
    assert (result.label == "normal") == (set(result.verdicts.values()) == {"absent"})
    assert spec.task.class_findings[result.label or "normal"] == present
    assert result.label in (None, *result.prediction_set)
    if any(window["at"] == ELSEWHERE and not window["fault"] for window in takes):
        assert (result.label != "normal", result.model.validated) == (True, False)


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
    "away": [{"at": ELSEWHERE}] * 7,
    "unsure_away": [{"wheeze": 0.25, "at": ELSEWHERE}] * 7,
    "sign_away": [{"wheeze": 0.6, "at": ELSEWHERE}] * 7,
    "nearly": [{"wheeze": 0.12}] * 7,
}


@pytest.mark.parametrize(
    ("takes", "expected"),
    [
        ("noise unsure noise", "rerecord rerecord partial"),
        ("noise unsure unsure", "rerecord rerecord refer"),
        ("sign noise noise", "rerecord rerecord refer"),
        ("unsure_away unsure_away unsure_away", "rerecord rerecord partial"),
        ("sign_away away away", "rerecord rerecord refer"),
        ("noise nearly clear", "rerecord rerecord normal"),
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
        ("clear unsure sign+sign+sign", "refer"),
        ("clear noise+noise+noise", "partial"),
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
    each_alone = tuple(replace(source, examination=1.0) for source in spec.sources)
    assert examine(sites, replace(spec, sources=each_alone)).decision == "rerecord"


def test_an_examination_says_which_finding_was_where(answer, spec):
    sites = {"left": answer(TAKES["crackle"]), "right": answer(TAKES["wheeze"])}
    assert examine(sites, spec).message.startswith(
        "Crackles heard at left. Wheezing heard at right."
    )
