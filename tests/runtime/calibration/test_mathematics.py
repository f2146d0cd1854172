"""The numpy that stands in for SciPy and scikit-learn on a device, held to them."""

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


def test_an_earlier_scaling_steadies_a_sample_with_no_positives():
    scores = list(np.full((12, 1), -3.0))
    slope, intercept = fit_scaling(scores, np.zeros(12, bool), earlier=(2.0, 1.0))
    assert special.expit(slope + intercept) > 0.8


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
