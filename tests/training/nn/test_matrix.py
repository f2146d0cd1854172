import numpy as np
import pytest
import scipy.linalg
import torch
from hypothesis import given
from hypothesis import strategies as st
from sklearn.decomposition import PCA

import edgeuq
from edgeuq_training.nn.checkpoint import load_checkpoint
from edgeuq_training.nn.matrix import algebra
from edgeuq_training.nn.matrix.fitting import Embedded, fit_matrix_head, fit_temperature
from edgeuq_training.nn.matrix.head import MatrixHead
from helpers import TINY_RECIPE, chest, run

seeds = st.integers(0, 2**16)


def densities(seed, count=2, size=6):
    torch.manual_seed(seed)
    return algebra.shrunk(algebra.mercer_sigmoid(torch.randn(count, size, size).double()))


@given(seeds)
def test_the_activation_gives_a_positive_matrix_of_trace_one(seed):
    values = torch.linalg.eigvalsh(densities(seed))
    assert values.min() > 0
    assert values.sum(dim=1).tolist() == pytest.approx([1, 1])


@given(seeds)
def test_the_divergence_is_the_mean_of_both_relative_entropies(seed):
    a, b = densities(seed)
    log_a, log_b = scipy.linalg.logm(a), scipy.linalg.logm(b)
    expected = (np.trace(a.numpy() @ (log_a - log_b)) + np.trace(b.numpy() @ (log_b - log_a))) / 2
    shifted = algebra.logarithm(a) + 7 * torch.eye(6)
    assert algebra.relative_entropy(a, shifted, b, algebra.logarithm(b)) == pytest.approx(expected)


@given(seeds, st.floats(0, algebra.LARGEST_NORM))
def test_the_exponential_by_products_matches_torchs(seed, norm):
    torch.manual_seed(seed)
    column = torch.randn(20, 1 + seed % 3)
    symmetric = column @ column.T * (-1) ** seed
    symmetric *= norm / symmetric.norm()
    ours, theirs = algebra.exponential(symmetric), torch.linalg.matrix_exp(symmetric.double())
    torch.testing.assert_close(
        algebra.trace_one(ours).double(), algebra.trace_one(theirs), atol=1e-4, rtol=0
    )


@pytest.mark.parametrize("matrix", [densities(0)[0], torch.eye(6).double() / 6])
def test_the_logarithms_gradient_holds_where_eigenvalues_coincide(matrix):
    start = matrix.clone().requires_grad_()
    assert torch.autograd.gradcheck(lambda m: algebra.logarithm((m + m.mT) / 2), start)


def test_equation_6_goes_negative_and_then_ranks_backwards():
    small, middling, large = algebra.equation_6(torch.tensor([[0.1, 0.7], [0.2, 1.4], [1.2, 3.0]]))
    assert small.tolist() == pytest.approx([0.75, 0.25])
    assert middling.tolist() == pytest.approx([2, -1])
    assert large.argmax() == 1


def test_the_targets_are_covariances_of_principal_components():
    torch.manual_seed(0)
    points, labels = torch.randn(300, 8) * torch.arange(1, 9), torch.arange(300) % 2
    targets = algebra.class_matrices(points, labels, classes=3, components=4)
    covariance = np.cov(PCA(4).fit_transform(points)[1::2].T)
    expected = np.linalg.eigvalsh(covariance / np.trace(covariance))
    np.testing.assert_allclose(torch.linalg.eigvalsh(targets[1]), expected, atol=0.003)
    torch.testing.assert_close(targets[2], torch.eye(4) / 4)


def test_a_temperature_is_recovered():
    torch.manual_seed(0)
    logits = 2 * torch.randn(5000, 3)
    labels = torch.distributions.Categorical(logits=logits).sample()
    assert fit_temperature(3 * logits, labels) == pytest.approx(3, rel=0.1)


def test_the_papers_form_learns_to_predict_its_classs_matrix(monkeypatch):
    monkeypatch.setattr("edgeuq_training.nn.matrix.fitting._STEPS", 120)
    torch.manual_seed(0)
    labels = torch.arange(900) % 3
    shift = torch.eye(6)[labels]
    points = torch.randn(900, 6) * (0.3 + shift) + 4 * shift
    training, held_out, unseen = map(Embedded, points.split(300), labels.split(300))
    head = MatrixHead(6, 3, exportable=False)
    fit_matrix_head(head, training, held_out)
    logits, divergences = head.both_paths(unseen.embeddings)
    for scores in (logits, -divergences, head(unseen.embeddings)):
        assert (scores.argmax(dim=1) == unseen.labels).float().mean() > 0.9


def test_a_recipe_can_ship_the_matrix_head(synthetic_sprsound, tmp_path):
    # On a half-trained encoder the head is so steep that int8 fails the parity check.
    recipe = TINY_RECIPE.replace("steps_per_epoch = 30", "steps_per_epoch = 80")
    (tmp_path / "r.toml").write_text(recipe.replace("width = 16", 'width = 16\nhead = "matrix"'))
    data = {"EDGEUQ_DATA": str(synthetic_sprsound.parent)}
    outcome = run("train", tmp_path / "r.toml", "--out", tmp_path / "b", env=data)
    assert outcome.exit_code == 0, outcome.output
    model = edgeuq.load(tmp_path / "b")
    clear, wheezy = (model.screen(chest(wheeze=w), 8000).findings["wheeze"] for w in (False, True))
    assert clear < 0.5 < wheezy
    network = load_checkpoint(tmp_path / "b.pt").network.eval()
    outputs = network.heads(torch.rand(5, network.framing.window_frames, 16))
    chances = outputs.alpha[:, 0] / outputs.alpha.sum(dim=2)
    torch.testing.assert_close(chances, network.matrix(outputs.embeddings[:, 0]), atol=2e-3, rtol=0)
