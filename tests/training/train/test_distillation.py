from dataclasses import replace

import pytest
import torch
from torch.distributions import Dirichlet

from edgeuq_training.config.sections import Teacher
from edgeuq_training.nn.checkpoint import save_checkpoint
from edgeuq_training.nn.heads import as_alpha, mean_of
from edgeuq_training.train import distillation, loop
from edgeuq_training.train.distillation import Opinion, spread_of
from edgeuq_training.train.embeddings import embed
from helpers import changed


@pytest.fixture(autouse=True)
def seeded():
    torch.manual_seed(0)


def test_the_two_variances_add_up_to_that_of_the_mixture():
    alphas = torch.tensor([[9.0, 2.0, 1.5], [1.0, 4.0, 7.0]])
    draws = Dirichlet(alphas).sample((50_000,))
    spread = spread_of(alphas)
    assert spread.aleatoric == pytest.approx(Dirichlet(alphas).variance.sum(dim=1).mean().item())
    total = draws.flatten(0, 1).var(dim=0).sum().item()
    assert spread.aleatoric + spread.epistemic == pytest.approx(total, rel=0.01)


def test_one_teacher_is_matched_by_its_own_alpha():
    teacher = torch.tensor([[30.0, 4.0, 1.5]])
    spread, logits = spread_of(teacher[None]), torch.zeros(1, 3, requires_grad=True)
    optimiser = torch.optim.Adam([logits], 0.1)
    for _ in range(400):
        alpha = logits.exp()
        loss = distillation.window_mean_loss(alpha, spread) + distillation.disagreement_loss(
            alpha, spread
        )
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
    torch.testing.assert_close(logits.exp(), teacher, rtol=0.02, atol=0)


def test_disagreement_lowers_the_evidence_and_not_the_mean():
    agreeing = spread_of(as_alpha(torch.tensor([[0.52, 0.48], [0.48, 0.52]])))
    split = spread_of(as_alpha(torch.tensor([[0.7, 0.3], [0.3, 0.7]])))
    torch.testing.assert_close(agreeing.mean, split.mean)
    assert agreeing.evidence > 100 * split.evidence > 0


def test_features_count_by_direction_for_each_teacher():
    teachers = [Opinion(None, None, torch.randn(4, 30, width) + 5) for width in (6, 10)]
    centred = [t.features - t.features.mean(dim=(0, 1)) for t in teachers]
    same, half = (torch.cat([3 * centred[0], sign * centred[1]], dim=2) for sign in (1, -1))
    assert distillation.feature_loss(same, teachers).max() == pytest.approx(0, abs=1e-5)
    assert distillation.feature_loss(half, teachers).mean() == pytest.approx(1)


def test_a_student_follows_its_teacher_with_no_labels(tiny_recipe, material, tmp_path):
    """The teacher is made to hear the findings backwards, so no label could have taught this."""
    # With half these steps the student is still far from done, and the result hangs on the seed.
    training = {"stored_crops": 240, "epochs": 6}
    recipe = changed(tiny_recipe, training=training, distillation={"labels": 0.0})
    recipe = replace(recipe, teachers=(Teacher("t", width=16, training=recipe.training),))
    (teacher,) = loop.train_teachers(recipe, material)
    teacher.network.frame_head.weight.data *= -3
    teacher.network.classifier.linear.weight.data *= -3
    save_checkpoint(teacher, next(material.work.glob("t-*.pt")))
    student = loop.train(recipe, material, tmp_path / "a.pt")

    def log_odds(network):
        embeddings, _ = embed(network, material.manifest.labelled("test"), material.manifest.task)
        odds = mean_of(network.alpha(embeddings)).logit()
        return (odds - odds.mean(dim=0)).flatten()

    both = torch.stack([log_odds(student.network), log_odds(teacher.network)])
    assert both.corrcoef()[0, 1] > 0.9
