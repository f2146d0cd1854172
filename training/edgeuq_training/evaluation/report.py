"""A whole evaluation, as JSON values."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from edgeuq import Result
from edgeuq.backend import OnnxBackend
from edgeuq.bundle import Bundle
from edgeuq.cohort import Cohort, cohort_of
from edgeuq.errors import DataError
from edgeuq.manifest import Manifest, Recording
from edgeuq.recalibration import Labelled, Readings, read_recording
from edgeuq.screener import Screener
from edgeuq.spec import Spec
from edgeuq.take import Take
from edgeuq_training.datasets.foreign import foreign_clips
from edgeuq_training.evaluation import accuracy, breakdown, challenge, robustness
from edgeuq_training.evaluation.counting import counting_figures
from edgeuq_training.evaluation.other_device import other_device_figures
from edgeuq_training.progress import progress

FORMAT_VERSION = 1


def evaluate(
    bundle: Bundle, manifest: Manifest, split: str, data_root: Path, float_graph: bytes | None
) -> dict[str, Any]:
    """Reserved sound and ICBHI's test patients are used with the test split alone."""
    screener, spec = Screener(bundle), bundle.spec
    listed = manifest.labelled(split)
    heard = [row for row in _heard(bundle, listed, "screening") if row[2].measures]
    if not heard:
        raise DataError(f"the {split} split has no recording that can be scored")
    recordings, readings, takes = zip(*heard, strict=True)
    results = [screener.decide(take) for take in takes]
    cohort = cohort_of(recordings, takes, spec, independent=False)

    figures = _figures(cohort, spec)
    in_float = None
    if float_graph is not None:
        twin = _heard(replace(bundle, graph=float_graph), recordings, "in float")
        exact = cohort_of(recordings, [take for *_, take in twin], spec, independent=False)
        figures["auroc_lost_to_int8"] = accuracy.auroc_lost(exact, cohort)
        in_float = _figures(exact, spec)
    report = {
        "format_version": FORMAT_VERSION,
        "model": {"name": spec.name, "hash": bundle.hash, "graph_bytes": len(bundle.graph)},
        "task": {"negative": spec.task.negative, "findings": list(spec.task.findings)},
        "notes": list(manifest.notes),
        "split": split,
        "recordings": len(recordings),
        "abnormal": int(cohort.abnormal.sum()),
        "patients": len(set(cohort.patients)),
        "not_scored": len(listed) - len(recordings),
        "figures": figures,
        "float_figures": in_float,
        "reliability": breakdown.reliability_diagrams(cohort, spec.task),
        "risk_coverage": breakdown.risk_coverage(cohort),
        "confusion": breakdown.confusion(cohort, spec.task),
        "groups": breakdown.groups(recordings, cohort, spec),
        "unfamiliar_above": spec.thresholds.unfamiliarity,
        "chest_unfamiliarity": robustness.unfamiliarity_quantiles(results),
        "finding_auroc": accuracy.finding_aurocs(cohort, spec),
        "outcomes": accuracy.outcomes(recordings, results, spec),
        "prediction_sets": accuracy.set_figures(recordings, results, spec),
        "retakes": accuracy.retake_figures(cohort, spec),
        "same_answer": robustness.same_answer(screener, recordings, results),
    }
    dataset = spec.provenance["recipe"]["data"]["dataset"]
    if spec.task.counted:
        reserved = foreign_clips(data_root, True) if (dataset, split) == ("cough", "test") else {}
        report |= counting_figures(screener, recordings, results, reserved.get("fsdd", []))
    elif any(recording.events for recording in listed):
        report |= _scores(
            bundle, manifest, split, list(zip(recordings, readings, strict=True)), cohort
        )
    unseen = [r for r in manifest.recordings if r.split in {"validation", "calibration", split}]
    if dataset.startswith("sprsound"):
        report["quality"] = robustness.quality_figures(screener, unseen)
    if dataset == "sprsound":
        report |= _other_sound(screener, data_root, split, recordings, results)
    return report


def _scores(
    bundle: Bundle, manifest: Manifest, split: str, data: Labelled, cohort: Cohort
) -> dict[str, Any]:
    spec = bundle.spec
    fitting = _heard(bundle, manifest.labelled("calibration"), "calibration")
    limits = challenge.fit_limits(breaths_in([row[:2] for row in fitting], spec))
    breaths = breaths_in(data, spec)
    annotated = sum(len(challenge.spans_of(r)) for r in manifest.labelled(split))
    return {
        "scores": challenge.event_scores(breaths, limits, spec.task)
        | challenge.recording_scores(cohort, spec.task),
        "events": len(breaths.patients),
        "events_not_scored": annotated - len(breaths.patients),
    }


def _other_sound(
    screener: Screener,
    data_root: Path,
    split: str,
    recordings: Sequence[Recording],
    results: Sequence[Result],
) -> dict[str, Any]:
    foreign = robustness.read_clips(screener, foreign_clips(data_root, reserved=split == "test"))
    return {
        "foreign": robustness.foreign_figures(screener, foreign, recordings, results),
        "other_device": other_device_figures(screener, data_root / "icbhi", split, foreign),
    }


def _heard(
    bundle: Bundle, recordings: Sequence[Recording], doing: str
) -> list[tuple[Recording, Readings, Take]]:
    backend, framing = OnnxBackend(bundle.graph), bundle.spec.framing
    read = [(r, read_recording(backend, framing, r)) for r in progress(recordings, doing)]
    return [(recording, readings, readings.take(bundle)) for recording, readings in read]


def _figures(cohort: Cohort, spec: Spec) -> accuracy.Figures:
    return accuracy.probability_figures(cohort) | accuracy.decision_figures(cohort, spec)


def breaths_in(data: Labelled, spec: Spec) -> challenge.Breaths:
    logits = [challenge.frame_logits(readings, spec) for _, readings in data]
    return challenge.breaths_of([r for r, _ in data], logits, spec.task, spec.framing)
