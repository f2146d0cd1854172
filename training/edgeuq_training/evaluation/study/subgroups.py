"""Sorting recordings into subgroups, by any column of their table."""

import math
import re
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from edgeuq.data.dataset import Recording
from edgeuq.errors import DataError

UNKNOWN = "unknown"
MAX_GROUPS = 20

_USUAL = ("device", "age", "sex", "gender", "site")
_AGE_EDGES = (0, 3, 6, 12, 18, 40, 65)
_AGE = re.compile(r"age(\W*\(?(in\W)?(years?|yrs?|y)\)?)?")
_MOST_SINGLE_NUMBERS = 6
_QUANTILES = (1 / 3, 2 / 3)

Grouping = tuple[list[str], list[str]]  # each recording's group, and the groups in order


def subgroups(recordings: Sequence[Recording], by: Sequence[str] = ()) -> dict[str, Grouping]:
    """Give groupings by the columns that `by` names, and by device, age, sex and site where known.

    Raises DataError for a named column that is absent, or that has too many different values.
    """
    rows = [_cells(recording) for recording in recordings]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    asked = [_column(name) for name in by]
    if absent := [name for name in asked if name not in columns]:
        raise DataError(f"--by {absent[0]}: the columns with values are {', '.join(columns)}")
    groupings = {}
    for name in dict.fromkeys([*(usual for usual in _USUAL if usual in columns), *asked]):
        own, order = _grouping(name, [row.get(name, "") for row in rows])
        if len(order) <= MAX_GROUPS:
            groupings[name] = own, order
        elif name in asked:
            raise DataError(
                f"--by {name}: it has {len(order)} different values, and the limit is {MAX_GROUPS}"
            )
    return groupings


def _column(header: str) -> str:
    name = " ".join(header.casefold().replace("_", " ").split())
    return "age" if _AGE.fullmatch(name) else name


def _cells(recording: Recording) -> dict[str, str]:
    age = "" if recording.age_years is None else str(recording.age_years)
    cells = {"device": recording.device, "age": age, "site": recording.site}
    cells |= {_column(header): cell for header, cell in recording.columns}
    return {name: " ".join(cell.split()) for name, cell in cells.items() if name and cell}


def _grouping(name: str, cells: Sequence[str]) -> Grouping:
    numbers = {cell: number for cell in set(cells) if (number := _number(cell)) is not None}
    many = len(set(numbers.values())) > _MOST_SINGLE_NUMBERS
    if numbers and (name == "age" or many) and 2 * len(numbers) > len(set(cells) - {""}):
        known = [numbers[cell] for cell in cells if cell in numbers]
        thirds = {min(known), *np.quantile(known, _QUANTILES, method="higher").tolist()}
        edges = _AGE_EDGES if name == "age" else sorted(thirds)
        bands = [f"{low:g} to under {high:g}" for low, high in pairwise(edges)]
        bands.append(f"{edges[-1]:g} and over")
        group_of = {
            cell: bands[np.searchsorted(edges, number, "right") - 1]
            for cell, number in numbers.items()
            if number >= edges[0]
        }
    else:
        # Spellings that differ only in case are one group, under the first that appears.
        first = {cell.casefold(): cell for cell in reversed(cells) if cell}
        group_of, bands = {c: first[c.casefold()] for c in cells if c}, sorted(first.values())
    own = [group_of.get(cell, UNKNOWN) for cell in cells]
    return own, [group for group in dict.fromkeys([*bands, UNKNOWN]) if group in own]


def _number(cell: str) -> float | None:
    try:
        number = float(cell.replace(",", "."))
    except ValueError:
        return None
    return number if math.isfinite(number) else None
