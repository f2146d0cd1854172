"""A whole evaluation, as JSON values."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq import Result
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.store import GRAPH, Bundle
from edgeuq.calibration.labelled import Labelled, RawRecording, read_recording
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.data.overlap import find_overlap
from edgeuq.errors import DataError
from edgeuq.inference.backend import Backend
from edgeuq.inference.runtimes import open_graph
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq_training.datasets.out_of_domain import foreign_clips
from edgeuq_training.evaluation import accuracy, breakdown, challenge, robustness, targets
from edgeuq_training.evaluation.breathing import breathing_figures
from edgeuq_training.evaluation.chests import chest_figures
from edgeuq_training.evaluation.counting import counting_figures
from edgeuq_training.evaluation.metrics import mean_by_patient
from edgeuq_training.evaluation.other_device import other_device_figures, read_icbhi_part
from edgeuq_training.evaluation.study import diagnostic
from edgeuq_training.evaluation.study.comparison import compare
from edgeuq_training.evaluation.study.methods import methods, patient_flow
from edgeuq_training.evaluation.study.questions import Questions
from edgeuq_training.evaluation.study.subgroups import subgroups
from edgeuq_training.progress import progress

FORMAT_VERSION = 3
_OTHER_PATIENTS = (
    "Give --data a table of other patients. To learn from one table and be scored on all of it, "
    "run `edgeuq train TABLE --from none --folds 5 --out mine`."
)


def evaluate(
    bundle: Bundle,
    manifest: Dataset,
    split: str,
    data_root: Path,
    float_graph: bytes | None,
    asked: Questions | None = None,
) -> dict[str, Any]:
    """Score the patients of a split, or of "all" the data, whom the bundle has not met.

    Reserved sound and ICBHI's test patients are used with the test split alone.
    """
    screener, spec, asked = Screener(bundle, "onnx"), bundle.spec, asked or Questions()
    scope = split
    if split == "all":
        everyone = tuple(recording.in_split("test") for recording in manifest.recordings)
        manifest, split = replace(manifest, recordings=everyone), "test"
    # Joined data sets get figures of their own, so that the others compare with published ones.
    whole, own_set = manifest, tuple(r for r in manifest.recordings if not r.source)
    manifest = replace(manifest, recordings=own_set)
    offered = manifest.labelled(split)
    overlap = find_overlap(bundle.roster, offered, asked.by_id, manifest.divided_files())
    overlap.require_enough("score", _OTHER_PATIENTS)
    listed = overlap.unmet
    subgroups(listed, asked.by)  # a wrong column must fail before the slow part
    heard = [
        row for row in _heard(bundle, screener.backend, listed, "screening") if row[2].measures
    ]
    if not heard:
        raise DataError(f"the {split} split has no recording that can be scored")
    recordings, readings, takes = zip(*heard, strict=True)
    results = [screener.decide(take) for take in takes]
    cohort = cohort_of(recordings, takes, spec)

    figures = _figures(cohort, spec)
    in_float, exact, in_tflite = None, None, {}
    if float_graph is not None:
        twin = _heard(bundle, open_graph(float_graph), recordings, "in float")
        exact = cohort_of(recordings, [take for *_, take in twin], spec)
        figures["auroc_lost_to_int8"] = accuracy.auroc_lost(exact, cohort)
        in_float = _figures(exact, spec)
    if find_spec("ai_edge_litert"):
        other = Screener(bundle, "tflite")
        lite = [take for *_, take in _heard(bundle, other.backend, recordings, "in TFLite")]
        in_tflite = _agreement(results, map(other.decide, lite), cohort)
        if exact:
            lost = accuracy.auroc_lost(exact, cohort_of(recordings, lite, spec))
            in_tflite["auroc_lost_to_int8"] = lost
    report: dict[str, Any] = {
        "format_version": FORMAT_VERSION,
        "model": {"name": spec.name, "hash": bundle.hash, "graph_bytes": len(bundle.graphs[GRAPH])},
        "task": {"negative": spec.task.negative, "findings": list(spec.task.findings)},
        "notes": [*manifest.notes, *overlap.notes],
        "split": scope,
        "recordings": len(recordings),
        "abnormal": int(cohort.abnormal.sum()),
        "patients": len(set(cohort.patients)),
        "not_scored": len(listed) - len(recordings),
        "targets": targets.target_rows(cohort, spec),
        "wrong_files": targets.wrong_files(recordings, cohort, spec) if asked.name_files else None,
        "verdicts": targets.verdict_figures(cohort, spec),
        "sources": dict(Counter(result.source for result in results)),
        "figures": figures,
        "float_figures": in_float,
        "tflite": in_tflite,
        "reliability": breakdown.reliability_diagrams(cohort, spec.task),
        "risk_coverage": breakdown.risk_coverage(cohort),
        "confusion": breakdown.confusion(cohort, spec.task),
        "groups": breakdown.groups(recordings, cohort, spec, asked.by),
        "roc": diagnostic.roc_curve(cohort.abnormal, cohort.chance_abnormal),
        "predictive_values": diagnostic.predictive_values(cohort, spec, asked.prevalences),
        "flow": patient_flow(manifest, offered, listed, recordings),
        "methods": methods(spec, manifest) | {"knows_its_patients": overlap.complete},
        "unfamiliar_above": spec.thresholds.unfamiliarity,
        "chest_unfamiliarity": robustness.unfamiliarity_quantiles(results),
        "finding_auroc": accuracy.finding_aurocs(cohort, spec),
        "outcomes": accuracy.outcomes(recordings, results, spec),
        "prediction_sets": accuracy.set_figures(recordings, results, spec),
        "retakes": accuracy.retake_figures(cohort, spec),
        "same_answer": {}
        if scope == "all"
        else robustness.same_answer(screener, recordings, results),
    }
    if asked.against:
        own = list(zip(recordings, takes, strict=True))
        report["comparison"] = compare(spec, own, asked.against, asked.by_id)
    dataset = "table" if asked.of_table else spec.provenance["recipe"]["data"]["dataset"]
    if spec.task.counted:
        reserved = foreign_clips(data_root, True) if (dataset, split) == ("cough", "test") else {}
        report |= counting_figures(screener, recordings, results, reserved.get("fsdd", []))
        if dataset == "cough":
            from edgeuq_training.evaluation.room.figures import room_figures  # It needs SciPy.

            try:
                report |= room_figures(screener, manifest, split, data_root)
            except DataError as error:  # A set that only measures must not cost a trained model.
                report["notes"] = [*report["notes"], f"No night was simulated: {error}."]
    elif any(r.events for r in listed) and (dataset != "table" or manifest.labelled("calibration")):
        report |= _scores(
            screener, manifest, split, list(zip(recordings, readings, strict=True)), cohort
        )
    if spec.on_chest:
        report |= chest_figures(screener, whole, split, cohort, data_root)
    if dataset.startswith("sprsound"):
        held_out = [r for r in manifest.recordings if r.split in {"validation", split}]
        unseen = find_overlap(bundle.roster, held_out).unmet
        report["quality"] = robustness.quality_figures(screener, unseen)
    if dataset == "sprsound":
        foreign = robustness.read_clips(
            screener, foreign_clips(data_root, reserved=split == "test")
        )
        icbhi, own_data = (
            read_icbhi_part(screener, data_root / "icbhi", split),
            [row[:2] for row in heard],
        )
        sets = {
            "SPRSound": own_data,
            "SPRSound, under a year old": [row for row in own_data if (row[0].age_years or 1) < 1],
            "ICBHI's Meditron": [row for row in icbhi if row[0].device == "Meditron"],
        }
        report["foreign"] = robustness.foreign_figures(screener, foreign, recordings, results)
        report["other_device"] = other_device_figures(screener, icbhi, data_root / "icbhi")
        report["breathing"] = breathing_figures(sets, bundle)
    return report


def _agreement(first: Sequence[Result], second: Iterable[Result], cohort: Cohort) -> dict[str, Any]:
    pairs = list(zip(first, second, strict=True))
    same = np.array([(a.decision, a.label) == (b.decision, b.label) for a, b in pairs])
    gaps = [
        abs(chance - b.findings[name])
        for a, b in pairs
        if a.findings and b.findings
        for name, chance in a.findings.items()
    ]
    return {
        "same_answer": mean_by_patient(same, cohort.patients.tolist()),
        "mean_difference": round(float(np.mean(gaps)), 5),
    }


def _scores(
    screener: Screener, manifest: Dataset, split: str, data: Labelled, cohort: Cohort
) -> dict[str, Any]:
    spec = screener.spec
    limits = challenge.event_limits(screener, manifest)
    breaths = challenge.breaths_in(data, spec)
    annotated = sum(len(challenge.spans_of(r)) for r in manifest.labelled(split))
    return {
        "scores": challenge.event_scores(breaths, limits, spec.task)
        | challenge.recording_scores(cohort, spec.task),
        "events": len(breaths.patients),
        "events_not_scored": annotated - len(breaths.patients),
    }


def _heard(
    bundle: Bundle, backend: Backend, recordings: Sequence[Recording], doing: str
) -> list[tuple[Recording, RawRecording, TakeSummary]]:
    framing = bundle.spec.framing
    read = [(r, read_recording(backend, framing, r)) for r in progress(recordings, doing)]
    return [(recording, readings, readings.take(bundle)) for recording, readings in read]


def _figures(cohort: Cohort, spec: Spec) -> accuracy.Figures:
    return accuracy.probability_figures(cohort) | accuracy.decision_figures(cohort, spec)
