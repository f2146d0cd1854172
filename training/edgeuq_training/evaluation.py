"""Scores a bundle through the runtime's own code, so that each figure is the product's."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from sklearn.metrics import brier_score_loss, log_loss
from tqdm import tqdm

from edgeuq import AudioError, Model, Result
from edgeuq.audio import read_mono
from edgeuq.backend import Floats
from edgeuq.bundle import Bundle
from edgeuq.errors import DataError
from edgeuq.manifest import Manifest, Recording
from edgeuq.screener import Screener
from edgeuq.spec import Spec
from edgeuq_training.datasets.foreign import Clip, foreign_clips
from edgeuq_training.metrics import Estimate, auroc, by_patient, calibration_error, share

FORMAT_VERSION = 1


def evaluate(
    bundle: Bundle, manifest: Manifest, split: str, foreign_root: Path, float_graph: bytes | None
) -> dict[str, Any]:
    """The report as JSON values. Reserved foreign sound is used with the test split alone."""
    task, model = bundle.spec.task, Model(Screener(bundle))
    listed = manifest.labelled(split)
    scored = [(r, x) for r, x in zip(listed, _screen(model, listed), strict=True) if x.findings]
    if not scored:
        raise DataError(f"the {split} split has no recording that can be scored")
    recordings, results = zip(*scored, strict=True)
    patients = [recording.patient for recording in recordings]
    abnormal = np.array([bool(recording.labels) for recording in recordings])
    chance = _chance_abnormal(results, task.negative)

    figures = {
        "auroc": by_patient(lambda i: auroc(abnormal[i], chance[i]), patients),
        "brier": by_patient(
            lambda i: brier_score_loss(abnormal[i], chance[i], pos_label=True), patients
        ),
        "log_loss": by_patient(
            lambda i: log_loss(abnormal[i], chance[i], labels=[False, True]), patients
        ),
        "ece": by_patient(lambda i: calibration_error(abnormal[i], chance[i]), patients),
        **_decision_figures(recordings, results, task.negative),
    }
    if float_graph is not None:
        twin = Model(Screener(replace(bundle, graph=float_graph)))
        exact = _chance_abnormal(_screen(twin, recordings), task.negative)
        figures["auroc_lost_to_int8"] = by_patient(
            lambda i: auroc(abnormal[i], exact[i]) - auroc(abnormal[i], chance[i]), patients
        )
    clips = foreign_clips(foreign_root, reserved=split == "test")
    outcomes = Counter(
        (task.class_of(r.labels), x.label or x.reason)
        for r, x in zip(recordings, results, strict=True)
    )
    return {
        "format_version": FORMAT_VERSION,
        "model": {"name": bundle.spec.name, "hash": bundle.hash, "graph_bytes": len(bundle.graph)},
        "split": split,
        "recordings": len(recordings),
        "abnormal": int(abnormal.sum()),
        "patients": len(set(patients)),
        "not_scored": len(listed) - len(recordings),
        "figures": figures,
        "finding_auroc": {
            name: _finding_auroc(name, recordings, results) for name in task.findings
        },
        "outcomes": {
            name: {answer: n for (truth, answer), n in sorted(outcomes.items()) if truth == name}
            for name in task.classes
        },
        "foreign": _foreign_figures(model, bundle.spec, clips, patients, results),
    }


def _screen(model: Model, recordings: Sequence[Recording]) -> list[Result]:
    return [model.screen(r.path) for r in tqdm(recordings, "screening", leave=False, disable=None)]


def _chance_abnormal(results: Sequence[Result], negative: str) -> Floats:
    return np.array([1 - r.probabilities[negative] for r in results if r.probabilities])


def _finding_auroc(
    name: str, recordings: Sequence[Recording], results: Sequence[Result]
) -> Estimate | None:
    present = np.array([name in recording.labels for recording in recordings])
    chance = np.array([result.findings[name] for result in results if result.findings])
    return by_patient(lambda i: auroc(present[i], chance[i]), [r.patient for r in recordings])


def _decision_figures(
    recordings: Sequence[Recording], results: Sequence[Result], negative: str
) -> dict[str, Estimate | None]:
    patients = [recording.patient for recording in recordings]
    abnormal = np.array([bool(recording.labels) for recording in recordings])
    accepted = np.array([result.decision == "accept" for result in results])
    cleared = np.array([result.label == negative for result in results])
    everyone = np.ones(len(results), bool)

    def among(group: np.ndarray, flags: np.ndarray) -> Estimate | None:
        return by_patient(lambda i: share(flags[i][group[i]]), patients)

    return {
        "accepted": among(everyone, accepted),
        "accepted_of_normal": among(~abnormal, accepted),
        "accepted_of_abnormal": among(abnormal, accepted),
        "error_among_accepted": among(accepted, cleared == abnormal),
        "abnormal_accepted_as_normal": among(abnormal, cleared),
    }


def _screen_clip(model: Model, spec: Spec, clip: Clip) -> Result | None:
    """A short clip is looped, so that its length is not what gets it refused."""
    rate = spec.framing.sample_rate
    try:
        samples = np.concatenate([read_mono(path, rate) for path in clip.paths])
    except AudioError:
        return None
    length = max(len(samples), int(spec.min_judged_s * rate))
    result = model.screen(np.resize(samples, length), rate)
    return None if result.unfamiliarity is None else result


def _foreign_figures(
    model: Model,
    spec: Spec,
    clips: Mapping[str, Sequence[Clip]],
    patients: Sequence[str],
    chests: Sequence[Result],
) -> dict[str, Any]:
    sets = {
        name: [
            (f"{name}/{clip.source}", _screen_clip(model, spec, clip))
            for clip in tqdm(listed, name, leave=False, disable=None)
        ]
        for name, listed in clips.items()
    }
    if sets:
        sets["all"] = [row for rows in sets.values() for row in rows]

    def figures(rows: Sequence[tuple[str, Result | None]]) -> dict[str, Any]:
        heard = [(source, result) for source, result in rows if result]
        scores = np.array([r.unfamiliarity for r in [*chests, *(r for _, r in heard)]])
        foreign = np.arange(len(scores)) >= len(chests)
        sources = [*patients, *(source for source, _ in heard)]
        return {
            "clips": len(heard),
            "silent_or_unreadable": len(rows) - len(heard),
            "accepted": sum(result.decision == "accept" for _, result in heard),
            "auroc": by_patient(lambda i: auroc(foreign[i], scores[i]), sources),
        }

    return {name: figures(rows) for name, rows in sets.items()}
