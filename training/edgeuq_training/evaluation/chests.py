"""Whole examinations, the joined data sets, and chests with the sound of a clinic over them."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.random import Generator

from edgeuq import Model, Result
from edgeuq.audio import synth
from edgeuq.audio.read import Samples, read_mono
from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.spec import Spec
from edgeuq.calibration.outcomes import cohort_of, examined
from edgeuq.data.dataset import Dataset, Recording, patient_draw
from edgeuq.screening.screener import Screener
from edgeuq_training.augment import interference
from edgeuq_training.augment.dsp import at_level
from edgeuq_training.datasets.everyday import everyday_sounds
from edgeuq_training.evaluation import accuracy, breakdown
from edgeuq_training.evaluation.metrics import mean_by_patient
from edgeuq_training.evaluation.targets import verdict_figures
from edgeuq_training.progress import progress

Sound = Callable[[int, Generator], Samples]  # from a number of samples

_CHESTS_OF_EACH_SIDE = 100
_HEARTS = 50


def chest_figures(
    screener: Screener, manifest: Dataset, split: str, cohort: Cohort, data_root: Path
) -> dict[str, Any]:
    """Give a chest model's own figures.

    `cohort` is of the split's recordings from the recipe's own data set.
    """
    figures: dict[str, Any] = {}
    if len(cohort.examinations):
        figures["examinations"] = examination_figures(cohort, screener.spec)
    listed = [r for r in manifest.recordings if r.split == split and not r.poor_quality]
    if sources := sorted({r.source for r in listed} - {""}):
        figures["joined"] = {
            source: _joined_figures(screener, [r for r in listed if r.source == source])
            for source in sources
        }
        figures["interference"] = _interference_figures(screener, listed, split, data_root)
    return figures


def examination_figures(cohort: Cohort, spec: Spec) -> dict[str, Any]:
    """Score each patient's first examination, on one take at each site."""
    patients, first = np.unique(cohort.patients[cohort.examinations[:, 0]], return_index=True)
    abnormal, found, cleared = (flags[first] for flags in examined(cohort, spec.sources))
    return {
        "patients": len(patients),
        "abnormal": int(abnormal.sum()),
        "accepted": mean_by_patient(found | cleared, patients),
        "error_among_accepted": mean_by_patient(cleared == abnormal, patients, found | cleared),
        "abnormal_accepted_as_normal": mean_by_patient(cleared, patients, abnormal),
    }


def _joined_figures(screener: Screener, recordings: Sequence[Recording]) -> dict[str, Any]:
    spec, patients = screener.spec, [recording.patient for recording in recordings]
    takes = [screener.listen(r.path, None) for r in progress(recordings, recordings[0].source)]
    results = [screener.decide(take) for take in takes]
    cohort = cohort_of(recordings, takes, spec)
    figures = {
        "device": recordings[0].device,
        "recordings": len(recordings),
        "patients": len(set(patients)),
        "unfamiliar": mean_by_patient(np.array([t.fault == "unfamiliar" for t in takes]), patients),
    }
    if recordings[0].weak:
        likely = zip(spec.task.findings, (cohort.findings > 0.5).T, strict=True)
        return figures | {
            **_answers(results, patients, spec),
            "likelier_than_not": {name: mean_by_patient(flags, patients) for name, flags in likely},
        }
    return figures | {
        "abnormal": int(cohort.abnormal.sum()),
        "figures": accuracy.probability_figures(cohort) | accuracy.decision_figures(cohort, spec),
        "verdicts": verdict_figures(cohort, spec),
        "ages": breakdown.groups(recordings, cohort, spec).get("age", {}),
    }


def _interference_figures(
    screener: Screener, listed: Sequence[Recording], split: str, data_root: Path
) -> dict[str, Any]:
    """Score chests under other sounds.

    A sound must neither make a finding in a normal chest, nor hide that of an abnormal one.
    """
    model, spec, rate = Model(screener), screener.spec, screener.spec.framing.sample_rate
    own = sorted((r for r in listed if not r.source), key=lambda r: patient_draw(r.id, 0))
    sides = {
        side: [r for r in own if bool(r.labels) == abnormal][:_CHESTS_OF_EACH_SIDE]
        for side, abnormal in (("normal", False), ("abnormal", True))
    }
    chests = {r.id: r.read_at(rate) for recordings in sides.values() for r in recordings}
    figures: dict[str, Any] = {}
    sounds = _sounds(listed, split, data_root, rate)
    for name, (sound, level_db) in progress(list(sounds.items()), "interference"):
        rng, figures[name] = np.random.default_rng(0), {"level_db": level_db}
        for side, recordings in sides.items():
            clean = (chests[recording.id] for recording in recordings)
            mixed = (x + at_level(sound(len(x), rng), x, level_db) for x in clean)
            results = [model.screen(samples, rate) for samples in mixed]
            figures[name][side] = _answers(results, [r.patient for r in recordings], spec)
    rng, count = np.random.default_rng(0), round(spec.take_s * rate)
    hearts = (synth.heartbeat(count, rate, rng) for _ in range(_HEARTS))
    hissing = (x + at_level(rng.standard_normal(count), x, rng.uniform(-50, -20)) for x in hearts)
    results = [model.screen(samples / 20, rate) for samples in hissing]
    return {"over_chests": figures, "heart_alone": _answers(results, range(_HEARTS), spec)}


def _sounds(
    listed: Sequence[Recording], split: str, data_root: Path, rate: int
) -> dict[str, tuple[Sound, float]]:
    """Give each sound, with its level against the chest in decibels.

    Reserved cries are for the test.
    """

    def one_of(paths: Sequence[Path]) -> Sound:
        return lambda count, rng: np.resize(read_mono(rng.choice(np.array(paths)), rate), count)

    sounds: dict[str, tuple[Sound, float]] = {
        "nothing": (lambda count, rng: np.zeros(count, np.float32), 0),
        "synthetic beeps": (lambda count, rng: interference.beeps(count, rate, rng), -25),
        "a synthetic alarm": (lambda count, rng: interference.alarm(count, rate, rng), -20),
        "synthetic mains buzz": (lambda count, rng: interference.hum(count, rate, rng), -10),
    }
    if cries := everyday_sounds(data_root, "donateacry", reserved=split == "test"):
        sounds["a real cry"] = (one_of([cry.path for cry in cries]), -20)
    if weak := [recording.path for recording in listed if recording.weak]:
        sounds["another child's chest"] = (one_of(weak), -6)
    return sounds


def _answers(results: Sequence[Result], patients: Sequence[Any], spec: Spec) -> dict[str, Any]:
    labels = [result.label for result in results]
    cleared = np.array([label == spec.task.negative for label in labels], bool)
    accepted = np.array([label is not None for label in labels], bool)
    return {
        "given_a_finding": mean_by_patient(accepted & ~cleared, patients),
        "accepted_as_normal": mean_by_patient(cleared, patients),
    }
