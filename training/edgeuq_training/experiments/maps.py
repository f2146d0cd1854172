"""Confidence maps on two synthetic half moons."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch
from sklearn.datasets import make_moons

from edgeuq.bundle.familiarity import fit_familiarity
from edgeuq.numerics import Floats
from edgeuq_training.config.sections import DecisionSettings, NetworkSettings
from edgeuq_training.experiments import confidence
from edgeuq_training.experiments.heads_alone import HeadsAlone, fit_heads
from edgeuq_training.experiments.plan import Plan
from edgeuq_training.nn.encoders.small import keep_dropping
from edgeuq_training.nn.matrix.fitting import Embedded
from edgeuq_training.plots.style import ORANGE, new_figure

_POINTS = 1000
_NOISE = 0.1
_EXTENT = (-2.5, 3.5, -2.75, 3.25)
_GRID = 100
_FAR = 1.0  # from every training point
_SURE = 0.9
_OURS = NetworkSettings(width=32, distance_rank=8)
_PLAIN = replace(_OURS, head="softmax", norm_cap=0)
_STEPS = 400


def maps(plan: Plan, picture: Path) -> dict[str, Any]:
    (points, labels), (unseen, truth) = (
        make_moons(_POINTS, noise=_NOISE, random_state=s) for s in (0, 1)
    )
    axes = np.meshgrid(np.linspace(*_EXTENT[:2], _GRID), np.linspace(*_EXTENT[2:], _GRID))
    grid = np.stack(axes, axis=2).reshape(-1, 2)
    far = torch.cdist(torch.tensor(grid), torch.tensor(points)).amin(dim=1).numpy() > _FAR
    answers = _answers(plan, points, labels, np.concatenate([unseen, grid]))
    _draw({name: sure[_POINTS:] for name, (_, sure) in answers.items()}, points, labels, picture)
    rows = {
        name: {
            "accuracy": (classes[:_POINTS] == truth).mean(),
            "confidence_near": sure[:_POINTS].mean(),
            "confidence_far": sure[_POINTS:][far].mean(),
            "sure_far": (sure[_POINTS:][far] >= _SURE).mean(),
        }
        for name, (classes, sure) in answers.items()
    }
    return {"rows": {n: {k: round(float(v), 4) for k, v in row.items()} for n, row in rows.items()}}


def _answers(
    plan: Plan, points: Floats, labels: np.ndarray, asked: Floats
) -> dict[str, tuple[np.ndarray, Floats]]:
    """Return each method's class and confidence at the points `asked` about."""
    data = Embedded(torch.tensor(points).float(), torch.tensor(labels))

    def fit(network: NetworkSettings, seed: int = 0) -> HeadsAlone:
        return fit_heads(data, 2, network, _STEPS, seed)

    def run(model: HeadsAlone, inputs: Floats) -> list[Floats]:
        return [output.double().numpy() for output in model(torch.tensor(inputs).float())]

    def averaged(models: list[HeadsAlone]) -> tuple[np.ndarray, Floats]:
        mean = np.mean([confidence.normalised(run(model, asked)[0]) for model in models], axis=0)
        return mean.argmax(axis=1), mean.max(axis=1)

    members = [fit(_PLAIN, seed) for seed in range(max(plan.ensembles))]
    dropping = fit(replace(_PLAIN, dropout=plan.dropout))
    keep_dropping(dropping)
    ours = fit(_OURS)
    (_, own_distances, own), (_, distances, features) = run(ours, points), run(ours, asked)
    nearest, density = confidence.as_in_the_paper(
        distances, confidence.class_spreads(own_distances, labels)
    )
    settings = DecisionSettings()
    familiarity = fit_familiarity(
        own, own_distances, labels, settings.familiarity_rank, _OURS.distance_rank
    )

    def strangeness(*columns: Floats) -> Floats:
        return np.array([familiarity.unfamiliarity(*row) for row in zip(*columns, strict=True)])

    gate = np.quantile(strangeness(own, own_distances), 1 - settings.unfamiliar_share)
    classes, sure = averaged([ours])
    return {
        "Softmax": averaged(members[:1]),
        "MC dropout": averaged([dropping] * plan.dropout_passes),
        **{f"Ensemble of {k}": averaged(members[:k]) for k in plan.ensembles},
        "Dirichlet alone": (classes, sure),
        "Distance alone": (nearest.argmax(axis=1), nearest.max(axis=1)),
        "The paper's density": (nearest.argmax(axis=1), density),
        "Ours": (classes, np.where(strangeness(features, distances) <= gate, sure, 0.5)),
    }


def _draw(confidences: dict[str, Floats], points: Floats, labels: np.ndarray, path: Path) -> None:
    rows = -(-len(confidences) // 4)
    with new_figure(10, 2.5 * rows) as figure:
        panels = list(figure.subplots(rows, 4).flat)
        for axes, (name, sure) in zip(panels, confidences.items(), strict=False):
            image = axes.imshow(
                sure.reshape(_GRID, _GRID),
                "Greens",
                origin="lower",
                extent=_EXTENT,
                vmin=0.5,
                vmax=1,
            )
            axes.scatter(*points[::8].T, s=3, c=np.where(labels[::8], ORANGE, "#56b4e9"))
            axes.set_title(name)
        for axes in panels:
            axes.set_axis_off()
        figure.colorbar(image, ax=panels, label="Confidence (synthetic data)", shrink=0.8)
        figure.savefig(path, dpi=90, metadata={"Software": None})
