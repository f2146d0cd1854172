"""The ways of turning traces into class probabilities and a score for unfamiliar sound."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch

from edgeuq.bundle.familiarity import Familiarity, fit_familiarity
from edgeuq.bundle.task import Task
from edgeuq.numerics import Floats, sigmoid
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.experiments.lab import Lab, Part
from edgeuq_training.experiments.traces import Trace
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.matrix.fitting import fit_temperature


class Belief(NamedTuple):
    """A belief has a row for each window of `trace`."""

    trace: Trace
    probabilities: Floats  # (windows, classes), before calibration
    scores: Floats  # (windows, findings), which are pooled and calibrated as the runtime does
    strangeness: Mapping[str, Floats]  # each of the method's scores for unfamiliar sound


Method = Callable[[Part], Belief]


def normalised(values: Floats) -> Floats:
    return values / values.sum(axis=-1, keepdims=True)


def softmax(logits: Floats) -> Floats:
    return normalised(np.exp(logits - logits.max(axis=-1, keepdims=True)).clip(min=1e-300))


def entropy(probabilities: Floats) -> Floats:
    return -(probabilities * np.log(probabilities)).sum(axis=-1)


def mean_logit(logits: Sequence[Floats]) -> Floats:
    """Return the logit of the mean probability."""
    stacked = np.array(logits)
    return np.log(sigmoid(stacked).mean(axis=0) / sigmoid(-stacked).mean(axis=0))


def averaged(traces: Sequence[Trace], temperature: float = 1.0) -> Belief:
    """Return one model's own answer, or the mean of several models' or passes'."""
    members = softmax(np.log([trace.alpha for trace in traces]) / temperature)
    mean = members.mean(axis=0)
    trace = traces[0]._replace(frames=mean_logit([t.frames for t in traces]))
    strangeness = {"entropy": entropy(mean)}
    if len(traces) > 1:
        strangeness["disagreement"] = entropy(mean) - entropy(members).mean(axis=0)
    return Belief(trace, mean, mean_logit([t.scores for t in traces]), strangeness)


def ensemble(lab: Lab, models: Sequence[Checkpoint], temperature: float = 1.0) -> Method:
    return lambda part: averaged([lab.trace(m, part) for m in models], temperature)


def temperature_of(lab: Lab, model: Checkpoint) -> float:
    trace = lab.trace(model, "calibration")
    labels = lab.labels("calibration", trace)
    known = labels != UNKNOWN
    return fit_temperature(torch.tensor(np.log(trace.alpha[known])), torch.tensor(labels[known]))


def dropout(lab: Lab, model: Checkpoint) -> Method:
    passes = range(lab.plan.dropout_passes)
    return lambda part: averaged([lab.trace(model, part, dropout_seed=i) for i in passes])


def familiarity_of(lab: Lab, fitting: Trace) -> Familiarity:
    labels, recipe = lab.labels("fitting", fitting), lab.recipe
    known = labels != UNKNOWN
    ranks = (recipe.decision.familiarity_rank, recipe.network.distance_rank)
    return fit_familiarity(fitting.features[known], fitting.distances[known], labels[known], *ranks)


def with_distance(trace: Trace, familiarity: Familiarity) -> Belief:
    """Apply the shipped rule: the Dirichlet head for the class, and the distances for the rest."""
    rows = zip(trace.features, trace.distances, strict=True)
    distance = np.array([familiarity.unfamiliarity(*row) for row in rows])
    return averaged([trace])._replace(strangeness={"distance": distance})


def ours(lab: Lab, model: Checkpoint) -> Method:
    familiarity = familiarity_of(lab, lab.trace(model, "fitting", features=True))
    return lambda part: with_distance(lab.trace(model, part, features=True), familiarity)


def class_spreads(distances: Floats, labels: np.ndarray) -> Floats:
    """Find 2 m sigma squared for each class, from its own windows or, if it has none, from all."""
    known = np.flatnonzero(labels != UNKNOWN)
    own, labels = distances[known, labels[known]], labels[known]
    members = (labels == index for index in range(distances.shape[1]))
    return 2 * np.array([own[rows].mean() if rows.any() else own.mean() for rows in members])


def as_in_the_paper(squared: Floats, spreads: Floats) -> tuple[Floats, Floats]:
    """Return a softmax of the distances D, and a mixture's density at each D over the largest."""
    distances = np.sqrt(squared / spreads)
    relative = distances / distances.max(axis=1, keepdims=True)
    return softmax(-distances), np.exp(-(relative**2) / 2).mean(axis=1)


def by_distance(trace: Trace, spreads: Floats, task: Task) -> Belief:
    probabilities, density = as_in_the_paper(trace.distances, spreads)
    logits = finding_logits(probabilities, task)
    return Belief(trace, probabilities, logits, {"distance": -density})


def spreads_of(lab: Lab, model: Checkpoint) -> Floats:
    fitting = lab.trace(model, "fitting")
    return class_spreads(fitting.distances, lab.labels("fitting", fitting))


def distance_alone(lab: Lab, model: Checkpoint) -> Method:
    spreads = spreads_of(lab, model)
    return lambda part: by_distance(lab.trace(model, part), spreads, lab.task)


def finding_logits(chances: Floats, task: Task) -> Floats:
    """Turn (..., classes) into (..., findings)."""
    return np.log((chances @ task.membership) / (chances @ ~task.membership))
