"""Cross-validation by patient: each recording is screened by an int8 bundle that never met them."""

import csv
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from edgeuq import Result
from edgeuq.calibration.labelled import read_recording
from edgeuq.data.csv_escape import as_text
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.privacy import private
from edgeuq.screening.screener import Screener
from edgeuq_training.bundling.build import build_bundle
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.excerpts import for_training
from edgeuq_training.datasets.splits import check_trainable, folds_of
from edgeuq_training.evaluation import challenge
from edgeuq_training.evaluation.metrics import auroc_by_patient, mean_by_patient
from edgeuq_training.train import loop
from edgeuq_training.train.run import TrainingRun


class Prediction(NamedTuple):
    recording: Recording
    fold: int  # from 1
    result: Result


def check_folds(recipe: Recipe, whole: Dataset) -> list[Dataset]:
    folds = folds_of(whole, recipe.data)
    for number, fold in enumerate(folds, start=1):
        check_trainable(for_training(fold, recipe), recipe.data, f"fold {number}")
    return folds


def cross_validate(
    recipe: Recipe, whole: Dataset, material: TrainingRun
) -> tuple[list[Prediction], dict[str, Any]]:
    """Return a prediction for each recording of `whole`, and their figures."""
    predictions, scores = [], []
    for number, fold in enumerate(check_folds(recipe, whole), start=1):
        cut = for_training(fold, recipe)
        named = replace(recipe, name=f"fold-{number}")
        run = replace(material, manifest=cut)
        checkpoint = loop.with_folds(loop.train_in_work_folder(named, run), run)
        screener = Screener(build_bundle(checkpoint, cut))
        for recording in fold.labelled("test"):
            readings = read_recording(screener.backend, screener.spec.framing, recording)
            result = screener.decide(readings.take(screener.bundle))
            predictions.append(Prediction(recording, number, result))
        scores.append(_event_score(screener, cut))
    order = {recording.id: index for index, recording in enumerate(whole.recordings)}
    predictions.sort(key=lambda prediction: order[prediction.recording.id])
    return predictions, _figures(predictions, whole, scores)


def _event_score(screener: Screener, manifest: Dataset) -> float | None:
    if manifest.task.counted or not any(r.events for r in manifest.labelled("test")):
        return None
    backend, spec = screener.backend, screener.spec
    data = [(r, read_recording(backend, spec.framing, r)) for r in manifest.labelled("test")]
    tested, limits = challenge.breaths_in(data, spec), challenge.event_limits(screener, manifest)
    score = challenge.event_scores(tested, limits, spec.task)["event_class"]
    return score["score"] and score["score"]["value"]


def _figures(
    predictions: Sequence[Prediction], whole: Dataset, scores: Sequence[float | None]
) -> dict[str, Any]:
    negative = whole.task.negative

    def of(rows: Sequence[Prediction]) -> dict[str, Any]:
        chances = [1 - (p.result.probabilities or {negative: 0.5})[negative] for p in rows]
        abnormal = np.array([bool(p.recording.labels) for p in rows])
        accepted = np.array([p.result.label is not None for p in rows])
        cleared = np.array([p.result.label == negative for p in rows])
        patients = [p.recording.patient for p in rows]
        return {
            "recordings": len(rows),
            "auroc": auroc_by_patient(abnormal, np.array(chances), patients),
            "accepted": mean_by_patient(accepted, patients),
            "error_among_accepted": mean_by_patient(cleared == abnormal, patients, accepted),
        }

    groups = {"All": list(predictions)}
    for device in sorted({p.recording.device for p in predictions} - {""}):
        groups[f"Device: {device}"] = [p for p in predictions if p.recording.device == device]
    for fold in range(1, len(scores) + 1):
        groups[f"Fold {fold}"] = [p for p in predictions if p.fold == fold]
    return {
        "folds": len(scores),
        "groups": {name: of(rows) for name, rows in groups.items() if rows},
        "event_scores": [score for score in scores if score is not None],
    }


def write_predictions(
    predictions: Sequence[Prediction], whole: Dataset, copies: Mapping[str, str], path: Path
) -> None:
    """Write the predictions.

    `copies` are files that repeat another's audio, and get its prediction.
    """
    task = whole.task
    header = ["file", "patient", "fold", "label", "decision", "prediction", "reason", "likeliest"]
    by_id = {prediction.recording.id: prediction for prediction in predictions}
    by_id |= {copy: by_id[original] for copy, original in copies.items() if original in by_id}

    def rows() -> Iterator[list[object]]:
        yield [*header, *(f"p_{name}" for name in task.classes)]
        for name, (recording, fold, result) in by_id.items():
            chances = result.probabilities or {}
            texts = (
                *(name, recording.patient if whole.patients_known else "", str(fold)),
                *(task.class_of(recording.labels), result.decision, result.label, result.reason),
                max(chances, key=chances.__getitem__, default=""),
            )
            yield [
                *(as_text(text or "") for text in texts),
                *(f"{chance:.4f}" for chance in chances.values()),
            ]

    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        new = Path(scratch) / "new"
        # With the mark, Excel reads it as UTF-8.
        with private(new).open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            csv.writer(file).writerows(rows())
        new.replace(path)
