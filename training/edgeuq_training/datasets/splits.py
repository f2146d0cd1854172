"""Patient-disjoint splits and folds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from edgeuq.data.dataset import Dataset, Recording, patient_draw
from edgeuq.errors import DataError
from edgeuq_training.config.sections import DataSettings

LEAST_TO_CALIBRATE = 4

Part = TypeVar("Part", str, int)


def split_of_patient(patient: str, settings: DataSettings) -> str:
    draw = patient_draw(patient, settings.split_seed)
    if draw < settings.validation_share:
        return "validation"
    if draw < settings.validation_share + settings.calibration_share:
        return "calibration"
    return "train"


def fold_of_patient(patient: str, settings: DataSettings) -> int:
    """Return a training patient's fold of the cross-fitting, from 1."""
    return 1 + int(patient_draw(patient, settings.split_seed + 1) * settings.cross_fit)


def assign_splits(manifest: Dataset, settings: DataSettings) -> Dataset:
    """Assign a split to each recording that has none, by its patient's id alone."""
    recordings = (
        r.in_split(r.split or split_of_patient(r.patient, settings)) for r in manifest.recordings
    )
    return replace(manifest, recordings=tuple(recordings))


def balance_splits(manifest: Dataset, settings: DataSettings) -> Dataset:
    """Make the splits that the data lacks from its other patients, each with its share of a class.

    A validation split that the settings have no use for serves for calibration.
    """
    given = {r.patient: r.split for r in manifest.recordings if r.split}
    if "calibration" not in given.values() and not settings.validation_share:
        given = {k: "calibration" if split == "validation" else split for k, split in given.items()}
    wanted = {
        "calibration": settings.calibration_share,
        "test": settings.test_share,
        "validation": settings.validation_share,
    }
    shares = {
        split: share for split, share in wanted.items() if share and split not in given.values()
    }
    free = [r for r in manifest.recordings if given.get(r.patient, "train") == "train"]
    new = [r for r in free if r.patient not in manifest.train_only]
    # Those who can only train count towards training's share, and may be more than that.
    to_train = len(new) / max(1, len(free)) - sum(shares.values())
    parts = {"train": to_train, **shares} if to_train > 0 else shares
    dealt = {r.patient: "train" for r in free} | deal(new, parts, settings.split_seed)
    recordings = (r.in_split(dealt.get(r.patient) or given[r.patient]) for r in manifest.recordings)
    return replace(manifest, recordings=tuple(recordings))


def deal(
    recordings: Sequence[Recording], shares: Mapping[Part, float], seed: int
) -> dict[str, Part]:
    """Deal each patient to a part. Those of the rarest class go first, and every part gets one."""
    sizes = Counter(recording.labels for recording in recordings)
    own = defaultdict(list)
    for recording in recordings:
        own[recording.patient].append(recording.labels)
    strata = defaultdict(list)
    for patient in sorted(own, key=lambda name: patient_draw(name, seed)):
        rarest = min((sizes[found], "+".join(sorted(found))) for found in own[patient])
        strata[rarest].append(patient)

    dealt: dict[str, Part] = {}
    totals: Counter[Part] = Counter()
    for _, patients in sorted(strata.items()):
        here: Counter[Part] = Counter()
        for patient in patients:
            turns = {p: (here[p] / share, totals[p] / share) for p, share in shares.items()}
            dealt[patient] = min(turns, key=turns.__getitem__)
            if not here and "train" in shares:
                dealt[patient] = next(iter(shares))
            here[dealt[patient]] += len(own[patient])
            totals[dealt[patient]] += len(own[patient])
    return dealt


def folds_of(manifest: Dataset, settings: DataSettings) -> list[Dataset]:
    """Make a data set for each fold, with that fold as its test split. Given splits are ignored."""
    new = [r for r in manifest.recordings if r.patient not in manifest.train_only]
    patients = {recording.patient for recording in new}
    if len(patients) < settings.folds:
        raise DataError(f"{len(patients)} patients cannot make {settings.folds} folds")
    fold_of = deal(new, dict.fromkeys(range(settings.folds), 1.0), settings.split_seed)

    def with_test(fold: int) -> Dataset:
        marked = (
            r.in_split("test" if fold_of.get(r.patient) == fold else None)
            for r in manifest.recordings
        )
        return balance_splits(replace(manifest, recordings=tuple(marked)), settings)

    return [with_test(fold) for fold in range(settings.folds)]


def check_trainable(manifest: Dataset, settings: DataSettings, subject: str = "the split") -> None:
    """Fail before training, not after it, when a split has nothing to fit or measure."""
    task, problems = manifest.task, []
    parts = {"train": manifest.labelled("train")}
    for fold in range(1, settings.cross_fit + 1):
        parts[f"fold {fold}"] = [
            r for r in parts["train"] if fold_of_patient(r.patient, settings) == fold
        ]
    if not settings.cross_fit:
        parts["calibration"] = manifest.labelled("calibration")
    for split, recordings in parts.items():
        labels = [recording.labels for recording in recordings]
        missing = [f for f in task.findings if not any(f in found for found in labels)]
        if split != "train" and len(missing) < len(task.findings):
            missing = []  # a rare finding goes uncalibrated, and the report shows it
        if all(labels):
            missing.append(task.negative)
        if missing:
            problems.append(
                f"{split} has no recording of {' or '.join(missing)}: "
                "add patients, or change the splits, or the shares or split_seed under [data]"
            )
    if (count := len(parts.get("calibration", parts["train"]))) < LEAST_TO_CALIBRATE:
        problems.append(f"calibration has {count} recordings, and needs {LEAST_TO_CALIBRATE}")
    if problems:
        raise DataError.listing(subject, problems)
