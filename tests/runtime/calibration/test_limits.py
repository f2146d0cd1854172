"""Targets, certificates and prediction sets, on simulated patients whose true risks are known."""

from dataclasses import replace

import numpy as np
import pytest
from scipy.special import expit, logit

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Region, Targets
from edgeuq.calibration.outcomes import examined, first_verdicts, outcomes_of
from edgeuq.calibration.sources import ELSEWHERE, fit_sources, unfitted, validate


def simulate(patients, seed, separation=2.6, independent=True):
    """Three takes each, which share half of their noise."""
    rng = np.random.default_rng(seed)
    truth = np.repeat(rng.random((patients, 2)) < 0.2, 3, axis=0)
    noise = np.repeat(rng.normal(size=(patients, 2)), 3, axis=0) + rng.normal(size=truth.shape)
    findings = expit(separation * (separation * (truth - 0.5) + noise / np.sqrt(2)) + np.log(0.25))
    rows = np.arange(3 * patients)
    series = rows[:, None] // 3 * 3 + (rows[:, None] + np.arange(3)) % 3
    everyone, no_sites = np.ones(len(rows), bool), np.zeros((0, 1), int)
    scores = (findings, findings, findings)
    rest = (rows // 3, series, no_sites, np.array(independent))
    return Cohort(*scores, everyone, 0 * rows, 10.0 * everyone, truth, *rest)


@pytest.fixture
def fit(screener):
    source = replace(screener.spec.sources[0], sign=(0.5, 0.5))
    spec = replace(screener.spec, sources=(source,))
    return lambda cohort, *values, **targets: fit_sources(spec, cohort, Targets(*values, **targets))


WORLD = simulate(30000, seed=99)


def risks(spec, max_takes=3):
    accepted, cleared, _, _ = outcomes_of(WORLD, spec.sources, max_takes)
    wrong = (cleared == WORLD.abnormal)[accepted]
    return wrong.mean(), cleared[WORLD.abnormal].mean(), accepted.mean()


def test_certificates_hold_on_new_patients(fit):
    specs = [fit(simulate(900, seed), error=0.06, missed=0.1) for seed in range(10)]
    certified = [risks(spec) for spec in specs if spec.certified.holds]
    assert len(certified) >= 8
    assert all(error <= 0.06 and missed <= 0.1 for error, missed, _ in certified)
    # The test has something to do: accepting everything would break the target.
    anything = replace(specs[0].sources[0], absent=(0.5, 0.5), present=(0.5, 0.5))
    assert risks(replace(specs[0], sources=(anything,)))[0] > 0.06


@pytest.mark.parametrize(
    ("cohort", "words"),
    [
        (simulate(25, seed=0), "no thresholds passed"),
        (simulate(900, seed=0, separation=1), "no thresholds passed"),
        (simulate(900, seed=0, independent=False), "no training or cross-fitting has heard"),
        (simulate(80, seed=0, independent=False), "at least 90 patients"),
    ],
)
def test_without_proof_the_bundle_says_not_certified(fit, cohort, words):
    certified = fit(cohort, error=0.06).certified
    assert not certified.holds
    assert certified.note.startswith("Not certified")
    assert words in certified.note


def test_each_target_moves_its_own_risk(fit):
    cohort = simulate(2000, seed=1, independent=False)
    loose, few_errors, few_missed = (
        risks(fit(cohort, **targets))
        for targets in ({"error": 0.2}, {"error": 0.02}, {"error": 0.2, "missed": 0.01})
    )
    assert few_errors[0] < 0.027 < loose[0]
    assert few_missed[1] < 0.015 < loose[1]
    assert loose[2] > max(few_errors[2], few_missed[2])


def test_each_finding_is_accepted_at_the_stated_precision(fit):
    cohort = simulate(2000, seed=1, separation=2, independent=False)

    def limits(cohort, target):
        return np.array(fit(cohort, 0.3, 0.3, 0.5, precision=target).sources[0].present)

    def overconfident(cohort):
        return replace(cohort, findings=cohort.findings**0.1)

    def precisions(cohort, limits):
        given = cohort.findings >= limits
        return (given & cohort.truth).sum(axis=0) / given.sum(axis=0)

    world = simulate(30000, seed=99, separation=2)
    assert precisions(world, limits(cohort, 0)).max() < 0.85
    # No finding leans on the surer ones: each is at least as likely as the target.
    assert limits(cohort, 0.9) == pytest.approx([0.9, 0.9])
    assert precisions(overconfident(world), 0.9).max() < 0.9
    assert precisions(overconfident(world), limits(overconfident(cohort), 0.9)).min() >= 0.9


def test_an_examination_has_a_limit_of_its_own_that_keeps_the_targets(fit):
    def in_threes(cohort):
        return replace(cohort, examinations=cohort.series[::3])

    world, cohort = in_threes(simulate(4000, seed=98)), simulate(1500, seed=1, independent=False)
    alone, whole = (fit(c, error=0.02, missed=0.03).sources for c in (cohort, in_threes(cohort)))
    assert whole[0].examination < alone[0].examination == 1
    abnormal, _, cleared = examined(world, whole)
    assert cleared[abnormal].mean() <= 0.03
    assert cleared.mean() > examined(world, alone).cleared.mean()


def test_a_target_out_of_reach_accepts_nothing(fit):
    cohort = simulate(200, seed=0, separation=0.5, independent=False)
    assert not outcomes_of(cohort, fit(cohort, error=0.001).sources, 3).accepted.any()


def test_verdicts_and_so_prediction_sets_hold_as_often_as_stated(fit):
    spec = fit(simulate(2000, seed=2, independent=False), error=0.3, missed=0.1, set_error=0.05)
    present, absent = first_verdicts(WORLD, spec.sources)
    wrong = np.where(WORLD.truth, absent, present).any(axis=1)
    assert 0.04 < wrong.mean() <= 0.055
    assert wrong[~WORLD.abnormal].mean() <= 0.055
    assert ((absent & WORLD.truth).sum(axis=0) <= 0.11 * WORLD.truth.sum(axis=0)).all()
    assert spec.sources[0].wrong_share == pytest.approx(wrong.mean(), abs=0.015)


def test_episodes_are_fitted_to_a_rate_of_false_ones(fit):
    spec = fit(simulate(4000, seed=3, independent=False), false_per_hour=3)
    alarms = (WORLD.alarms >= spec.sources[0].episode)[~WORLD.abnormal]
    assert alarms.sum() / len(alarms) * 360 == pytest.approx(3, rel=0.3)


def test_elsewhere_rules_out_only_what_held_on_a_source_that_was_left_out(screener):
    """There the wheeze is ranked but scores lower, and the crackle is not ranked at all."""
    cohort, spec = simulate(1000, seed=4, independent=False), screener.spec
    away = cohort.patients >= 700
    findings = cohort.findings.copy()
    findings[away] = np.c_[np.random.default_rng(0).random(away.sum()), findings[away, 1] ** 3]
    cohort = replace(cohort, findings=findings, peaks=findings, sources=1 * away)
    home = replace(spec.sources[0], region=Region((0.0,), (), 1.0, 1.0))
    sources = (home, unfitted(ELSEWHERE, spec.task))
    home, elsewhere = fit_sources(replace(spec, sources=sources), cohort, Targets()).sources
    assert (elsewhere.absent[0], elsewhere.present[0]) == (0, 1)
    assert 0 < elsewhere.absent[1] < home.absent[1]
    assert elsewhere.present[1] >= home.present[1] - 1e-9
    assert (findings[away & cohort.truth[:, 1], 1] < elsewhere.absent[1]).mean() <= 0.05


def test_only_labels_that_agree_with_the_model_validate_it():
    cohort = simulate(40, seed=0)
    shuffled = replace(cohort, truth=np.random.default_rng(0).permutation(cohort.truth))
    assert [validate(c).holds for c in (cohort, shuffled, simulate(8, seed=0))] == [
        True,
        False,
        False,
    ]


def test_a_window_unlike_those_of_clear_chests_is_a_sign(fit):
    cohort = simulate(900, seed=0, independent=False)
    cohort = replace(cohort, peaks=expit(logit(cohort.findings) + 1))
    (source,) = fit(cohort, error=0.2, missed=0.05).sources
    assert all(absent < sign < 0.5 for absent, sign in zip(source.absent, source.sign, strict=True))
    _, absent = first_verdicts(cohort, [source])
    assert absent.sum() >= 0.9 * (cohort.findings < source.absent).sum()
    diluted = replace(cohort, findings=cohort.findings / 1e6, peaks=0 * cohort.peaks + 0.49)
    assert not first_verdicts(diluted, [source])[1].any()
