"""Patient-disjoint splits."""

from dataclasses import replace

from edgeuq.errors import DataError
from edgeuq.manifest import Manifest, patient_draw
from edgeuq.recalibration import LEAST_USABLE
from edgeuq_training.settings import DataSettings


def assign_splits(manifest: Manifest, settings: DataSettings) -> Manifest:
    """Give a split to each recording that has none."""

    def split_of(patient: str) -> str:
        draw = patient_draw(patient, settings.split_seed)
        if draw < settings.validation_share:
            return "validation"
        if draw < settings.validation_share + settings.calibration_share:
            return "calibration"
        return "train"

    recordings = (replace(r, split=r.split or split_of(r.patient)) for r in manifest.recordings)
    return Manifest(manifest.task, tuple(recordings))


def check_trainable(manifest: Manifest) -> None:
    """Fail before training, not after it, when a split has nothing to fit or measure."""
    problems = []
    for split in ("train", "validation", "calibration"):
        labels = [recording.labels for recording in manifest.labelled(split)]
        missing = [f for f in manifest.task.findings if not any(f in found for found in labels)]
        if all(labels):
            missing.append(manifest.task.negative)
        if missing:
            problems.append(
                f"{split} has no recording of {' or '.join(missing)}: "
                "add patients, or change the shares or split_seed under [data]"
            )
    if (count := len(manifest.labelled("calibration"))) < LEAST_USABLE:
        problems.append(f"calibration has {count} recordings, and needs at least {LEAST_USABLE}")
    if problems:
        raise DataError.listing("the split", problems)
