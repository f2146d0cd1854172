"""Finding a table's header, and which column is which."""

import re
from collections.abc import Sequence

from edgeuq.errors import DataError
from edgeuq.tables.options import TableOptions

# The first name of each that a header has wins.
NAMES = {
    "file": "file filename path filepath audio audiofile audiopath wav wavfile recording",
    "label": "label class diagnosis labels finding category",
    "patient": "patient subject patientid subjectid participant participantid person personid",
    "start": "start starttime begin onset",
    "end": "end endtime stop offset",
    "device": "device sensor stethoscope microphone source",
    "split": "split subset partition set",
    "site": "site",
}
_UNIT = re.compile(
    r"(?:[\W_]+(?:in[\W_]+)?|(?<=start)|(?<=end))(m?s|secs?|(?:milli)?seconds|mm:ss)\W*$"
)


def _key(name: str) -> str:
    return re.sub(r"[\W_]+", "", name.casefold())


def find_columns(cells: Sequence[str], options: TableOptions) -> dict[str, int]:
    """Find the columns that this row names. It is the header if file and label are among them."""
    exact = [_key(cell) for cell in cells]
    bare = [_key(_UNIT.sub("", cell.casefold())) for cell in cells]
    given = {role: _key(name) for role in NAMES if (name := getattr(options, f"{role}_column", ""))}
    columns = {role: exact.index(name) for role, name in given.items() if name in exact}
    for role in [role for role in NAMES if role not in given]:
        keys = bare if role in ("start", "end") else exact
        found = (keys.index(name) for name in NAMES[role].split() if name in keys)
        if (index := next((i for i in found if i not in columns.values()), None)) is not None:
            columns[role] = index
    return columns


def check_header(cells: Sequence[str], columns: dict[str, int], options: TableOptions) -> None:
    for role in NAMES:
        name = getattr(options, f"{role}_column", "")
        if name and name != "none" and role not in columns:
            raise DataError(f"--{role}-column {name}: the header has only {_listed(cells)}")
    keys = [_key(cell) for cell in cells]
    for index in columns.values():
        if keys.count(keys[index]) > 1:
            raise DataError(f"the header has two columns called {cells[index]!r}: rename one")
    if ("start" in columns) != ("end" in columns) and options.labels_of != "recording":
        has, lacks = ("start", "end") if "start" in columns else ("end", "start")
        raise DataError(
            f"the header has a column for the {has} and none for the {lacks}: name one of "
            f"{_listed(cells)} with --{lacks}-column, or give --labels-of recording"
        )


def no_header(likeliest: Sequence[str], options: TableOptions) -> str:
    missing = [role for role in ("file", "label") if role not in find_columns(likeliest, options)]
    flags = " and ".join(f"--{role}-column" for role in missing)
    seen = f" The likeliest has {_listed(likeliest)}: choose with {flags}." if likeliest else ""
    return f"no header row with a {' and a '.join(missing)} column.{seen}"


def in_milliseconds(header: str) -> bool:
    unit = _UNIT.search(header.casefold())
    return bool(unit and unit[1] in ("ms", "milliseconds"))


def _listed(cells: Sequence[str]) -> str:
    return ", ".join([repr(cell[:40]) for cell in cells if cell][:20])
