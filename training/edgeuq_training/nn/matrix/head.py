"""The matrix MLP: a path of matrices that predicts a class's covariance, and one of vectors."""

import torch
from torch import Tensor, nn

from edgeuq_training.nn.matrix import algebra

_COMPONENTS = 20
_MATRIX_UNITS = 30
_VECTOR_UNITS = 100
_HIDDEN_LAYERS = 3
_GAIN = 2.0  # of orthogonal weights, which keep every direction of a matrix alive at the start


class _Congruence(nn.Module):
    """This layer computes W H Wᵀ + B."""

    def __init__(self, before: int, after: int) -> None:
        super().__init__()
        self.weight = nn.Parameter(nn.init.orthogonal_(torch.empty(after, before), _GAIN))
        self.bias = nn.Parameter(torch.zeros(after, after))

    def forward(self, matrices: Tensor) -> Tensor:
        return self.weight @ matrices @ self.weight.T + self.bias


class _VectorLayer(nn.Module):
    """This layer computes relu(C H A h + b)."""

    def __init__(self, before: int) -> None:
        super().__init__()
        self.into = nn.Linear(before, _MATRIX_UNITS, bias=False)
        self.out_of = nn.Linear(_MATRIX_UNITS, _VECTOR_UNITS)

    def forward(self, matrices: Tensor, vectors: Tensor) -> Tensor:
        # A matrix of trace one shrinks a vector by about its size.
        mixed = (matrices @ self.into(vectors)[..., None])[..., 0] * _MATRIX_UNITS**0.5
        return self.out_of(mixed).relu()


class MatrixHead(nn.Module):
    """The head turns (windows, width) into (windows, classes), as softmax(-divergence /
    temperature).

    It is a reconstruction of Taghia, Lindsten and Schön, "A Measure for Uncertainty Quantification
    in Neural Networks".

    The paper's form takes the logarithm of its prediction, which needs an eigendecomposition. The
    `exportable` form predicts the logarithm and takes its exponential.
    """

    mean: Tensor
    scale: Tensor
    targets: Tensor
    log_targets: Tensor
    temperature: Tensor

    def __init__(self, width: int, classes: int, exportable: bool = True) -> None:
        super().__init__()
        self.exportable, size = exportable, min(_COMPONENTS, width)
        self.first = nn.Linear(width, _MATRIX_UNITS, bias=False)
        self.first_bias = nn.Parameter(torch.eye(_MATRIX_UNITS) / 2)
        sizes = [_MATRIX_UNITS] * (_HIDDEN_LAYERS - 1) + [size]
        self.matrix_path = nn.ModuleList(_Congruence(_MATRIX_UNITS, after) for after in sizes)
        widths = [width] + [_VECTOR_UNITS] * (_HIDDEN_LAYERS - 1)
        self.vector_path = nn.ModuleList(_VectorLayer(before) for before in widths)
        self.logits = nn.Linear(_VECTOR_UNITS, classes)
        self.register_buffer("mean", torch.zeros(width))
        self.register_buffer("scale", torch.ones(()))
        self.register_buffer("targets", torch.eye(size).repeat(classes, 1, 1) / size)
        self.register_buffer("log_targets", algebra.logarithm(self.targets))
        self.register_buffer("temperature", torch.ones(()))

    def set_targets(self, embeddings: Tensor, labels: Tensor) -> None:
        self.mean = embeddings.mean(dim=0)
        self.scale = (embeddings - self.mean).std() + 1e-9
        self.targets = algebra.class_matrices(embeddings, labels, *self.targets.shape[:2])
        self.log_targets = algebra.logarithm(self.targets)

    def forward(self, embedding: Tensor) -> Tensor:
        return (-self.divergences(self._hidden(embedding)[-1]) / self.temperature).softmax(dim=-1)

    def both_paths(self, embedding: Tensor) -> tuple[Tensor, Tensor]:
        """Return the vector path's logits and the divergence from each class, each (windows,
        classes).
        """
        hidden, vectors = self._hidden(embedding), (embedding - self.mean) / self.scale
        for layer, matrices in zip(self.vector_path, hidden, strict=True):
            vectors = layer(matrices, vectors)
        return self.logits(vectors), self.divergences(hidden[-1])

    def divergences(self, hidden: Tensor) -> Tensor:
        output = self.matrix_path[-1](hidden)
        if self.exportable:
            symmetric = (output + output.mT) / 2
            norm = (algebra.inner(symmetric, symmetric) + 1e-12).sqrt()[..., None, None]
            logarithm = symmetric / (norm / algebra.LARGEST_NORM).clamp(min=1)
            predicted = algebra.trace_one(algebra.exponential(logarithm))
        else:
            predicted = algebra.shrunk(algebra.mercer_sigmoid(output))
            logarithm = algebra.logarithm(predicted)
        return algebra.relative_entropy(
            predicted[:, None], logarithm[:, None], self.targets, self.log_targets
        )

    def _hidden(self, embedding: Tensor) -> list[Tensor]:
        columns = self.first((embedding - self.mean) / self.scale)[..., None]
        hidden = [algebra.mercer_sigmoid(columns * self.first.weight.sum(dim=1) + self.first_bias)]
        for layer in self.matrix_path[:-1]:
            hidden.append(algebra.mercer_sigmoid(layer(hidden[-1])))
        return hidden
