"""The numpy that stands in for SciPy and scikit-learn on a device, held to them."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats
from scipy.spatial.distance import mahalanobis
from sklearn.linear_model import LogisticRegression

from edgeuq.calibration import fit_scaling, fit_threshold
from edgeuq.dirichlet import digamma, split_uncertainty
from edgeuq.familiarity import fit_familiarity


@given(st.floats(0.1, 1e6))
def test_digamma(value):
    assert digamma(np.array([value]))[0] == pytest.approx(special.digamma(value), abs=1e-7)


@pytest.mark.parametrize("alpha", [[1.0, 1.0, 1.0, 1.0], [30.0, 2.0, 1.0, 5.0]])
def test_the_uncertainty_split_matches_sampling(alpha):
    draws = stats.dirichlet(alpha).rvs(200_000, random_state=0)
    expected = stats.entropy(draws, axis=1).mean()
    aleatoric, epistemic = split_uncertainty(np.array(alpha))
    assert aleatoric == pytest.approx(expected, abs=0.003)
    assert epistemic == pytest.approx(stats.entropy(alpha) - expected, abs=0.003)


def test_scaling_is_logistic_regression():
    rng = np.random.default_rng(0)
    scores = rng.normal(size=(4000, 1))
    truth = rng.random(4000) < special.expit(2 * scores[:, 0] - 1)
    reference = LogisticRegression(C=1e6).fit(scores, truth)
    expected = (reference.coef_[0, 0], reference.intercept_[0])
    assert fit_scaling(list(scores), truth) == pytest.approx(expected, abs=0.06)


def test_scaling_recovers_the_law_of_mean_odds():
    rng = np.random.default_rng(0)
    scores = [rng.normal(size=rng.integers(1, 9)) for _ in range(4000)]
    odds = np.array([np.exp(2 * segments - 2).mean() for segments in scores])
    truth = rng.random(4000) < odds / (1 + odds)
    assert fit_scaling(scores, truth) == pytest.approx((2, -2), abs=0.2)


def test_a_threshold_keeps_both_errors_to_the_target():
    chances = np.array([0.6, 0.7, 0.9, 0.95, 0.99, 0.99])
    assert fit_threshold(chances, np.ones(6, bool), 0.05) == 0.9
    assert fit_threshold(chances, chances != 0.9, 0.05) == 0.95
    assert fit_threshold(chances, np.zeros(6, bool), 0.05) > 0.99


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
