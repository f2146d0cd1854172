import torch

from edgeuq_training.nn.heads import DirichletHead
from edgeuq_training.train.evidence import fit_head


def test_a_rare_class_with_no_evidence_gets_some_back():
    torch.manual_seed(0)
    labels = torch.tensor([0] * 300 + [1] * 90 + [2] * 10)
    embeddings = 5 + 3 * torch.eye(3, 8)[labels] + 0.5 * torch.randn(400, 8)
    head = DirichletHead(8, 3)
    head.linear.bias.data[2] = -100
    assert head(embeddings)[:, 2].max() == 1
    fit_head(head, embeddings, labels, kl_weight=0.05)
    alpha = head(embeddings)
    assert torch.equal(alpha.argmax(dim=1), labels)
    assert alpha[labels == 2, 2].median() > 5
