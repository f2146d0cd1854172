"""The numpy that stands in for SciPy and scikit-learn on a device, held to them."""

from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats
from scipy.spatial.distance import mahalanobis
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from edgeuq.bundle.familiarity import fit_familiarity
from edgeuq.calibration.certify import auroc, hoeffding_bentkus
from edgeuq.calibration.platt import fit_scaling
from edgeuq.calibration.pooling import fit_pooling
from edgeuq.calibration.regions import fit_region
from edgeuq.screening.chest.pooling import LastingPool
from edgeuq.screening.gates import WindowScores


def test_scaling_is_logistic_regression():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(4000, 1))
    truth = rng.random(4000) < special.expit(2 * scores[:, 0] - 1)
    reference = LogisticRegression(C=1e6).fit(scores, truth)
    expected = (reference.coef_[0, 0], reference.intercept_[0])
    assert fit_scaling(scores[:, 0], truth) == pytest.approx(expected, abs=0.02)


def test_the_fitted_pooling_is_calibrated_at_any_length(screener):
    """A finding raises one window, and a clear recording's largest score grows with its length."""
    rng, spec = np.random.default_rng(0), screener.spec

    def recordings(windows):
        truth, scores = rng.random((1500, 2)) < 0.3, rng.normal(-3, 1, (1500, windows, 2))
        scores[:, 0] += 4 * truth
        return scores, truth

    spec = replace(spec, calibration=fit_pooling(spec, *recordings(5), list(map(str, range(1500)))))
    assert spec.calibration.pooling.smoothing == (1, 1)
    for windows in (5, 40):
        scores, truth = recordings(windows)
        pools = [LastingPool(spec) for _ in scores[:400]]
        for pool, own in zip(pools, scores, strict=False):
            for index, row in enumerate(own):
                pool.add(index, WindowScores(row, np.zeros((1, 2)), 0, 0, 0, 0))
        chances = special.expit([pool.logits() for pool in pools])
        assert chances.mean() == pytest.approx(truth[:400].mean(), abs=0.04)


def test_a_region_holds_its_own_new_patients_and_not_another_stethoscopes():
    rng, colours = np.random.default_rng(0), np.random.default_rng(1).normal(size=(3, 32))

    def spectra(count, tilt=0.0):
        people = rng.normal(size=(count, 1, 3)) @ colours + np.linspace(0, tilt, 32)
        return people + rng.normal(0, 0.3, (count, 5, 32))

    region = fit_region(list(spectra(150)), list(map(str, range(150))))
    own, other = (
        np.mean(
            [np.mean([*map(region.distance, one)]) <= region.reach for one in spectra(300, tilt)]
        )
        for tilt in (0, 1)
    )
    assert (own, other) == (pytest.approx(0.95, abs=0.04), 0)


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 5)), max_size=30))
def test_auroc_with_ties(rows):
    truth, scores = map(np.array, zip(*rows, (True, 3), (False, 2), strict=True))
    assert auroc(truth, scores) == pytest.approx(roc_auc_score(truth, scores))


@given(count=st.integers(1, 2000), mean=st.floats(0, 0.099))
def test_hoeffding_bentkus(count, mean):
    divergence = special.rel_entr([mean, 1 - mean], [0.1, 0.9]).sum()
    tail = stats.binom.cdf(np.ceil(count * mean - 1e-9), count, 0.1)
    expected = min(np.exp(-count * divergence), np.e * tail)
    assert hoeffding_bentkus(np.full(count, mean), 0.1) == pytest.approx(expected, rel=1e-6)


@pytest.fixture
def cloud():
    rng = np.random.default_rng(0)
    labels = rng.integers(2, size=5000)
    features = rng.normal(size=(5000, 3)) @ rng.normal(size=(3, 12))
    features += rng.normal(0, 0.1, features.shape) + 5 * labels[:, None]
    distances = rng.chisquare(4, (5000, 2)) + 50 * (labels[:, None] != [0, 1])
    return features, distances, labels


def test_at_full_rank_the_term_is_the_mahalanobis_distance(cloud):
    features, _, labels = cloud
    fitted = fit_familiarity(*cloud, rank=11, head_rank=4)
    centres = np.stack([features[labels == c].mean(axis=0) for c in (0, 1)])
    precision = np.linalg.inv(np.cov(features - centres[labels], rowvar=False))
    expected = min(mahalanobis(features[0], centre, precision) for centre in centres)
    assert fitted.unfamiliarity(features[0], np.zeros(2)) == pytest.approx(expected / 4)


def test_each_term_notices_what_the_others_cannot(cloud):
    features, distances, _ = cloud
    fitted = fit_familiarity(*cloud, rank=3, head_rank=4)
    usual = list(map(fitted.unfamiliarity, features, distances))
    assert np.median(usual) == pytest.approx(1, abs=0.1)
    dropped = np.linalg.svd(fitted.directions)[2][-1] * fitted.scale
    assert fitted.unfamiliarity(features[0] + 2 * dropped, distances[0]) > 2 * max(usual)
    assert fitted.unfamiliarity(features[0], distances[0] + 500) > 2 * max(usual)
