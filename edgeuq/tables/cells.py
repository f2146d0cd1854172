"""A CSV, TSV or xlsx file to rows of text."""

import csv
import datetime
import io
import itertools
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq.errors import DataError
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Remarks

MAX_BYTES = 20 << 20
MAX_ROWS = 200_000
_MAX_COLUMNS = 256
_MAX_UNZIPPED_BYTES = 10 * MAX_BYTES
_DELIMITERS = {",": "commas", ";": "semicolons", "\t": "tabs", "|": "bars"}
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\x1a]")
# What spreadsheets and editors save. A few rows are too little to tell other code pages apart.
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"

Rows = Iterator[tuple[int, list[str]]]  # each row's number, and its cells


class Sheet(NamedTuple):
    """A sheet is one way to take a file: a workbook's sheet, or text split at one delimiter."""

    sheet: str
    rows: Rows


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text)).strip()


def readings(path: Path, options: TableOptions, remarks: Remarks) -> Iterator[Sheet]:
    content = _read(path)
    if content.startswith(_OLD_EXCEL):
        raise DataError(f"{path} is an old or a locked Excel file: save it as .xlsx or as CSV")
    if content.startswith(b"PK\x03\x04"):
        yield from _sheets(path, content, options.sheet)
        return
    text = _decode(content, path, options, remarks)
    for delimiter in _DELIMITERS:
        yield Sheet("", _split(text, delimiter, path))


def read_text(path: Path, options: TableOptions, remarks: Remarks) -> str:
    return _decode(_read(path), path, options, remarks)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise DataError(f"cannot open {path}: {error.strerror}") from None
    if len(content) > MAX_BYTES:
        raise DataError(f"{path} is over the limit of {MAX_BYTES >> 20} MB")
    return content


def _decode(content: bytes, path: Path, options: TableOptions, remarks: Remarks) -> str:
    import chardet  # A monitor reads no table, so it does not load this.

    found = chardet.detect(content, max_bytes=MAX_BYTES, include_encodings=_ENCODINGS)["encoding"]
    encoding = options.encoding or found or "utf-8"
    try:
        text = content.decode(encoding, "strict" if options.encoding else "replace")
    except (LookupError, UnicodeError):
        raise DataError(f"{path} cannot be read with --encoding {encoding}") from None
    if encoding == "Windows-1252" and not (options.encoding or content.isascii()):
        remarks.assume("The text is not UTF-8, so it is read as Windows-1252", "--encoding NAME")
    if "\0" in text:
        raise DataError(f"{path} is not a table: save it as CSV or .xlsx, or give --encoding")
    return text.lstrip("\ufeff")


def _split(text: str, delimiter: str, path: Path) -> Rows:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in _numbered(reader, path):
            if any(cell.count(delimiter) > 1 and _runs_on(cell, delimiter) for cell in cells):
                raise DataError(f"{path}, row {number}: a quotation mark is not closed")
            yield number, [tidy(cell) for cell in cells]
    except csv.Error as error:
        raise DataError(f"{path}, line {reader.line_num}: {error}") from None


def _runs_on(cell: str, delimiter: str) -> bool:
    """Tell whether an open quote has swallowed the rows below it, and the last line break too."""
    return cell.endswith(("\n", "\r")) and all(delimiter in row for row in cell.splitlines()[1:2])


def _numbered(rows: Iterable[Any], path: Path) -> Iterator[tuple[int, Any]]:
    for number, row in enumerate(rows, start=1):
        if number > MAX_ROWS:
            raise DataError(f"{path} has more than the limit of {MAX_ROWS:,} rows")
        yield number, row


def _sheets(path: Path, content: bytes, wanted: str) -> Iterator[Sheet]:
    import openpyxl

    def cells(sheet: Any) -> Rows:
        sheet.reset_dimensions()  # many programs write wrong ones
        try:
            for number, row in _numbered(sheet.iter_rows(), path):
                yield number, [_cell_text(cell) for cell in itertools.islice(row, _MAX_COLUMNS)]
        except DataError:
            raise
        except Exception as error:  # openpyxl lets every parser's own errors through
            raise DataError(f"{path} is damaged: {error}") from None

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _MAX_UNZIPPED_BYTES:
                raise ValueError(f"it unpacks to more than {_MAX_UNZIPPED_BYTES >> 20} MB")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
    except Exception as error:
        raise DataError(f"{path} cannot be read as .xlsx ({error}): save it as CSV") from None
    names = [sheet.title for sheet in book.worksheets]
    if wanted and wanted not in names:
        raise DataError(f"{path} has no sheet {wanted!r}, only {', '.join(names)}")
    for name in (
        [wanted] if wanted else sorted(names, key=lambda n: book[n].sheet_state != "visible")
    ):
        yield Sheet(name if len(names) > 1 else "", cells(book[name]))


def _cell_text(cell: Any) -> str:
    """Return a cell as the spreadsheet shows it, where that differs in a way that matters."""
    value, style = cell.value, str(cell.number_format or "")
    if isinstance(value, datetime.time):
        clock = {"hours": value.hour, "minutes": value.minute, "seconds": value.second}
        value = datetime.timedelta(**clock, microseconds=value.microsecond)
    if isinstance(value, datetime.timedelta):
        seconds = value.total_seconds()
        # Excel takes a typed 1:30 for hours and minutes, and shows it with no seconds.
        minutes, rest = divmod(seconds if "s" in style.lower() else seconds / 60, 60)
        return f"{minutes:.0f}:{rest:06.3f}"
    if isinstance(value, int | float) and not isinstance(value, bool) and value % 1 == 0:
        return str(int(value)).zfill(len(style) if set(style) == {"0"} else 0)
    return "" if value is None else tidy(str(value))
