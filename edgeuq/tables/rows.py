"""A table's rows as values, with each one's audio found."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from edgeuq.errors import DataError
from edgeuq.tables import values
from edgeuq.tables.cells import Rows, readings
from edgeuq.tables.columns import check_header, find_columns, in_milliseconds, no_header
from edgeuq.tables.locating import Locator
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Place, Remarks

LABEL_FILE_SUFFIXES = (".txt", ".srt", ".vtt")
_HEADER_WITHIN = 100
_MAX_LABEL = 80

_Text = dict[str, str]  # a row's cells, by what their columns are
_Units = dict[str, bool]  # whether the start and the end are in milliseconds
_Marks = set[str | None]


@dataclass(frozen=True)
class Row:
    place: Place
    path: Path | None  # None where the audio was not found
    label: str  # empty for a label file with no label, which makes all of its audio negative
    span_s: tuple[float, float] | None = None
    patient: str = ""
    device: str = ""
    split: str | None = None
    site: str = ""
    label_file: str = ""  # a label file that the row names in place of a label
    columns: tuple[tuple[str, str], ...] = ()  # every cell that is not blank, with its header


class NoHeaderError(DataError):
    """A file has no header, though it may still be a label file."""


def table_rows(path: Path, locator: Locator, options: TableOptions, remarks: Remarks) -> list[Row]:
    header, columns, rest = _find_header(path, options, remarks)
    check_header(header, columns, options)
    if options.labels_of == "recording":
        columns = {role: i for role, i in columns.items() if role not in ("start", "end")}
    named = ", ".join(f"{role} is {header[index]!r}" for role, index in columns.items())
    remarks.assume(f"Of the columns, {named}", "--label-column NAME and the like")
    texts = list(_texts(rest, header, columns, remarks))
    marks = {
        values.decimal_mark_of(t.get(end, "")) for _, t, _ in texts for end in ("start", "end")
    }
    units: _Units = {
        end: options.time_unit == "ms"
        if options.time_unit
        else in_milliseconds(header[columns[end]])
        for end in ("start", "end")
        if end in columns
    }
    if units and not options.time_unit:
        unit = "milliseconds" if any(units.values()) else "seconds"
        remarks.assume(f"Times are {unit}, or mm:ss", "--time-unit s|ms")

    rows = []
    for place, text, cells in texts:
        causes = len(remarks.problems)
        filled = tuple(
            (h, c) for h, c in zip(header, cells, strict=False) if not values.is_blank(c)
        )
        row = Row(place, find_audio(place, locator, remarks), "", columns=filled)
        for fill in (_with_label, _with_span, _with_split):
            try:
                row = fill(row, text, units, marks)
            except ValueError as error:
                remarks.problem(place, str(error))
        words = {role: text.get(role, "") for role in ("patient", "device", "site")}
        patient, device, site = (
            "" if values.is_blank(w) else values.name_of(w) for w in words.values()
        )
        path_if_sound = row.path if len(remarks.problems) == causes else None
        rows.append(replace(row, path=path_if_sound, patient=patient, device=device, site=site))
    return rows


def find_audio(place: Place, locator: Locator, remarks: Remarks) -> Path | None:
    try:
        if not place.file:
            raise ValueError("no file is named")
        return locator.find(place.file)
    except ValueError as error:
        remarks.problem(place, str(error))
        return None


def _find_header(
    path: Path, options: TableOptions, remarks: Remarks
) -> tuple[list[str], dict[str, int], Rows]:
    likeliest: tuple[int, int, list[str]] = (0, 0, [])
    unreadable = None
    for sheet, rows in readings(path, options, remarks):
        try:
            for number, cells in itertools.islice(rows, _HEADER_WITHIN):
                columns = find_columns(cells, options)
                if {"file", "label"} <= set(columns):
                    if sheet and not options.sheet:
                        remarks.assume(f"The labels are on the sheet {sheet!r}", "--sheet NAME")
                    return cells, columns, rows
                if sum(map(bool, cells)) > 1:
                    likeliest = max(likeliest, (len(columns) + 1, -number, cells))
        except DataError as error:  # perhaps only with this delimiter
            unreadable = error
    if unreadable and not likeliest[2]:
        raise unreadable
    raise NoHeaderError(f"{path} has {no_header(likeliest[2], options)}")


def _texts(
    rows: Rows, header: Sequence[str], columns: dict[str, int], remarks: Remarks
) -> Iterator[tuple[Place, _Text, list[str]]]:
    for number, cells in rows:
        text = {role: "".join(cells[i : i + 1]) for role, i in columns.items()}
        if not any(text.values()) or all(text[role] == header[i] for role, i in columns.items()):
            continue
        place = Place(number, text["file"])
        if cells[0].startswith("#") and not text["label"]:
            continue
        if any(cells[len(header) :]):
            remarks.problem(place, "more cells than the header has: is a separator in one of them?")
        else:
            yield place, text, cells


def _with_label(row: Row, text: _Text, *_: object) -> Row:
    label = text["label"]
    if label.lower().endswith(LABEL_FILE_SUFFIXES):
        return replace(row, label_file=label)
    # A lone dash is a usual way to write "negative", and "+" its opposite.
    if values.is_blank(label) and label != "-":
        raise ValueError("no label")
    if len(label) > _MAX_LABEL:
        raise ValueError(f"the label is over {_MAX_LABEL} characters long")
    return replace(row, label=values.name_of(label))


def _with_span(row: Row, text: _Text, units: _Units, marks: _Marks) -> Row:
    given = [end for end in units if not values.is_blank(text[end])]
    if len(given) == 1:
        raise ValueError(f"it has a time for the {given[0]} alone")
    if not given:
        return row
    start_s, end_s = (values.seconds_of(text[end], units[end], marks) for end in given)
    if end_s <= start_s:
        raise ValueError(f"the end ({end_s:g} s) is not after the start ({start_s:g} s)")
    return replace(row, span_s=(start_s, end_s))


def _with_split(row: Row, text: _Text, *_: object) -> Row:
    return replace(row, split=values.split_of(text.get("split", "")))
