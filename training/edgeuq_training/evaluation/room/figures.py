"""The cough model's figures from real meetings, beside noise, and on simulated nights."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.audio.read import read_mono
from edgeuq.data.dataset import Annotation, Dataset
from edgeuq.screening.screener import Screener
from edgeuq_training.augment import rooms
from edgeuq_training.datasets.ami import HEADSET, TABLE_TOP, MeetingClip, meeting_clips
from edgeuq_training.datasets.household import household_clips
from edgeuq_training.evaluation.counting import false_figures
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.metrics import mean_by_patient
from edgeuq_training.evaluation.room.nights import night_figures
from edgeuq_training.evaluation.room.noise_recall import hear
from edgeuq_training.evaluation.room.sounds import RoomSounds, room_sounds
from edgeuq_training.evaluation.room.tracks import looped, one_after_another
from edgeuq_training.progress import progress

_COUGH_DB = -28
_QUIET_SNR_DB = 45
_STEADY_SNRS_DB = (30, 24, 18, 15, 12, 6, 0)
_SNORING_SNRS_DB = (18, 12, 6, 0, -6)


def room_figures(screener: Screener, dataset: Dataset, split: str, root: Path) -> dict[str, Any]:
    """Measure a model of the `cough` data set. `root` holds that set, `rooms` and `household`."""
    sounds = room_sounds(dataset, split, root, screener.spec.framing)
    series = {recording.patient for recording in dataset.labelled(split)}
    clips = [c for c in meeting_clips(root / "ami-cough") if c.patient in series]
    figures = {
        "meetings": meeting_figures(screener, clips),
        "beside_noise": noise_figures(screener, sounds),
        "nights": night_figures(screener, sounds),
    }
    if split == "test":
        rate = screener.spec.framing.sample_rate
        sources = {
            name: [(clip.source, read_mono(clip.paths[0], rate)) for clip in listed]
            for name, listed in household_clips(root).items()
        }
        figures["household"] = false_figures(screener, sources)
    return figures


def meeting_figures(screener: Screener, clips: Sequence[MeetingClip]) -> dict[str, Any]:
    """Find the share of clips whose own event is counted.

    The noise gate is off, since a clip is too short to show it how loud a cough would be.
    """
    spec = replace(screener.spec, noise_margin_db=None)
    screener = Screener(replace(screener.bundle, spec=spec), screener.backend_name)

    def counted(chosen: Sequence[MeetingClip]) -> dict[str, Any]:
        hits = []
        for clip in progress(chosen, "meetings"):
            result = screener.decide(screener.listen(clip.path, None))
            own = [Annotation(*clip.span_s, "cough")]
            hits.append(count_matches(own, result.events if result.label else ()))
        share = mean_by_patient(np.array(hits, bool), [clip.series for clip in chosen])
        return {"events": len(hits), "counted": sum(hits), "share": share}

    return {
        "table_top": counted([c for c in clips if c.is_cough and c.microphone == TABLE_TOP]),
        "headset": counted([c for c in clips if c.is_cough and c.microphone == HEADSET]),
        "not_coughs": counted([clip for clip in clips if not clip.coughs_s]),
    }


def noise_figures(screener: Screener, sounds: RoomSounds) -> dict[str, Any]:
    """Play every cough in a measured bedroom, and again beside each noise at each level."""
    framing, rng = screener.spec.framing, np.random.default_rng(0)
    track = one_after_another(sounds.coughs, [sounds.bedroom], _COUGH_DB, framing)
    count, rate = len(track.samples), framing.sample_rate
    floor = rooms.at_level_db(
        rooms.pink_noise(count, rate, rng), _COUGH_DB - _QUIET_SNR_DB, 50, framing
    )
    quiet = hear(screener, track, floor)
    snoring = rooms.convolved(looped(sounds.snores, count, rate, rng), sounds.bedroom)
    noises = {
        "fan": (looped(sounds.fans, count, rate, rng), 50, _STEADY_SNRS_DB),
        "appliances": (looped(sounds.appliances, count, rate, rng), 50, _STEADY_SNRS_DB),
        "snoring": (snoring, 99, _SNORING_SNRS_DB),
    }
    curves: dict[str, list[dict[str, Any]]] = {name: [] for name in noises}
    for name, (noise, percentile, snrs_db) in noises.items():
        for snr_db in progress(snrs_db, f"beside {name}"):
            added = floor + rooms.at_level_db(noise, _COUGH_DB - snr_db, percentile, framing)
            recall, judged, per_hour = hear(screener, track, added)
            ratio = per_hour / quiet.per_hour if per_hour is not None and quiet.per_hour else None
            curves[name].append(
                {
                    "snr_db": snr_db,
                    "recall": round(recall, 3),
                    "judged": round(judged, 3),
                    "rate_against_quiet": ratio and round(ratio, 3),
                }
            )
    return {"coughs": len(track.events), "quiet_recall": round(quiet.recall, 3), "noises": curves}
