"""The student beside the mean of its teachers, and an undistilled twin."""

from dataclasses import replace
from functools import cache
from typing import Any

from edgeuq.bundle.store import GRAPH, Bundle
from edgeuq.errors import DataError
from edgeuq_training.experiments import confidence
from edgeuq_training.experiments.confidence import Belief, Method
from edgeuq_training.experiments.lab import Lab, Part
from edgeuq_training.experiments.scoring import differences, estimates, event_figures, figures_of
from edgeuq_training.experiments.traces import trace_graph
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress
from edgeuq_training.train.loop import train_in_work_folder, train_teachers


def students(lab: Lab, bundle: Bundle) -> dict[str, Any]:
    if not lab.recipe.teachers:
        raise DataError(f"the recipe {lab.recipe.name} has no teachers")
    if bundle.spec.framing != lab.framing:
        raise DataError(f"the model {bundle.spec.name} has other windows than the plan's recipe")
    teachers = train_teachers(lab.recipe, lab.material)
    student = train_in_work_folder(lab.recipe, lab.material)
    twin = train_in_work_folder(replace(lab.recipe, teachers=()), lab.material)
    ensemble, shipped = "Teachers", "Student, int8"
    entries: dict[str, tuple[Method, list[Checkpoint]]] = {
        ensemble: (confidence.ensemble(lab, teachers), teachers),
        "Undistilled twin": (confidence.ours(lab, twin), [twin]),
        "Student": (confidence.ours(lab, student), [student]),
        shipped: (_of_bundle(lab, bundle), [student]),
    }
    figures = {name: figures_of(lab, m) | event_figures(lab, m) for name, (m, _) in entries.items()}
    rows = {
        name: estimates([figures[name]])
        | {
            "parameters": sum(
                p.numel() for m in models for p in m.network.for_export(0).parameters()
            ),
            "training_cpu_s": round(sum(model.cpu_s for model in models)),
        }
        for name, (_, models) in entries.items()
    }
    pairs = [(shipped, ensemble), ("Student", "Undistilled twin")]
    return {
        "bundle_hash": bundle.hash,
        "weights_sha256": student.weights_sha256(),
        "bundle_is_of_this_student": bundle.spec.provenance["weights_sha256"]
        == student.weights_sha256(),
        "rows": rows,
        "differences": {
            f"{a} less {b.lower()}": estimates([differences(figures[a], figures[b])])
            for a, b in pairs
        },
    }


def _of_bundle(lab: Lab, bundle: Bundle) -> Method:
    @cache
    def belief(part: Part) -> Belief:
        trace = trace_graph(bundle.graphs[GRAPH], lab.framing, progress(lab.clips(part), part))
        return confidence.with_distance(trace, bundle.familiarity)

    return belief
