"""Targets, certificates and prediction sets, on simulated patients whose true risks are known."""

from dataclasses import replace

import numpy as np
import pytest
from edgeuq.calibration.thresholds import fit_thresholds
from scipy.special import expit

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Targets
from edgeuq.calibration.outcomes import examined, outcomes_of


def simulate(patients, seed, separation=2.6, independent=True):
    """Three takes each, which share half of their noise."""
    rng = np.random.default_rng(seed)
    truth = np.repeat(rng.random((patients, 2)) < 0.2, 3, axis=0)
    noise = np.repeat(rng.normal(size=(patients, 2)), 3, axis=0) + rng.normal(size=truth.shape)
    findings = expit(separation * (separation * (truth - 0.5) + noise / np.sqrt(2)) + np.log(0.25))
    rows = np.arange(3 * patients)
    series = rows[:, None] // 3 * 3 + (rows[:, None] + np.arange(3)) % 3
    usable, signs = np.ones(len(rows), bool), (findings >= 0.5).any(axis=1)
    return Cohort(findings, usable, signs, truth, rows // 3, series, np.array(independent))


WORLD = simulate(30000, seed=99)


def risks(thresholds, max_takes=3):
    accepted, cleared, _, _ = outcomes_of(WORLD, thresholds, max_takes)
    wrong = (cleared == WORLD.abnormal)[accepted]
    return wrong.mean(), cleared[WORLD.abnormal].mean(), accepted.mean()


def test_certificates_hold_on_new_patients(screener):
    targets = Targets(error=0.06, missed=0.1)
    specs = [fit_thresholds(screener.spec, simulate(900, seed), targets) for seed in range(10)]
    certified = [risks(spec.thresholds) for spec in specs if spec.certified.holds]
    assert len(certified) >= 8
    assert all(error <= 0.06 and missed <= 0.1 for error, missed, _ in certified)
    # The test has something to do: accepting everything would break the target.
    assert risks(replace(specs[0].thresholds, negative=0.5, findings=(0.5, 0.5)))[0] > 0.06


@pytest.mark.parametrize(
    ("cohort", "words"),
    [
        (simulate(25, seed=0), "no thresholds passed"),
        (simulate(900, seed=0, separation=1), "no thresholds passed"),
        (simulate(900, seed=0, independent=False), "no training or cross-fitting has heard"),
        (simulate(80, seed=0, independent=False), "at least 90 patients"),
    ],
)
def test_without_proof_the_bundle_says_not_certified(screener, cohort, words):
    certified = fit_thresholds(screener.spec, cohort, Targets(error=0.06)).certified
    assert not certified.holds
    assert certified.note.startswith("Not certified")
    assert words in certified.note


def test_each_target_moves_its_own_risk(screener):
    cohort = simulate(2000, seed=1, independent=False)

    def fitted(**targets):
        return risks(fit_thresholds(screener.spec, cohort, Targets(**targets)).thresholds)

    loose, few_errors, few_missed = (
        fitted(error=0.2),
        fitted(error=0.02),
        fitted(error=0.2, missed=0.01),
    )
    assert few_errors[0] < 0.027 < loose[0]
    assert few_missed[1] < 0.015 < loose[1]
    assert loose[2] > max(few_errors[2], few_missed[2])


def test_each_finding_is_accepted_at_the_stated_precision(screener):
    cohort = simulate(2000, seed=1, separation=2, independent=False)

    def limits(cohort, target):
        spec = fit_thresholds(screener.spec, cohort, Targets(0.3, precision=target))
        return np.array(spec.thresholds.findings)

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


def test_an_examination_has_a_limit_of_its_own_that_keeps_the_targets(screener):
    def in_threes(cohort):
        return replace(cohort, examinations=cohort.series[::3])

    targets, world = Targets(error=0.02, missed=0.03), in_threes(simulate(4000, seed=98))
    cohort = simulate(1500, seed=1, independent=False)
    alone, whole = (
        fit_thresholds(screener.spec, c, targets).thresholds for c in (cohort, in_threes(cohort))
    )
    assert whole.examination < alone.examination == 1
    abnormal, _, cleared = examined(world, whole)
    assert cleared[abnormal].mean() <= 0.03
    assert cleared.mean() > examined(world, alone).cleared.mean()


def test_a_target_out_of_reach_accepts_nothing(screener):
    cohort = simulate(200, seed=0, separation=0.5, independent=False)
    spec = fit_thresholds(screener.spec, cohort, Targets(error=0.001))
    assert not outcomes_of(cohort, spec.thresholds, 3).accepted.any()


def test_prediction_sets_cover_every_class(screener):
    task = screener.spec.task
    limits = fit_thresholds(
        screener.spec, simulate(6000, seed=2), Targets()
    ).thresholds.prediction_set
    for column, members in enumerate(task.membership):
        rows = WORLD.findings[(WORLD.truth == members).all(axis=1)][:3000]
        covered = [task.class_probabilities(row)[column] >= limits[column] for row in rows]
        assert np.mean(covered) == pytest.approx(0.9, abs=0.04)


def test_only_labels_that_agree_with_the_model_validate_it():
    cohort = simulate(40, seed=0)
    shuffled = replace(cohort, truth=np.random.default_rng(0).permutation(cohort.truth))
    assert [validate(c).holds for c in (cohort, shuffled, simulate(8, seed=0))] == [
        True,
        False,
        False,
    ]
