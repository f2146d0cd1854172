"""Audacity's label files: a start, an end and a label on each line, with tabs between."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from edgeuq.audio.folders import audio_under, is_audio_name
from edgeuq.errors import DataError
from edgeuq.tables.cells import read_text, tidy
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Place, Remarks
from edgeuq.tables.rows import Row
from edgeuq.tables.values import name_of

_UNNAMED = "event"
_TIME = r"(\d{1,9}(?:[.,]\d*)?)"
_LINE = re.compile(rf"{_TIME}[ \t]+{_TIME}(?:[ \t]+(.{{0,80}}))?")


def is_label_file(path: Path, options: TableOptions) -> bool:
    if path.suffix.lower() != ".txt":
        return False
    lines = filter(None, map(tidy, read_text(path, options, Remarks()).splitlines()))
    return bool(_LINE.fullmatch(next(lines, "0 1")))


def label_file_rows(path: Path, of: Row, options: TableOptions, remarks: Remarks) -> list[Row]:
    """The row `of` a recording, once for each line. With no line, once with no label."""
    try:
        lines = read_text(path, options, remarks).splitlines()
    except DataError as error:
        remarks.problem(of.place, str(error))
        return [replace(of, path=None)]
    rows = []
    for number, line in enumerate(map(tidy, lines), start=1):
        if not line or line.startswith("\\"):  # a spectral selection's frequencies
            continue
        row = replace(of, place=Place(number, of.place.file, path.name))
        try:
            span_s, label = _parse(line)
        except ValueError as error:
            remarks.problem(row.place, str(error))
            rows.append(replace(row, path=None))
            continue
        if not (label or options.unnamed):
            remarks.assume(f"A label with no text is called {_UNNAMED!r}", "--unnamed NAME")
        rows.append(
            replace(row, span_s=span_s, label=name_of(label or options.unnamed or _UNNAMED))
        )
    return rows or [of]


def _parse(line: str) -> tuple[tuple[float, float], str]:
    if not (found := _LINE.fullmatch(line)):
        raise ValueError(f"{line[:40]!r} is not a start, an end and a label")
    start_s, end_s = (float(found[i].replace(",", ".")) for i in (1, 2))
    if end_s <= start_s:
        raise ValueError(f"the label at {start_s:g} s has no length: select the stretch first")
    return (start_s, end_s), found[3] or ""


def rows_beside(path: Path, options: TableOptions, remarks: Remarks) -> list[Row]:
    """Of one label file, whose audio has the same name."""
    folder = Path(options.audio_dir) if options.audio_dir else path.parent
    audio = [p for p in folder.iterdir() if is_audio_name(p) and path.stem in (p.stem, p.name)]
    if len(audio) != 1:
        raise DataError(
            f"{path} holds Audacity labels, so {folder} must hold one audio file called "
            f"{path.stem}, such as {path.stem}.wav; it holds {len(audio)}"
        )
    return label_file_rows(path, Row(Place(0, audio[0].name), audio[0], ""), options, remarks)


def folder_rows(folder: Path, options: TableOptions, remarks: Remarks) -> Iterator[Row]:
    """Of all the audio in a folder, each with the label file of its name."""
    audio = audio_under(Path(options.audio_dir) if options.audio_dir else folder)
    label_files = {path.with_suffix(""): path for path in folder.rglob("[!.]*.[tT][xX][tT]")}
    by_stem = {stem.name: path for stem, path in label_files.items()} if options.audio_dir else {}
    pairs = {
        path: label_files.get(path.with_suffix(""))
        or label_files.get(path)
        or by_stem.get(path.stem)
        for path in audio
    }
    if not any(pairs.values()):
        raise DataError(f"{folder} has no Audacity label file named as its audio is: give a table")
    for stray in sorted(set(label_files.values()) - set(pairs.values())):
        if stray.stat().st_size and is_label_file(stray, options):
            remarks.problem(Place(0, stray.name), "these labels have no audio of the same name")
    for path, label_file in pairs.items():
        row = Row(Place(0, str(path.relative_to(options.audio_dir or folder))), path, "")
        if label_file:
            yield from label_file_rows(label_file, row, options, remarks)
        elif options.unlabelled != "unknown":
            remarks.assume("Audio with no label file is negative", "--unlabelled unknown")
            yield row
