"""Error against coverage as the sound shifts away from what the models were trained on."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.random import Generator

from edgeuq import Model
from edgeuq.audio.read import Samples, read_mono, resampled
from edgeuq.bundle.store import Bundle
from edgeuq.errors import DataError
from edgeuq.numerics import Flags, Floats
from edgeuq.screening.screener import Screener
from edgeuq_training.augment.codecs import through_lowest_opus
from edgeuq_training.augment.dsp import at_level
from edgeuq_training.datasets.everyday import everyday_sounds
from edgeuq_training.datasets.icbhi import annotated_sound, official_part
from edgeuq_training.evaluation import metrics
from edgeuq_training.experiments.confidence import Belief
from edgeuq_training.experiments.lab import Lab
from edgeuq_training.experiments.methods import rivals
from edgeuq_training.experiments.scoring import recording_chances
from edgeuq_training.plots.shift import Curve, draw_shift
from edgeuq_training.progress import progress

_NOISE_DB, _CRY_DB = 0, -10  # against the chest
# A method's limits are fixed on clean calibration recordings, as a device's would be.
_STRANGE_SHARE = 0.05
_UNSURE_SHARE = 0.25
_TOGETHER = "All of them together"


class _Answers(NamedTuple):
    right: Flags  # about normal or not, were it made to answer
    priority: Floats  # the highest are answered first
    answered: Flags
    patients: np.ndarray


def shift(lab: Lab, bundle: Bundle, picture: Path) -> dict[str, Any]:
    """Score the rivals, and `bundle` with its own gates and thresholds, under each shift."""
    answers: dict[str, dict[str, _Answers]] = {}
    for name, shifted in progress(list(_shifts(lab)), "shifts"):
        answers[name] = {
            rival: _of_rival(shifted, method("calibration"), method("report"))
            for rival, method in rivals(shifted, lab.plan.member).items()
        }
        answers[name][f"{bundle.spec.name} {bundle.hash[:8]}"] = _of_bundle(shifted, bundle)
    answers[_TOGETHER] = {
        rival: _Answers(
            *map(np.concatenate, zip(*(a[rival] for a in answers.values()), strict=True))
        )
        for rival in answers[name]
    }
    draw_shift({name: _curves(own) for name, own in answers.items()}, picture)
    return {
        "bundle_hash": bundle.hash,
        "rows": {
            name: {rival: _figures(one) for rival, one in own.items()}
            for name, own in answers.items()
        },
    }


def _shifts(lab: Lab) -> Iterator[tuple[str, Lab]]:
    rate, rng = lab.framing.sample_rate, np.random.default_rng(0)
    recordings, clean = lab.recordings("report"), lab.clips("report")
    yield "Clean", lab

    others = official_part(lab.data_root / "icbhi", lab.split)
    heard = [(r, resampled(*annotated_sound(r), rate)) for r in others]
    name = "Another stethoscope"
    yield (
        name,
        lab.reporting(name, [row for row in heard if len(row[1]) >= lab.framing.window_samples]),
    )

    for name, kind, level_db in (
        ("Noise", "room-noise", _NOISE_DB),
        ("Crying", "donateacry", _CRY_DB),
    ):
        sounds = _sounds(lab, kind)
        mixed = (x + at_level(_stretch(sounds, len(x), rng), x, level_db) for x in clean)
        yield name, lab.reporting(name, list(zip(recordings, mixed, strict=True)))
    coded = (through_lowest_opus(samples, rate) for samples in clean)
    yield "A codec", lab.reporting("A codec", list(zip(recordings, coded, strict=True)))


def _sounds(lab: Lab, kind: str) -> list[Samples]:
    if not (found := everyday_sounds(lab.data_root, kind, reserved=lab.split == "test")):
        raise DataError(f"the shift experiment needs {kind} in {lab.data_root}")
    return [read_mono(sound.path, lab.framing.sample_rate) for sound in found]


def _stretch(sounds: list[Samples], count: int, rng: Generator) -> Samples:
    sound = sounds[rng.integers(len(sounds))]
    return np.resize(np.roll(sound, rng.integers(len(sound))), count)


def _of_rival(lab: Lab, calibration: Belief, report: Belief) -> _Answers:
    """Refuse what is strange by the method's own score, and then what is unsure."""
    beliefs = (calibration, report)
    # A method's last score is its most particular: disagreement, or distance.
    usual, strange = (b.trace.clip_means([*b.strangeness.values()][-1]) for b in beliefs)
    known, chances = (recording_chances(lab, calibration, belief) for belief in beliefs)
    familiar = strange <= np.quantile(usual, 1 - _STRANGE_SHARE)
    sure = np.abs(chances - 0.5) >= np.quantile(np.abs(known - 0.5), _UNSURE_SHARE)
    return _answers(lab, chances, familiar, familiar & sure)


def _of_bundle(lab: Lab, bundle: Bundle) -> _Answers:
    model, negative = Model(Screener(bundle)), bundle.spec.task.negative
    results = [model.screen(samples, lab.framing.sample_rate) for samples in lab.clips("report")]
    chances = np.array([1 - (r.probabilities or {negative: 0.5})[negative] for r in results])
    judged = np.array([result.reason in (None, "low_confidence") for result in results])
    return _answers(lab, chances, judged, np.array([r.label is not None for r in results]))


def _answers(lab: Lab, chances: Floats, familiar: Flags, answered: Flags) -> _Answers:
    recordings = lab.recordings("report")
    right, confidence = metrics.yes_or_no(np.array([bool(r.labels) for r in recordings]), chances)
    patients = np.array([recording.patient for recording in recordings])
    return _Answers(right, confidence + familiar + answered, answered, patients)


def _curves(answers: Mapping[str, _Answers]) -> dict[str, Curve]:
    return {
        name: Curve(metrics.risk_curve(one.right, one.priority), int(one.answered.sum()))
        for name, one in answers.items()
    }


def _figures(answers: _Answers) -> dict[str, Any]:
    right, _, answered, patients = answers
    return {
        "answered": metrics.mean_by_patient(answered, patients),
        "error": metrics.mean_by_patient(~right, patients, answered),
        "wrong": metrics.mean_by_patient(answered & ~right, patients),
    }
