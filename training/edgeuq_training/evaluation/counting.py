"""How well single events are found: as recorded, across a room, and among other sound."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from importlib.util import find_spec
from typing import Any

import numpy as np

from edgeuq import Model, Result
from edgeuq.audio.read import Samples, read_mono
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Indices
from edgeuq.screening.screener import Screener
from edgeuq_training.augment.background import audible_part
from edgeuq_training.augment.dsp import faded
from edgeuq_training.datasets.ami import HEADSET, TABLE_TOP
from edgeuq_training.datasets.out_of_domain import Clip
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.metrics import by_patient
from edgeuq_training.progress import progress

_CLOSE_OVERLAP = 0.5

Clips = Sequence[tuple[str, Samples]]  # Each comes with the person or the source that it is of.


def counting_figures(
    screener: Screener,
    recordings: Sequence[Recording],
    results: Sequence[Result],
    speech: Sequence[Clip],
) -> dict[str, Any]:
    """Score the counts.

    A refused recording has no events. `speech` is more sound that holds none.
    """
    # Meetings are scored apart, since their clips overlap and would count one cough many times.
    scored = [
        (recording, result)
        for recording, result in zip(recordings, results, strict=True)
        if recording.device not in (TABLE_TOP, HEADSET)
    ]
    devices = {r.device for r, _ in scored if r.timed and r.labels}
    rows = [
        (r, result) for r, result in scored if r.device in devices and (r.timed or not r.labels)
    ]
    rate = screener.spec.framing.sample_rate
    sources = defaultdict(list)
    for recording, _ in sorted(scored, key=lambda row: row[0].device):
        if not recording.labels:
            sources[recording.device or "all"].append((recording.patient, recording.read_at(rate)))
    for clip in speech:
        sources["fsdd"] += [(clip.source, read_mono(path, rate)) for path in clip.paths]
    return {
        "counting": _event_figures(screener, rows),
        "false_events": false_figures(screener, sources),
    }


def _event_figures(screener: Screener, rows: Sequence[tuple[Recording, Result]]) -> dict[str, Any]:
    model, spec, tallies = Model(screener), screener.spec, []
    rate, has_rooms = spec.framing.sample_rate, find_spec("pyroomacoustics")
    for seed, (recording, result) in enumerate(progress(rows, "across a room")):
        truth = [event for event in recording.events if event.label != spec.task.negative]
        found, far = result.events if result.label else (), 0
        if truth and has_rooms:
            from edgeuq_training.augment.rooms import across_a_room

            sound = across_a_room(recording.read_at(rate), rate, np.random.default_rng(seed))
            distant = model.screen(sound, rate)
            far = count_matches(truth, distant.events if distant.label else ())
        close = count_matches(truth, found, _CLOSE_OVERLAP)
        tallies.append((len(truth), len(found), count_matches(truth, found), close, far))
    annotated, given, matched, close_matched, far_matched = np.reshape(tallies, (-1, 5)).T
    patients = [recording.patient for recording, _ in rows]
    return {
        "recordings": len(rows),
        "annotated": int(annotated.sum()),
        "found": int(given.sum()),
        "f1": _ratio(2 * matched, annotated + given, patients),
        "recall": _ratio(matched, annotated, patients),
        "precision": _ratio(matched, given, patients),
        "close_f1": _ratio(2 * close_matched, annotated + given, patients),
        "far_recall": _ratio(far_matched, annotated, patients) if has_rooms else None,
    }


def _ratio(above: np.ndarray, below: np.ndarray, patients: Sequence[str]) -> Any:
    def of(rows: Indices) -> float:
        return above[rows].sum() / total if (total := below[rows].sum()) else math.nan

    return by_patient(of, patients)


def false_figures(screener: Screener, sources: Mapping[str, Clips]) -> dict[str, Any]:
    """Play each source's sound end to end, with the silence around each clip taken out.

    The noise gate is off. It would refuse much of such a din, and hide what the network does.
    """
    bundle = screener.bundle
    ungated = Screener(
        replace(bundle, spec=replace(bundle.spec, noise_margin_db=None)), screener.backend_name
    )
    played = {name: _play(ungated, clips) for name, clips in sources.items()}
    played["all"] = [row for rows in played.values() for row in rows]

    def figures(rows: Sequence[tuple[str, float, float, int]]) -> dict[str, Any]:
        played_s, judged_s, counts = np.reshape([row[1:] for row in rows], (-1, 3)).T
        return {
            "minutes": round(float(played_s.sum()) / 60, 1),
            "judged": round(float(judged_s.sum() / max(1e-9, played_s.sum())), 3),
            "count": int(counts.sum()),
            "per_hour": _ratio(3600 * counts, played_s, [row[0] for row in rows]),
        }

    return {name: figures(rows) for name, rows in played.items()}


def _play(screener: Screener, clips: Clips) -> list[tuple[str, float, float, int]]:
    """Give each clip's person, its seconds, its share of those judged, and its false events."""
    rate = screener.spec.framing.sample_rate
    people, parts = [], []
    for person, samples in clips:
        if (part := audible_part(samples, more_than=rate // 50)) is not None:
            people.append(person)
            parts.append(faded(part, rate))
    if not parts:
        return []
    result = Model(screener).screen(np.concatenate(parts), rate)
    lengths_s = np.array([len(part) / rate for part in parts])
    middles_s = [(e.start_s + e.end_s) / 2 for e in result.events] if result.label else []
    counts = np.histogram(middles_s, np.append(0, lengths_s.cumsum()))[0]
    judged_s = lengths_s * result.judged_s / lengths_s.sum()
    return list(zip(people, lengths_s.tolist(), judged_s.tolist(), counts.tolist(), strict=True))
