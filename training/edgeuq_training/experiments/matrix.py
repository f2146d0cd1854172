"""The matrix paper's table, on digits and on a model's embeddings of windows."""

from collections.abc import Callable
from typing import Any

import numpy as np
import torch
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression
from torch import Tensor, nn
from torch.nn import functional

from edgeuq.data.dataset import patient_draw
from edgeuq.errors import DataError
from edgeuq.numerics import Floats, Indices
from edgeuq_training.evaluation import metrics
from edgeuq_training.experiments.lab import Lab, Part
from edgeuq_training.experiments.scoring import Figure, Figures, estimates
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.matrix.algebra import equation_6
from edgeuq_training.nn.matrix.fitting import (
    Embedded,
    fit_classifier,
    fit_matrix_head,
)
from edgeuq_training.nn.matrix.head import MatrixHead
from edgeuq_training.progress import progress
from edgeuq_training.train.embeddings import embed, long_enough

_SHARES = (0.2, 0.8)
_DIGIT_SPLITS = (1100, 1400)  # of 1,797 images: to train, to stop training, and to report on
_MLP_UNITS, _MLP_LAYERS = 100, 3

Classifier = Callable[[Tensor], Tensor]


def matrix(lab: Lab, model: Checkpoint) -> dict[str, Any]:
    """Compare the matrix head with others, on digits and then on `model`'s embeddings.

    Validation patients stop the training and fit the temperatures.
    """
    if model.task != lab.task:
        raise DataError(f"the model {model.recipe.name} has other classes than the plan's recipe")
    network = model.network.for_export(power_steps=0)

    def windows(part: Part) -> tuple[Embedded, np.ndarray]:
        recordings = long_enough(lab.recordings(part), network.framing)
        each = [embed(network, [recording], lab.task) for recording in progress(recordings, part)]
        patients = np.repeat([r.patient for r in recordings], [len(one.labels) for one in each])
        return Embedded(*map(torch.cat, zip(*each, strict=True))), patients

    training, patients = windows("train")
    held_out, report = windows("validation")[0], windows("report")

    def row(seeds: list[Classifier]) -> dict[str, Any]:
        return estimates([_figures(classifier, *report) for classifier in seeds])

    rows, faults = {}, {}
    for share in _SHARES:
        fits = [
            _fit_all(
                _of_patients(training, patients, share, seed), held_out, len(lab.task.classes), seed
            )
            for seed in progress(range(lab.plan.seeds), f"{share:.0%} of the patients")
        ]
        rows[f"{share:.0%}"] = {name: row([fit[name] for fit, _ in fits]) for name in fits[0][0]}
        faults[f"{share:.0%}"] = _faults([head for _, head in fits], report[0].embeddings)
    return {
        "weights_sha256": model.weights_sha256(),
        "windows": len(report[1]),
        "digits": _on_digits(lab.plan.seeds),
        "rows": rows,
        "equation_6": faults,
    }


def _on_digits(seeds: int) -> dict[str, Any]:
    """Show whether the reconstruction can learn at all, on a task whose classes are balanced."""
    images, labels = map(torch.tensor, load_digits(return_X_y=True))
    order = torch.randperm(len(labels), generator=torch.Generator().manual_seed(0))
    training, held_out, report = (
        Embedded(images[rows].float(), labels[rows]) for rows in order.tensor_split(_DIGIT_SPLITS)
    )
    classes, figures = len(labels.unique()), []
    for seed in progress(range(seeds), "digits"):
        fits, _ = _fit_all(training, held_out, classes, seed)
        plain = MatrixHead(images.shape[1], classes, exportable=False)
        fit_matrix_head(plain, training, held_out, contrastive=False)
        fits["Matrix MLP, safe form, the paper's loss alone"] = plain
        each = np.arange(len(report.labels))
        figures.append({name: _figures(fit, report, each) for name, fit in fits.items()})
    return {
        name: estimates([{"accuracy": seed[name]["accuracy"]} for seed in figures])
        for name in figures[0]
    }


def _of_patients(data: Embedded, patients: np.ndarray, share: float, seed: int) -> Embedded:
    order = sorted(set(patients), key=lambda patient: patient_draw(patient, seed))
    rows = torch.tensor(np.isin(patients, order[: max(1, round(share * len(order)))]))
    if len(data.labels[rows].unique()) < 2:
        raise DataError(f"{share:.0%} of the training patients have one class between them")
    return Embedded(data.embeddings[rows], data.labels[rows])


def _fit_all(
    training: Embedded, held_out: Embedded, classes: int, seed: int
) -> tuple[dict[str, Classifier], MatrixHead]:
    torch.manual_seed(seed)
    width = training.embeddings.shape[1]
    paper, exportable = (MatrixHead(width, classes, exportable) for exportable in (False, True))
    for head in (paper, exportable):
        fit_matrix_head(head, training, held_out)

    def standard(embeddings: Tensor) -> Tensor:
        return (embeddings - paper.mean) / paper.scale

    sizes = [width] + [_MLP_UNITS] * (_MLP_LAYERS - 1)
    hidden = [layer for size in sizes for layer in (nn.Linear(size, _MLP_UNITS), nn.ReLU())]
    mlp = nn.Sequential(*hidden, nn.Linear(_MLP_UNITS, classes))
    fit_classifier(
        mlp,
        lambda batch: functional.cross_entropy(mlp(standard(batch.embeddings)), batch.labels),
        lambda embeddings: mlp(standard(embeddings)),
        training,
        held_out,
    )
    regression = LogisticRegression(max_iter=1000, class_weight="balanced").fit(
        standard(training.embeddings), training.labels
    )

    def logistic(embeddings: Tensor) -> Tensor:
        probabilities = np.zeros((len(embeddings), classes))
        probabilities[:, regression.classes_] = regression.predict_proba(standard(embeddings))
        return torch.tensor(probabilities)

    return {
        "Logistic regression": logistic,
        "MLP": lambda x: mlp(standard(x)).softmax(dim=1),
        "Matrix MLP, vector path": lambda x: paper.both_paths(x)[0].softmax(dim=1),
        "Matrix MLP, equation 6": lambda x: equation_6(paper.both_paths(x)[1]),
        "Matrix MLP, safe form": paper,
        "Matrix MLP, exportable": exportable,
    }, paper


@torch.no_grad()
def _figures(classifier: Classifier, data: Embedded, patients: np.ndarray) -> Figures:
    """Score one classifier.

    Equation 6 is scored as it is, but for a confidence over 1, which counts as 1.
    """
    probabilities: Floats = classifier(data.embeddings).double().numpy()
    labels = data.labels.numpy()
    right, confidence = metrics.top_class(labels, probabilities)
    errors = np.square(probabilities - np.eye(probabilities.shape[1])[labels]).sum(axis=1)

    def bins(rows: Indices) -> metrics.Reliability:
        return metrics.reliability(right[rows], confidence[rows].clip(max=1))

    def balanced_accuracy(rows: Indices) -> float:
        sizes, found = np.bincount(labels[rows]), np.bincount(labels[rows], right[rows])
        return float((found[sizes > 0] / sizes[sizes > 0]).mean())

    return {
        "balanced_accuracy": Figure(balanced_accuracy, patients),
        "accuracy": Figure(lambda rows: float(right[rows].mean()), patients),
        "brier": Figure(lambda rows: float(errors[rows].mean()), patients),
        "ece": Figure(lambda rows: bins(rows).expected_error, patients),
        "mce": Figure(lambda rows: bins(rows).maximum_error, patients),
    }


@torch.no_grad()
def _faults(heads: list[MatrixHead], embeddings: Tensor) -> dict[str, float]:
    """Find the shares of the windows on which equation 6 is no probability, and ranks backwards."""
    divergences = torch.cat([head.both_paths(embeddings)[1] for head in heads])
    faults = {
        "negative": (equation_6(divergences) < 0).any(dim=1),
        "reversed": divergences.sum(dim=1) > divergences.shape[1],
    }
    return {name: round(flags.float().mean().item(), 4) for name, flags in faults.items()}
