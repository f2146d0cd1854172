"""Poor recordings, the same recording saved another way, and sound that is no chest."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeuq import AudioError, Model, Result
from edgeuq.audio.read import read_mono
from edgeuq.calibration.labelled import RawRecording, read_windows
from edgeuq.data.dataset import Recording
from edgeuq.screening.screener import Screener
from edgeuq_training.augment.codecs import RESAVINGS
from edgeuq_training.datasets.out_of_domain import Clip
from edgeuq_training.evaluation.metrics import Estimate, auroc_by_patient, mean_by_patient
from edgeuq_training.progress import progress


class HeardClip(NamedTuple):
    source: str
    readings: RawRecording | None  # None where the clip is silent or unreadable


def quality_figures(screener: Screener, recordings: Sequence[Recording]) -> dict[str, Any]:
    model = Model(screener)
    rows = [(r, model.screen(r.path)) for r in progress(recordings, "quality")]
    rows = [(recording, result) for recording, result in rows if result.quality is not None]
    poor, patients = np.array([r.poor_quality for r, _ in rows]), [r.patient for r, _ in rows]
    flagged = np.array([result.reason == "poor_quality" for _, result in rows])
    accepted = np.array([result.decision == "accept" for _, result in rows])
    return {
        "poor": int(poor.sum()),
        "good": int((~poor).sum()),
        "auroc": auroc_by_patient(
            poor, -np.array([result.quality for _, result in rows]), patients
        ),
        "poor_flagged": mean_by_patient(flagged, patients, poor),
        "poor_accepted": mean_by_patient(accepted, patients, poor),
        "good_flagged": mean_by_patient(flagged, patients, ~poor),
    }


def same_answer(
    screener: Screener, recordings: Sequence[Recording], results: Sequence[Result]
) -> dict[str, Estimate | None]:
    """Give the share of recordings whose decision and label survive each way of saving them."""
    model = Model(screener)
    same: dict[str, list[bool]] = {name: [] for name in RESAVINGS}
    for recording, result in zip(progress(recordings, "saving again"), results, strict=True):
        samples, rate = recording.read()
        for name, resave in RESAVINGS.items():
            same[name].append(model.screen(*resave(samples, rate)).label == result.label)
    patients = [recording.patient for recording in recordings]
    return {name: mean_by_patient(np.array(flags), patients) for name, flags in same.items()}


def read_clips(
    screener: Screener, sets: Mapping[str, Sequence[Clip]]
) -> dict[str, list[HeardClip]]:
    return {
        name: [
            HeardClip(f"{name}/{c.source}", _read_clip(screener, c)) for c in progress(clips, name)
        ]
        for name, clips in sets.items()
    }


def _read_clip(screener: Screener, clip: Clip) -> RawRecording | None:
    """Run the graph on a clip.

    A short clip is looped to a take's length, so that its length is not what refuses it.
    """
    rate = screener.spec.framing.sample_rate
    try:
        samples = np.concatenate([read_mono(path, rate) for path in clip.paths])
    except AudioError:
        return None
    looped = np.resize(samples, max(len(samples), int(screener.spec.take_s * rate)))
    readings = read_windows(screener.backend, screener.spec.framing, looped, rate)
    return readings if any(window.outputs for window in readings.windows) else None


def unfamiliarity_quantiles(results: Sequence[Result]) -> list[float]:
    """Give the least, the 5th, 25th, 50th, 75th and 95th percentiles, and the most."""
    scores = [result.unfamiliarity for result in results if result.unfamiliarity is not None]
    return np.percentile(scores, [0, 5, 25, 50, 75, 95, 100]).round(3).tolist() if scores else []


def foreign_figures(
    screener: Screener,
    sets: Mapping[str, Sequence[HeardClip]],
    recordings: Sequence[Recording],
    chests: Sequence[Result],
) -> dict[str, Any]:
    def figures(clips: Sequence[HeardClip]) -> dict[str, Any]:
        heard = [(source, readings.take(screener.bundle)) for source, readings in clips if readings]
        results = [screener.decide(take) for _, take in heard]
        scores = np.array([result.unfamiliarity for result in (*chests, *results)])
        sources = [r.patient for r in recordings] + [source for source, _ in heard]
        return {
            "clips": len(heard),
            "silent_or_unreadable": len(clips) - len(heard),
            "accepted": sum(result.decision == "accept" for result in results),
            "auroc": auroc_by_patient(np.arange(len(scores)) >= len(chests), scores, sources),
            "unfamiliarity": unfamiliarity_quantiles(results),
        }

    everything = {"all": [clip for clips in sets.values() for clip in clips]} if sets else {}
    return {name: figures(clips) for name, clips in {**sets, **everything}.items()}
