"""The last stretch of `train` and all of `export`: build, evaluate, describe and store."""

import json
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from edgeuq.bundle.store import (
    EVALUATION,
    Bundle,
    graph_file,
    read_bundle,
    write_bundle,
)
from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq.inference.backend import BACKENDS
from edgeuq_export.quantise import float_files
from edgeuq_training.bundling.build import build_bundle
from edgeuq_training.bundling.weights import weights_of
from edgeuq_training.datasets.rosters import roster_after_calibration
from edgeuq_training.evaluation.evaluate import evaluate
from edgeuq_training.evaluation.study.questions import Questions
from edgeuq_training.nn.checkpoint import Checkpoint, load_checkpoint
from edgeuq_training.reports.model_card import card_files

_FLOAT = graph_file("onnx", "float")


def publish(
    checkpoint: Checkpoint,
    manifest: Dataset,
    out: Path,
    split: str,
    data_root: Path,
    more: Mapping[str, Any] | None = None,
    with_float: bool = False,
    asked: Questions | None = None,
) -> dict[str, Any]:
    """Write the bundle, and give its report. What is scored is what was read back from disk."""
    bundle = build_bundle(checkpoint, manifest)
    roster = roster_after_calibration(checkpoint.roster, checkpoint.recipe, manifest)
    bundle = replace(bundle, roster=roster)
    reference = bundle.graphs[_FLOAT]
    if not with_float:
        unwanted = [graph_file(backend, "float") for backend in BACKENDS]
        bundle = replace(
            bundle, graphs={n: g for n, g in bundle.graphs.items() if n not in unwanted}
        )
    # Nothing at `out` is touched until there is a whole bundle to put there.
    with TemporaryDirectory() as scratch:
        write_bundle(bundle, Path(scratch, "bundle"), documents={})
        stored = read_bundle(Path(scratch, "bundle"))
    report = evaluate(stored, manifest, split, data_root, reference, asked) | dict(more or {})
    documents = {
        EVALUATION: json.dumps(report, indent=2) + "\n",
        **card_files(stored.spec, report),
    }
    write_bundle(bundle, out, documents)
    return report


def float_twin(path: Path, bundle: Bundle) -> bytes:
    """Give the float graph of the checkpoint that `bundle` was made from."""
    checkpoint = load_checkpoint(path)
    if checkpoint.weights_sha256() != bundle.spec.provenance["weights_sha256"]:
        raise DataError(f"{path} is not the checkpoint that this bundle was made from")
    return float_files(weights_of(checkpoint.network.for_export(), checkpoint.task))[_FLOAT]
