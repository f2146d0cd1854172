"""Each encoder with and without the distance head.

An encoder is trained once, and frozen. Both kinds of head are then trained
on its embeddings, since training each encoder again for each kind and seed would take hours.
"""

from dataclasses import asdict
from typing import Any

import torch

from edgeuq_training.config.sections import NetworkSettings
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.experiments import confidence
from edgeuq_training.experiments.confidence import Method
from edgeuq_training.experiments.heads_alone import fit_heads
from edgeuq_training.experiments.lab import Lab, Part
from edgeuq_training.experiments.scoring import estimates, figures_of
from edgeuq_training.experiments.traces import Trace
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.nn.matrix.fitting import Embedded

_WIDTH = 256  # the paper's embedding
_HEAD_STEPS = 200
_PARTS: tuple[Part, ...] = ("fitting", "calibration", "report", "foreign")


def encoders(lab: Lab) -> dict[str, Any]:
    rows, budgets = {}, {}
    for kind in lab.plan.encoders:
        (model,) = lab.models(kind, 1)
        traces = {part: lab.trace(model, part) for part in _PARTS}
        seeds = [_methods(lab, traces, seed) for seed in range(lab.plan.seeds)]
        rows[kind.name] = {
            name: estimates([figures_of(lab, methods[name]) for methods in seeds])
            for name in seeds[0]
        }
        budgets[kind.name] = _budget(model)
    return {"rows": rows, "budgets": budgets}


def _methods(lab: Lab, traces: dict[Part, Trace], seed: int) -> dict[str, Method]:
    plain, full = (_with_new_heads(lab, traces, seed, distance) for distance in (False, True))
    familiarity = confidence.familiarity_of(lab, full["fitting"])
    spreads = confidence.class_spreads(
        full["fitting"].distances, lab.labels("fitting", full["fitting"])
    )
    return {
        "Dirichlet": lambda part: confidence.averaged([plain[part]]),
        "both": lambda part: confidence.with_distance(full[part], familiarity),
        "distance alone": lambda part: confidence.by_distance(full[part], spreads, lab.task),
    }


def _with_new_heads(
    lab: Lab, traces: dict[Part, Trace], seed: int, distance: bool
) -> dict[Part, Trace]:
    fitting, recipe = traces["fitting"].embeddings, lab.recipe
    mean, spread = fitting.mean(axis=0), (fitting - fitting.mean(axis=0)).std()
    inputs = {p: torch.tensor((t.embeddings - mean) / spread).float() for p, t in traces.items()}
    labels = torch.tensor(lab.labels("fitting", traces["fitting"]))
    heads = fit_heads(
        Embedded(inputs["fitting"][labels != UNKNOWN], labels[labels != UNKNOWN]),
        len(lab.task.classes),
        NetworkSettings(
            width=_WIDTH, norm_cap=float(distance), distance_rank=recipe.network.distance_rank
        ),
        _HEAD_STEPS,
        seed,
    )
    changed = {}
    for part, trace in traces.items():
        alpha, distances, _ = (output.double().numpy() for output in heads(inputs[part]))
        scores = confidence.finding_logits(alpha, lab.task)
        changed[part] = trace._replace(
            alpha=alpha, scores=scores, distances=distances, features=trace.embeddings
        )
    return changed


def _budget(model: Checkpoint) -> dict[str, Any]:
    training = model.recipe.training
    per_epoch = training.steps_per_epoch * training.batch_size
    return {
        "encoder": asdict(model.recipe.encoder),
        "parameters": sum(parameter.numel() for parameter in model.network.parameters()),
        "pretraining_crops": training.pretrain_epochs * per_epoch,
        "training_crops": training.epochs * per_epoch,
        "training_cpu_s": round(model.cpu_s),
    }
