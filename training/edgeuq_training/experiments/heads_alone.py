"""The audio paper's heads, with an output for each class, over a small MLP on fixed vectors."""

import torch
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from edgeuq_training.config.sections import NetworkSettings
from edgeuq_training.nn.encoders.small import Dropout
from edgeuq_training.nn.heads import DirichletHead, MahalanobisHead, SoftmaxHead
from edgeuq_training.nn.matrix.fitting import Embedded
from edgeuq_training.train import losses

_BATCH = 128
_LEARNING_RATE = 0.003
_BLOCKS = 2
_TRIPLET_WEIGHT = 0.3


class HeadsAlone(nn.Module):
    """These heads take the width, head, dropout, rank and norm cap from `settings`."""

    def __init__(self, inputs: int, classes: int, settings: NetworkSettings) -> None:
        super().__init__()
        width = settings.width
        self.first = nn.Linear(inputs, width)
        layers = [nn.Linear(width, width) for _ in range(_BLOCKS)]
        self.blocks = nn.ModuleList(map(spectral_norm, layers) if settings.norm_cap else layers)
        self.dropout = Dropout(settings.dropout)
        head = SoftmaxHead if settings.head == "softmax" else DirichletHead
        self.classifier = head(width, classes)
        self.mahalanobis = MahalanobisHead(width, classes, settings.distance_rank)

    def forward(self, inputs: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Return alpha, the squared distances and the embedding."""
        embedding = self.first(inputs)
        for block in self.blocks:
            embedding = embedding + self.dropout(block(embedding).relu())
        return self.classifier(embedding), self.mahalanobis(embedding), embedding


def fit_heads(
    data: Embedded, classes: int, network: NetworkSettings, steps: int, seed: int = 0
) -> HeadsAlone:
    """Fit the heads. As in the paper, the triplet loss goes with the spectral norm."""
    torch.manual_seed(seed)
    model = HeadsAlone(data.embeddings.shape[1], classes, network)
    optimiser = torch.optim.AdamW(model.parameters(), _LEARNING_RATE, fused=True)
    schedule = torch.optim.lr_scheduler.CosineAnnealingLR(optimiser, steps)
    for step in range(steps):
        rows = torch.randint(len(data.labels), (_BATCH,))
        labels = data.labels[rows]
        alpha, distances, embedding = model(data.embeddings[rows])
        loss = losses.dirichlet_likelihood(alpha, labels)
        if network.head != "softmax":
            loss += losses.kl_weight(step / steps) * losses.dirichlet_kl(alpha, labels)
        if network.norm_cap:
            loss += _TRIPLET_WEIGHT * losses.triplet(distances, labels)
        optimiser.zero_grad()
        loss.mean().backward()
        model.mahalanobis.update_centroids(embedding, labels)
        optimiser.step()
        schedule.step()
    return model.eval().requires_grad_(False)
