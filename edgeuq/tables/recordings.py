"""The rows of one audio file, checked against each other and the audio, as one recording."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from edgeuq.audio.read import AudioFacts, describe_audio
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import END_TOLERANCE_S, Annotation, Recording
from edgeuq.errors import AudioError
from edgeuq.tables.remarks import Place, Problem
from edgeuq.tables.rows import Row

MAX_RECORDING_S = 4 * 3600
_LEAST_RECORDING_S = 0.2
_TOUCHING_S = 0.02  # Stretches that were meant to meet overlap by less.


class Entry(NamedTuple):
    place: Place  # of its first row
    recording: Recording
    sample_rate: int


def entry_of(
    path: Path, rows: Sequence[Row], task: Task, unlabelled_is_negative: bool
) -> tuple[Entry | None, list[Problem]]:
    first = rows[0]
    try:
        facts = describe_audio(path, MAX_RECORDING_S)
        if not facts.has_sound or facts.duration_s < _LEAST_RECORDING_S:
            raise AudioError(f"it holds only silence, or under {_LEAST_RECORDING_S} s of sound")
    except AudioError as error:
        return None, [Problem(first.place, f"unreadable audio: {error}")]
    if problems := [*_disagreements(rows, task), *_times_outside(rows, facts)]:
        return None, problems

    events = {
        Annotation(row.span_s[0], min(row.span_s[1], facts.duration_s), finding)
        for row in rows
        if row.span_s
        for finding in task.class_findings[row.label] or [task.negative]
    }
    labels = frozenset(name for row in rows if row.label for name in task.class_findings[row.label])
    timed = bool(events)
    if timed and unlabelled_is_negative and labels <= {event.label for event in events}:
        events |= set(_gaps(events, facts.duration_s, task.negative))
    recording = Recording(
        id=first.place.file,
        path=path,
        audio_sha256=facts.sha256,
        duration_s=facts.duration_s,
        patient=_shared(rows, "patient"),
        device=_shared(rows, "device"),
        labels=labels,
        events=tuple(sorted(events, key=lambda e: (e.start_s, e.end_s, e.label))),
        split=_shared(rows, "split") or None,
        site=_shared(rows, "site"),
        columns=tuple(dict(cell for row in reversed(rows) for cell in row.columns).items()),
        timed=timed,
    )
    return Entry(first.place, recording, facts.sample_rate), []


def _shared(rows: Sequence[Row], field: str) -> str:
    """Return a field of a file, which need stand on only one of its rows."""
    return next(filter(None, (getattr(row, field) for row in rows)), "")


def _disagreements(rows: Sequence[Row], task: Task) -> Iterator[Problem]:
    for field, words in (("patient", "of two patients"), ("split", "in two splits")):
        given = [row for row in rows if getattr(row, field)]
        for row in given:
            if (own := getattr(row, field)) != (other := getattr(given[0], field)):
                cause = f"the same audio as {given[0].place}, {words}: {other} and {own}"
                yield Problem(row.place, cause)
    whole = [row for row in rows if not row.span_s]
    for row in rows if whole else ():
        own, other = row.label or task.negative, whole[0].label or task.negative
        if own != other and (not row.span_s or other == task.negative):
            yield Problem(row.place, two_labels(whole[0].place, other, own))
    spans: dict[tuple[float, float], Row] = {}
    for row in rows:
        earlier = spans.setdefault(row.span_s, row) if row.span_s else row
        if earlier.label != row.label and task.negative in (earlier.label, row.label):
            yield Problem(row.place, two_labels(earlier.place, earlier.label, row.label))


def overlaps(rows: Sequence[Row], task: Task) -> list[str]:
    """Warn of a recording's first stretches that cannot both be true."""
    clashes, latest = [], dict[str, tuple[float, Row]]()  # each label's stretch that ends last
    timed = sorted(((row.span_s, row) for row in rows if row.span_s), key=lambda pair: pair[0])
    for (start_s, end_s), row in timed:
        for label, (other_end_s, other) in latest.items():
            # A wheeze and crackles can sound together, but one cough cannot be of two kinds.
            exclusive = task.counted or task.negative in (label, row.label)
            if label != row.label and exclusive and other_end_s - start_s > _TOUCHING_S:
                clashes.append((other, row, start_s, min(end_s, other_end_s)))
        if end_s > latest.get(row.label, (0, row))[0]:
            latest[row.label] = (end_s, row)
    if not clashes:
        return []
    first, second, start_s, end_s = clashes[0]
    more = f", as do {len(clashes) - 1} more pair(s)" if len(clashes) > 1 else ""
    return [
        f"In {first.place.file}, {first.label!r} ({first.place}) and {second.label!r} "
        f"({second.place}) contradict each other at {start_s:g}-{end_s:g} s{more}."
    ]


def two_labels(other_place: Place, other: str, own: str) -> str:
    return f"the same audio as {other_place}, under two labels: {other!r} and {own!r}"


def _times_outside(rows: Sequence[Row], facts: AudioFacts) -> Iterator[Problem]:
    length_s = facts.duration_s
    for row in rows:
        if row.span_s and (row.span_s[1] > length_s + END_TOLERANCE_S or row.span_s[0] >= length_s):
            start_s, end_s = row.span_s
            hint = "; for milliseconds give --time-unit ms" if end_s > 50 * length_s else ""
            cause = f"{start_s:g}-{end_s:g} s lies outside the {length_s:.2f} s of audio{hint}"
            yield Problem(row.place, cause)


def _gaps(events: set[Annotation], duration_s: float, label: str) -> Iterator[Annotation]:
    reached_s = 0.0
    for start_s, end_s in [*sorted((e.start_s, e.end_s) for e in events), (duration_s, duration_s)]:
        if start_s > reached_s:
            yield Annotation(reached_s, start_s, label)
        reached_s = max(reached_s, end_s)
