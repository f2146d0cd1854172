"""Spontaneous coughs, throat clears and breaths in the AMI meetings, near and far.

The times are those of Leamy et al., "Re-annotation of cough events in the AMI corpus" (2019).
"""

import csv
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from edgeuq.errors import DataError

TABLE_TOP, HEADSET = "ami-table", "ami-headset"
_FOLDERS = {TABLE_TOP: "preview_array", HEADSET: "preview_headset"}
_SERIES_LENGTH = 6  # of a meeting's name; the same people meet all through a series

Span = tuple[float, float]


class MeetingClip(NamedTuple):
    """A clip is one event with a second on each side, which may hold parts of its neighbours."""

    path: Path
    microphone: str
    series: str
    is_cough: bool  # of the event that the clip was cut for
    span_s: Span  # of that event
    under_talk: bool  # whether somebody speaks during it
    coughs_s: tuple[Span, ...]  # all that the clip holds

    @property
    def patient(self) -> str:
        """Return the series, under a name that no other data set would give a patient."""
        return f"ami-{self.series.lower()}"


def meeting_clips(root: Path) -> list[MeetingClip]:
    """List the clips of both microphones, less those whose annotators were unsure.

    Raises:
        DataError: `root` has no events.csv.
    """
    if not (root / "events.csv").is_file():
        raise DataError(f"no AMI coughs at {root}: see docs/datasets.md")
    events = defaultdict(list)
    with (root / "events.csv").open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            events[row["file"]].append(row)
    return [
        MeetingClip(
            path,
            microphone,
            main["meeting"][:_SERIES_LENGTH],
            main["cough"] == "1",
            _span(main),
            main["overlapped"] == "1",
            tuple(_span(row) for row in rows if row["cough"] == "1"),
        )
        for name, rows in events.items()
        for main in rows
        if main["is_main"] == "1" and main["type"] != "unsure"
        for microphone, folder in _FOLDERS.items()
        if (path := root / folder / f"{name}.wav").is_file()
    ]


def _span(row: dict[str, str]) -> Span:
    return max(0.0, float(row["start"])), float(row["end"])
