"""Trace-one matrices, and the distance between them. All take any leading dimensions."""

import torch
from torch import Tensor

LARGEST_NORM = 30.0
_SHRINKAGE = 0.01
SQUARINGS = 6
TAYLOR_TERMS = 6


def identity_like(matrices: Tensor) -> Tensor:
    return torch.eye(matrices.shape[-1], dtype=matrices.dtype, device=matrices.device)


def inner(first: Tensor, second: Tensor) -> Tensor:
    """Return tr(AB) for symmetric matrices."""
    return (first * second).sum(dim=(-2, -1))


def trace_one(matrices: Tensor) -> Tensor:
    return matrices / (inner(matrices, identity_like(matrices))[..., None, None] + 1e-12)


def shrunk(matrices: Tensor) -> Tensor:
    """Move matrices a little way toward I/d, so that the logarithm is finite."""
    return (1 - _SHRINKAGE) * matrices + _SHRINKAGE * identity_like(matrices) / matrices.shape[-1]


def mercer_sigmoid(matrices: Tensor) -> Tensor:
    """Turn any square matrix into a positive semi-definite one of trace one."""
    squashed = matrices.tanh()
    return trace_one(squashed.mT @ squashed)


class _Logarithm(torch.autograd.Function):
    """This has the Daleckii-Krein gradient, as `eigh`'s is infinite at equal eigenvalues."""

    @staticmethod
    def forward(ctx: torch.autograd.function.FunctionCtx, matrices: Tensor) -> Tensor:
        values, vectors = torch.linalg.eigh(matrices)
        ctx.save_for_backward(values, vectors)
        return (vectors * values.log()[..., None, :]) @ vectors.mT

    @staticmethod
    def backward(ctx: torch.autograd.function.FunctionCtx, gradient: Tensor) -> Tensor:
        values, vectors = ctx.saved_tensors  # type: ignore[attr-defined]
        first, second = values[..., :, None], values[..., None, :]
        apart = (first - second).abs() > 1e-3 * (first + second)
        slopes = ((first / second).log() / (first - second)).where(apart, 2 / (first + second))
        return vectors @ (slopes * (vectors.mT @ gradient @ vectors)) @ vectors.mT


def logarithm(matrices: Tensor) -> Tensor:
    return _Logarithm.apply(matrices)  # type: ignore[no-untyped-call]


def exponential(matrices: Tensor) -> Tensor:
    """Exponentiate symmetric matrices of norm up to LARGEST_NORM by products, which every runtime
    has.
    """
    scaled, identity = matrices / 2**SQUARINGS, identity_like(matrices)
    result = identity + scaled / TAYLOR_TERMS
    for term in range(TAYLOR_TERMS - 1, 0, -1):
        result = identity + scaled @ result / term
    for _ in range(SQUARINGS):
        result = result @ result
    return result


def relative_entropy(
    first: Tensor, log_first: Tensor, second: Tensor, log_second: Tensor
) -> Tensor:
    """Return the symmetrised quantum relative entropy.

    Both have trace one, so a multiple of the identity in either logarithm changes nothing.
    """
    return inner(first - second, log_first - log_second) / 2


def equation_6(divergences: Tensor) -> Tensor:
    """Take the paper's modified probabilities. They can be negative, and can rank the wrong way."""
    return (1 - divergences) / (1 - divergences).sum(dim=-1, keepdim=True)


def class_matrices(points: Tensor, labels: Tensor, classes: int, components: int) -> Tensor:
    """Return each class's trace-one covariance of the first principal components of (rows, width).

    A class of under two rows gets I/d.
    """
    centred = points - points.mean(dim=0)
    _, vectors = torch.linalg.eigh(centred.T @ centred)
    scores = centred @ vectors[:, -components:]
    covariances = [
        rows.T.cov() if len(rows := scores[labels == index]) > 1 else torch.eye(components)
        for index in range(classes)
    ]
    stacked = torch.stack(covariances)
    return shrunk(trace_one(stacked + 1e-9 * identity_like(stacked)))
