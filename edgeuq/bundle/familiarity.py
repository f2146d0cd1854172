"""How far a window lies from the training sound. These arrays sit beside the graph."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from edgeuq.numerics import Floats

_LEAST_SPREAD_SHARE = 0.1
_KEPT_COVARIANCE = 0.5


@dataclass(frozen=True)
class Familiarity:
    scale: Floats  # (features,), each one's spread within a class
    centres: Floats  # (classes, features), after scaling
    directions: Floats  # (rank, features), orthonormal
    variances: Floats  # (rank + 1,): along each direction, then the mean of all the others
    head_variances: Floats  # (classes,), of the learned head, for each dimension
    head_log_weights: Floats  # (classes,), log of prior over sigma ** rank, summing to 1
    degrees: Floats  # (), the dimensions of both terms

    def unfamiliarity(self, features: Floats, distances: Floats) -> float:
        """Add both distances as one chi-square, and give it as a spread: training sound lies near
        1.
        """
        offsets = features / self.scale - self.centres
        along = np.square(offsets @ self.directions.T)
        residual = np.square(offsets).sum(axis=1) - along.sum(axis=1)
        layers = (along @ (1 / self.variances[:-1]) + residual / self.variances[-1]).min()
        head = -2 * np.logaddexp.reduce(self.head_log_weights - distances / self.head_variances / 2)
        return float(np.sqrt(np.maximum(0.0, layers + head) / self.degrees))


def fit_familiarity(
    features: Floats, distances: Floats, labels: NDArray[np.int64], rank: int, head_rank: int
) -> Familiarity:
    """Fit the unfamiliarity score in closed form.

    The inputs are (windows, features), (windows, classes) and each window's class index. The score
    is a low-rank form of the distance in Lee et al., "A Simple Unified Framework for Detecting Out-
    of-Distribution Samples and Adversarial Attacks" (2018).

    A class with no window takes the pooled centre and spread.
    """
    classes = range(distances.shape[1])
    own = distances[np.arange(len(labels)), labels]
    members = [labels == c if (labels == c).any() else np.ones(len(labels), bool) for c in classes]
    centres = np.stack([features[member].mean(axis=0) for member in members])
    offsets = features - centres[labels]
    spread = offsets.std(axis=0)
    # A channel that is nearly dead in training would otherwise decide everything.
    scale = np.maximum(spread, _LEAST_SPREAD_SHARE * np.median(spread) + 1e-9)
    directions, variances = low_rank(np.cov(offsets / scale, rowvar=False), rank)

    head_variances = np.array([own[member].mean() / head_rank for member in members]) + 1e-12
    counts = np.bincount(labels, minlength=len(classes)) + 1
    log_weights = np.log(counts) - head_rank / 2 * np.log(head_variances)
    return Familiarity(
        scale=scale,
        centres=centres / scale,
        directions=directions,
        variances=variances,
        head_variances=head_variances,
        head_log_weights=log_weights - np.logaddexp.reduce(log_weights),
        degrees=np.array(float(features.shape[1] + head_rank)),
    )


def refit_familiarity(old: Familiarity, features: Floats, negative: int) -> Familiarity:
    """Move to a new device's (windows, features), keeping how the classes differ.

    A few recordings cannot span a covariance, so part of the old one stays.
    """
    rest = old.variances[-1]
    kept = old.directions.T * (old.variances[:-1] - rest) @ old.directions
    kept = (kept + rest * np.eye(len(old.scale))) * np.outer(old.scale, old.scale)
    covariance = _KEPT_COVARIANCE * kept + (1 - _KEPT_COVARIANCE) * np.cov(features, rowvar=False)
    scale = np.sqrt(covariance.diagonal())
    centres = features.mean(axis=0) + (old.centres - old.centres[negative]) * old.scale
    directions, variances = low_rank(covariance / np.outer(scale, scale), len(old.directions))
    return replace(
        old, scale=scale, centres=centres / scale, directions=directions, variances=variances
    )


def low_rank(covariance: Floats, rank: int) -> tuple[Floats, Floats]:
    eigenvalues, vectors = np.linalg.eigh(covariance)
    eigenvalues, vectors = eigenvalues[::-1].clip(min=1e-9), vectors[:, ::-1]
    rank = min(rank, len(eigenvalues) - 1)
    return vectors[:, :rank].T.copy(), np.append(eigenvalues[:rank], eigenvalues[rank:].mean())
