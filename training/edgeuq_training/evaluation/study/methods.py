"""What the methods of a paper must state: who was counted, the seeds, and the versions."""

import platform
from collections.abc import Sequence
from contextlib import suppress
from importlib import metadata
from typing import Any

import edgeuq
from edgeuq.bundle.spec import Spec
from edgeuq.data.dataset import SPLITS, Dataset, Recording

_PACKAGES = ("numpy", "onnxruntime", "ai-edge-litert", "av", "soxr", "torch")


def patient_flow(
    dataset: Dataset,
    listed: Sequence[Recording],
    unmet: Sequence[Recording],
    scored: Sequence[Recording],
) -> list[dict[str, Any]]:
    """Trace the patients from all the data to what was scored. Each step takes recordings away.

    `listed` are the labelled recordings of the split, and `unmet` those of new patients.
    """
    splits, chosen = {r.split for r in listed}, {r.id for r in listed}
    steps = {"all": list(dataset.recordings)}
    for split in (name for name in SPLITS if name not in splits):
        steps[split] = [r for r in dataset.recordings if r.split == split]
    steps["unlabelled"] = [
        r for r in dataset.recordings if r.split in splits and r.id not in chosen
    ]
    for name, before, after in (("met", listed, unmet), ("unscored", unmet, scored)):
        kept = {recording.id for recording in after}
        steps[name] = [recording for recording in before if recording.id not in kept]
    steps["scored"] = list(scored)
    return [
        {"step": name, "patients": len({r.patient for r in rows}), "recordings": len(rows)}
        for name, rows in steps.items()
        if rows or name == "met"
    ]


def methods(spec: Spec, dataset: Dataset) -> dict[str, Any]:
    """Give the seeds of the model's training, and the software that made this evaluation."""
    recipe, versions = spec.provenance["recipe"], {}
    for package in _PACKAGES:
        with suppress(metadata.PackageNotFoundError):
            versions[package] = metadata.version(package)
    return {
        "training_seed": recipe["training"]["seed"],
        "split_seed": recipe["data"]["split_seed"],
        "trained_with_edgeuq": spec.provenance["edgeuq"],
        "data_sha256": dataset.sha256(),
        "patients_known": dataset.patients_known,
        "versions": {"edgeuq": edgeuq.__version__, "python": platform.python_version(), **versions},
    }
