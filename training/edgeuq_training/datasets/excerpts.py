"""Cutting timed recordings into excerpts that can each be called negative or not.

Calibration and evaluation count recordings. An hour with three coughs in it, or a study in which
every recording has a wheeze somewhere, would give them nothing to count.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq_training.config.recipe import Recipe

_EXCERPT_S = 10.0
_LONGEST_WHOLE_S = 30.0
_LEAST_CLEAR_S = 1.5
_MARGIN_S = 0.3
_LONGEST_UNLABELLED_S = 3.0
_LEAST_NEGATIVE_SHARE = 0.15
_FEW_FILES = 10
_BLOCKS = 40


def for_training(whole: Dataset, recipe: Recipe) -> Dataset:
    """Cut long recordings to excerpts.

    A public set keeps its recordings whole, as its published scores do.
    """
    return in_excerpts(whole) if recipe.data.dataset == "table" else whole


def in_excerpts(manifest: Dataset) -> Dataset:
    recordings, negative = manifest.recordings, manifest.task.negative
    if not any(recording.timed for recording in recordings):
        return manifest
    scarce = sum(not r.labels for r in recordings) < _LEAST_NEGATIVE_SHARE * len(recordings)
    pieces = [piece for r in recordings for piece in _pieces(r, negative, scarce)]
    if pieces == list(recordings):
        return manifest
    note = (
        f"The {len(recordings)} recordings were cut into {len(pieces)} excerpts, which are scored."
    )
    return replace(manifest, recordings=tuple(pieces), notes=(*manifest.notes, note))


def in_blocks(manifest: Dataset) -> Dataset:
    """Cut recordings into blocks.

    A few long files with no patient ids can only be split by time.
    """
    recordings, negative = manifest.recordings, manifest.task.negative
    if manifest.patients_known or len(recordings) >= _FEW_FILES or any(r.split for r in recordings):
        return manifest
    block_s = max(_EXCERPT_S, sum(r.duration_s for r in recordings) / _BLOCKS)
    blocks = [
        replace(block, patient=block.id)
        for r in recordings
        for span_s in pairwise(_cuts_s(r, 0, r.duration_s, block_s, negative))
        if (block := _excerpt(r, *span_s, negative))
    ]
    note = "There are too few files to split, so the test is other moments of the same recordings."
    return replace(manifest, recordings=tuple(blocks), notes=(*manifest.notes, note))


def _pieces(recording: Recording, negative: str, part_clear_time: bool) -> Iterator[Recording]:
    if recording.labels - {event.label for event in recording.events}:
        yield recording  # a finding with no time could be in any excerpt
        return
    edges = {0.0, recording.duration_s}
    found = [event for event in recording.events if event.label != negative]
    if recording.timed:
        edges |= _around_gaps(recording.events, recording.duration_s, _LONGEST_UNLABELLED_S)
    if part_clear_time and found:
        edges |= _around_gaps(found, recording.duration_s, _LEAST_CLEAR_S)
    for start_s, end_s in pairwise(sorted(edges)):
        length_s = _EXCERPT_S if end_s - start_s > _LONGEST_WHOLE_S else _LONGEST_WHOLE_S
        for span_s in pairwise(_cuts_s(recording, start_s, end_s, length_s, negative)):
            if excerpt := _excerpt(recording, *span_s, negative):
                yield excerpt


def _around_gaps(events: Sequence[Annotation], duration_s: float, least_s: float) -> set[float]:
    edges, reached_s = set(), -_MARGIN_S
    for start_s, end_s in [*((e.start_s, e.end_s) for e in events), (duration_s + _MARGIN_S,) * 2]:
        if start_s - reached_s >= least_s + 2 * _MARGIN_S:
            edges |= {round(reached_s + _MARGIN_S, 3), round(start_s - _MARGIN_S, 3)}
        reached_s = max(reached_s, end_s)
    return {edge for edge in edges if _MARGIN_S < edge < duration_s - _MARGIN_S}


def _cuts_s(
    recording: Recording, start_s: float, end_s: float, length_s: float, negative: str
) -> list[float]:
    """Choose cuts about `length_s` apart, and not through a finding that is shorter than that."""
    cuts = [start_s]
    while (cut_s := cuts[-1] + length_s) < end_s - length_s / 2:
        for event in recording.events:
            brief = event.label != negative and event.end_s - event.start_s < length_s / 3
            if brief and event.start_s < cut_s < event.end_s:
                cut_s = event.end_s
        if cut_s >= end_s:
            break
        cuts.append(cut_s)
    return [*cuts, end_s]


def _excerpt(recording: Recording, start_s: float, end_s: float, negative: str) -> Recording | None:
    """Cut out an excerpt, or give None where next to nothing in it is labelled."""
    if end_s - start_s == recording.duration_s:
        return recording
    events = tuple(
        Annotation(max(e.start_s, start_s) - start_s, min(e.end_s, end_s) - start_s, e.label)
        for e in recording.events
        if e.start_s < end_s and e.end_s > start_s
    )
    labels = (
        frozenset(e.label for e in events) - {negative} if recording.timed else recording.labels
    )
    if recording.timed and not labels and sum(e.end_s - e.start_s for e in events) < _MARGIN_S * 2:
        return None
    offset_s = (recording.offset_s or 0) + start_s
    return replace(
        recording,
        id=f"{recording.id} from {offset_s:.2f} s",
        audio_sha256=hashlib.sha256(
            f"{recording.audio_sha256}{start_s}{end_s}".encode()
        ).hexdigest(),
        duration_s=end_s - start_s,
        labels=labels,
        events=events,
        offset_s=offset_s,
    )
