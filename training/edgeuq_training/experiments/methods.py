"""The methods table and the ablation: one backbone, the same splits and the same calibration."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeuq_training.bundling.build import sample_windows
from edgeuq_training.config.sections import Teacher
from edgeuq_training.experiments import confidence, graphs
from edgeuq_training.experiments.confidence import Method
from edgeuq_training.experiments.lab import Lab, Part
from edgeuq_training.experiments.scoring import estimates, figures_of
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress

Changes = dict[str, Any]

DIRICHLET: Changes = {"norm_cap": 0.0}
SOFTMAX = DIRICHLET | {"head": "softmax"}
_RANGE_WINDOWS = 60


class _Entry(NamedTuple):
    seeds: list[Method]
    trained: Sequence[Checkpoint]  # for one seed
    graph: graphs.Drawing


def methods(lab: Lab) -> dict[str, Any]:
    entries = _entries(lab)
    windows = sample_windows(lab.recordings("train"), lab.framing, _RANGE_WINDOWS)
    rows = {
        name: estimates([figures_of(lab, method) for method in entry.seeds])
        | {"training_cpu_s": round(sum(model.cpu_s for model in entry.trained))}
        for name, entry in progress(entries.items(), "methods")
    }
    for name, entry in entries.items():
        path = lab.material.work / "graphs" / (re.sub(r"\W+", "-", name.lower()) + ".onnx")
        graphs.write_int8(entry.graph, windows, path)
    members = lab.models(lab.plan.member, max(lab.plan.ensembles), **DIRICHLET)
    variances = {
        f"Dirichlet ensemble of {k}": _variances(lab, members[:k]) for k in lab.plan.ensembles
    }
    return {"rows": rows, "variances": variances}


def _entries(lab: Lab) -> dict[str, _Entry]:
    plan = lab.plan
    members = {
        "Softmax": lab.models(plan.member, max(plan.seeds, *plan.ensembles), **SOFTMAX),
        "Dirichlet": lab.models(plan.member, max(plan.ensembles), **DIRICHLET),
    }
    plain = members["Softmax"][: plan.seeds]
    temperatures = [confidence.temperature_of(lab, model) for model in plain]
    dropping = lab.models(plan.member, plan.seeds, **SOFTMAX, dropout=plan.dropout)
    papers = lab.models(plan.member, plan.seeds, unit_centroids=True)
    ours = lab.models(plan.member, plan.seeds)
    return {
        "Softmax": _Entry(
            [confidence.ensemble(lab, [m]) for m in plain], plain[:1], graphs.ensemble(plain[:1])
        ),
        "Softmax with temperature": _Entry(
            [confidence.ensemble(lab, [m], t) for m, t in zip(plain, temperatures, strict=True)],
            plain[:1],
            graphs.ensemble(plain[:1], temperature=temperatures[0]),
        ),
        "MC dropout": _Entry(
            [confidence.dropout(lab, model) for model in dropping],
            dropping[:1],
            graphs.ensemble(dropping[:1] * plan.dropout_passes, dropout=plan.dropout),
        ),
        **{
            f"{kind} ensemble of {k}": _Entry(
                [confidence.ensemble(lab, models[:k])], models[:k], graphs.ensemble(models[:k])
            )
            for kind, models in members.items()
            for k in plan.ensembles
        },
        "Distance alone": _Entry(
            [confidence.distance_alone(lab, model) for model in papers],
            papers[:1],
            graphs.distance_alone(papers[0], confidence.spreads_of(lab, papers[0])),
        ),
        "Ours": _Entry([confidence.ours(lab, m) for m in ours], ours[:1], graphs.ours(ours[0])),
    }


def rivals(lab: Lab, member: Teacher, seed: int = 0) -> dict[str, Method]:
    """Return one seed of the methods that a device could use. Only the first has the ensemble."""

    def model(**changes: Any) -> Checkpoint:
        return lab.models(member, seed + 1, **changes)[seed]

    size = min(lab.plan.ensembles)
    members = lab.models(member, size, **SOFTMAX)
    return {
        "Softmax": confidence.ensemble(lab, [model(**SOFTMAX)]),
        "MC dropout": confidence.dropout(lab, model(**SOFTMAX, dropout=lab.plan.dropout)),
        **({} if seed else {f"Ensemble of {size}": confidence.ensemble(lab, members)}),
        "Ours": confidence.ours(lab, model()),
    }


def _variances(lab: Lab, members: Sequence[Checkpoint]) -> dict[str, dict[str, float]]:
    """Return the paper's split of the total variance, as the mean over the windows of each kind."""

    def split(part: Part) -> dict[str, float]:
        alphas = np.array([lab.trace(member, part).alpha for member in members])
        means = confidence.normalised(alphas)
        own = means * (1 - means) / (alphas.sum(axis=2, keepdims=True) + 1)
        parts = {"aleatoric": own.mean(axis=0), "epistemic": means.var(axis=0)}
        return {name: round(float(v.sum(axis=1).mean()), 4) for name, v in parts.items()}

    return {"chests": split("report"), "other": split("foreign")}


def ablation(lab: Lab) -> dict[str, Any]:
    """Add the method's parts one by one. From the third row on, distance tells other sound."""
    steps: dict[str, Changes] = {
        "Softmax": SOFTMAX,
        "Dirichlet": DIRICHLET,
        "+ distance": DIRICHLET,
        "+ spectral norm (ours)": {},
        "+ unit centroids": {"unit_centroids": True},
    }
    rows = {}
    for name, changes in steps.items():
        seeds = (
            confidence.ours(lab, m) if name.startswith("+") else confidence.ensemble(lab, [m])
            for m in lab.models(lab.plan.member, lab.plan.seeds, **changes)
        )
        rows[name] = estimates([figures_of(lab, method) for method in seeds])
    return {"rows": rows}
