"""Is a table enough to learn from, and does anything but the sound give its labels away?"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from edgeuq.bundle.spec import Targets
from edgeuq.bundle.task import Task
from edgeuq.calibration.certify import CONFIDENCE, auroc
from edgeuq.calibration.labelled import SCALING_SHARE
from edgeuq.calibration.sources import LEAST_PATIENTS_TO_CERTIFY
from edgeuq.data.dataset import CALIBRATION_SHARE, Recording
from edgeuq.tables.reader import Table

_LEAST_OF_A_CLASS = 3  # one each to train, calibrate and test
_FEW_OF_A_CLASS = 10
_TELLING_AUROC = 0.7
_LEAST_Z = 2.6  # so that a small table is not accused by chance


class Certifiable(NamedTuple):
    possible: bool
    note: str


def class_counts(table: Table) -> dict[str, int]:
    """Count the recordings of each class."""
    if not (task := table.task):
        return {}
    counts = Counter(task.class_of(entry.recording.labels) for entry in table.entries)
    return {name: counts[name] for name in task.classes}


def stretch_counts(table: Table) -> dict[str, int]:
    return dict(Counter(e.label for entry in table.entries for e in entry.recording.events))


def review(table: Table) -> None:
    """Add to the table's remarks what matters only for training."""
    if not (task := table.task) or not table.entries:
        return
    recordings = [entry.recording for entry in table.entries]
    if not table.patients_known:
        table.remarks.warnings.append(
            "There are no patient ids, so each file counts as a patient. If a person has several "
            "recordings, the scores will be too good (--patient-column NAME)."
        )
    for name in (task.negative, *task.findings):
        _check_size(name, recordings, task, table)
    classes = [task.class_of(recording.labels) for recording in recordings]
    clues = {
        "device": _by_group([r.device for r in recordings], classes),
        "sample rate": _by_group([entry.sample_rate for entry in table.entries], classes),
        "duration": dict.fromkeys(classes, np.array([round(r.duration_s, 1) for r in recordings])),
    }
    for clue, scores in clues.items():
        area, name = max((_telling(np.array(classes) == c, s), c) for c, s in scores.items())
        if area >= _TELLING_AUROC:
            table.remarks.warnings.append(
                f"The {clue} alone predicts the label (AUROC {area:.2f} for {name!r}), so a model "
                f"can score well by learning the {clue}. Trust only scores within one {clue}."
            )


def _check_size(name: str, recordings: Sequence[Recording], task: Task, table: Table) -> None:
    examples, patients = 0, set()
    for recording in recordings:
        whole = name in recording.labels or (name == task.negative and not recording.labels)
        if count := sum(event.label == name for event in recording.events) or whole:
            examples += count
            patients.add(recording.patient)
    size = f"the class {name!r} has {examples} example(s), of {len(patients)} patient(s)"
    if examples < _LEAST_OF_A_CLASS:
        rows = [e.place for e in table.entries if name in e.recording.labels]
        where = f" ({', '.join(map(str, rows))})" if rows else ""
        cause = f"{size}{where}, which is too small: it takes {_LEAST_OF_A_CLASS}"
        table.remarks.problem(None, cause)
    elif len(patients) < _FEW_OF_A_CLASS:
        table.remarks.warnings.append(f"{size.capitalize()}: too few for figures to mean much.")


def _by_group(groups: Sequence[Hashable], classes: Sequence[str]) -> dict[str, np.ndarray]:
    """Return each class's share of each recording's group. A lone recording proves nothing."""
    members = defaultdict(list)
    for group, name in zip(groups, classes, strict=True):
        members[group].append(name)
    counts = {group: Counter(names) for group, names in members.items()}
    overall = Counter(classes)
    return {
        name: np.array(
            [
                counts[g][name] / len(members[g]) if len(members[g]) > 2 else total / len(classes)
                for g in groups
            ]
        )
        for name, total in overall.items()
    }


def _telling(truth: np.ndarray, scores: np.ndarray) -> float:
    """Return the AUROC whichever way round, or 0.5 where it could be chance."""
    area, some, rest = auroc(truth, scores), int(truth.sum()), int((~truth).sum())
    if not (some and rest):
        return 0.5
    _, ties = np.unique(scores, return_counts=True)
    untied = 1 - float((ties.astype(float) ** 3 - ties).sum()) / (len(scores) ** 3 - len(scores))
    spread = math.sqrt((some + rest + 1) / (12 * some * rest) * untied)
    return max(area, 1 - area) if abs(area - 0.5) > _LEAST_Z * spread else 0.5


def certifiable(table: Table, targets: Targets) -> Certifiable:
    """Say what could be certified at best, if every answer were given and right."""
    if not table.patients_known:
        return Certifiable(False, "No target can be certified without patient ids.")
    recordings = [entry.recording for entry in table.entries]
    chosen = [r for r in recordings if r.split == "calibration"] or [
        r for r in recordings if r.split == "validation"
    ]
    share = 1 if chosen else CALIBRATION_SHARE
    pool = chosen or [r for r in recordings if r.split != "test"]
    has = [
        int(share * len({r.patient for r in rows}))
        for rows in (pool, [r for r in pool if r.labels])
    ]
    # With no error at all, the test's p-value is (1 - target) to the power of the patients.
    needs = [
        math.ceil(math.ceil(math.log(1 - CONFIDENCE) / math.log(1 - target)) / (1 - SCALING_SHARE))
        for target in (targets.error, targets.missed)
    ]
    needs[0] = max(needs[0], LEAST_PATIENTS_TO_CERTIFY)
    possible = has[0] >= needs[0] and has[1] >= needs[1]
    return Certifiable(
        possible,
        f"{'There may be' if possible else 'There are not'} enough patients to certify "
        f"{targets.error:.0%} error and {targets.missed:.0%} missed: calibration gets {has[0]}, "
        f"{has[1]} of them with a finding, and even a perfect model needs "
        f"{needs[0]} and {needs[1]}.",
    )
