"""How well single events are found: as recorded, across a room, and among other sound."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from edgeuq import Model, Result
from edgeuq.audio.read import Samples, read_mono
from edgeuq.data.dataset import Recording
from edgeuq.numerics import Indices
from edgeuq.screening.screener import Screener
from edgeuq_training.augment.background import audible_part
from edgeuq_training.augment.rooms import across_a_room
from edgeuq_training.datasets.out_of_domain import Clip
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.metrics import by_patient
from edgeuq_training.progress import progress

_CLOSE_OVERLAP = 0.5
_FADE_S = 0.01


def counting_figures(
    screener: Screener,
    recordings: Sequence[Recording],
    results: Sequence[Result],
    speech: Sequence[Clip],
) -> dict[str, Any]:
    """A refused recording has no events. `speech` is more sound that holds none."""
    devices = {r.device for r in recordings if r.timed and r.labels}
    rows = [
        (recording, result)
        for recording, result in zip(recordings, results, strict=True)
        if recording.device in devices and (recording.timed or not recording.labels)
    ]
    return {
        "counting": _event_figures(screener, rows),
        "false_events": _false_figures(screener, [r for r in recordings if not r.labels], speech),
    }


def _event_figures(screener: Screener, rows: Sequence[tuple[Recording, Result]]) -> dict[str, Any]:
    model, spec, tallies = Model(screener), screener.spec, []
    rate = spec.framing.sample_rate
    for seed, (recording, result) in enumerate(progress(rows, "across a room")):
        truth = [event for event in recording.events if event.label != spec.task.negative]
        found, far = result.events if result.label else (), 0
        if truth:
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
        "far_recall": _ratio(far_matched, annotated, patients),
    }


def _ratio(above: np.ndarray, below: np.ndarray, patients: Sequence[str]) -> Any:
    def of(rows: Indices) -> float:
        return above[rows].sum() / total if (total := below[rows].sum()) else math.nan

    return by_patient(of, patients)


def _false_figures(
    screener: Screener, negatives: Sequence[Recording], speech: Sequence[Clip]
) -> dict[str, Any]:
    """Each source's sound is played end to end, with the silence around each clip taken out."""
    rate = screener.spec.framing.sample_rate
    sources: dict[str, Iterator[tuple[str, Samples]]] = {
        device or "all": iter(
            [(r.patient, r.read_at(rate)) for r in negatives if r.device == device]
        )
        for device in sorted({recording.device for recording in negatives})
    }
    if speech:
        paths: list[tuple[str, Path]] = [(c.source, path) for c in speech for path in c.paths]
        sources["fsdd"] = ((speaker, read_mono(path, rate)) for speaker, path in paths)
    played = {name: _play(screener, clips) for name, clips in sources.items()}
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


def _play(
    screener: Screener, clips: Iterator[tuple[str, Samples]]
) -> list[tuple[str, float, float, int]]:
    """For each clip: its person, its seconds, its share of those judged, and its false events."""
    rate = screener.spec.framing.sample_rate
    fade = np.linspace(0, 1, int(_FADE_S * rate), dtype=np.float32)
    people, parts = [], []
    for person, samples in clips:
        if (part := audible_part(samples, more_than=2 * len(fade))) is not None:
            part[: len(fade)] *= fade
            part[-len(fade) :] *= fade[::-1]
            people.append(person)
            parts.append(part)
    if not parts:
        return []
    result = Model(screener).screen(np.concatenate(parts), rate)
    lengths_s = np.array([len(part) / rate for part in parts])
    middles_s = [(e.start_s + e.end_s) / 2 for e in result.events] if result.label else []
    counts = np.histogram(middles_s, np.append(0, lengths_s.cumsum()))[0]
    judged_s = lengths_s * result.judged_s / lengths_s.sum()
    return list(zip(people, lengths_s.tolist(), judged_s.tolist(), counts.tolist(), strict=True))
