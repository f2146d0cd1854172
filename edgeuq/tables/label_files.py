"""Label files, which lie beside their recordings and have their names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import Path

from edgeuq.audio.folders import audio_under, is_audio_name, scan, skipped_note
from edgeuq.errors import DataError
from edgeuq.tables.cells import read_text
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Place, Remarks, some_of
from edgeuq.tables.rows import LABEL_FILE_SUFFIXES, Row
from edgeuq.tables.stretches import BadLine, Stretch, audacity_stretches, subtitle_stretches
from edgeuq.tables.values import name_of

_UNNAMED = "event"
_FIRST_LINES = 10
_ICBHI_NAME = re.compile(r"(?P<patient>\d+)_\w{3}_(?P<site>[a-z]{2})_[sm]c_(?P<device>[a-z\d]+)")
# What other annotation tools save. edgeuq does not read these, so it must not take them for none.
_UNREAD_SUFFIXES = (
    *(".textgrid", ".eaf", ".lab", ".label", ".labels", ".rttm", ".svl", ".ass", ".ssa", ".sbv"),
    *(".sub", ".ttml", ".lrc", ".cue", ".json", ".jams", ".xml", ".csv", ".tsv", ".xlsx"),
)


def _stretches(path: Path, options: TableOptions, remarks: Remarks) -> Iterator[Stretch | BadLine]:
    text = read_text(path, options, remarks)
    subtitles = path.suffix.lower() != ".txt" or " --> " in text[:200]
    return subtitle_stretches(text) if subtitles else audacity_stretches(text)


def is_label_file(path: Path, options: TableOptions) -> bool:
    """A .txt file may also be a table or someone's notes, so its first lines decide."""
    if path.suffix.lower() != ".txt":
        return path.suffix.lower() in LABEL_FILE_SUFFIXES
    try:
        head = list(islice(_stretches(path, options, Remarks()), _FIRST_LINES))
    except DataError:
        return False
    return not head or any(isinstance(s, Stretch) or "no length" in s.cause for s in head)


def label_file_rows(path: Path, of: Row, options: TableOptions, remarks: Remarks) -> list[Row]:
    """Return the row `of` a recording once for each stretch, or with none, once with no label."""
    if not of.patient and (named := _ICBHI_NAME.fullmatch(path.stem.casefold())):
        remarks.assume("An ICBHI file's name gives its patient, site and device", "a table if not")
        site, device = of.site or named["site"], of.device or named["device"]
        of = replace(of, patient=named["patient"], site=site, device=device)
    try:
        stretches = list(_stretches(path, options, remarks))
    except DataError as error:
        remarks.problem(of.place, str(error))
        return [replace(of, path=None)]
    rows = []
    for stretch in stretches:
        row = replace(of, place=Place(stretch.line, of.place.file, path.name))
        if isinstance(stretch, BadLine):
            remarks.problem(row.place, stretch.cause)
            rows.append(replace(row, path=None))
            continue
        if not (stretch.label or options.unnamed):
            remarks.assume(f"A label with no text is called {_UNNAMED!r}", "--unnamed NAME")
        label = name_of(stretch.label or options.unnamed or _UNNAMED)
        rows.append(replace(row, span_s=stretch.span_s, label=label))
    return rows or [of]


def _owners(path: Path) -> list[Path]:
    """Return the recordings, less their suffixes, that night.txt or night.en.srt may be of."""
    return [path.with_suffix(""), path.with_suffix("").with_suffix("")]


def rows_beside(path: Path, options: TableOptions, remarks: Remarks) -> list[Row]:
    """Read one label file, whose audio has the same name."""
    folder = Path(options.audio_dir) if options.audio_dir else path.parent
    audio = _by_stem([p for p in folder.iterdir() if is_audio_name(p)], anywhere=True)
    if len(found := _audio_of(path, audio, anywhere=True)) != 1:
        raise DataError(
            f"{path} holds labels, so {folder} must hold one audio file called "
            f"{path.stem}, such as {path.stem}.wav; it holds {len(found)}"
        )
    return label_file_rows(path, Row(Place(0, found[0].name), found[0], ""), options, remarks)


def _by_stem(audio: Sequence[Path], anywhere: bool) -> dict[Path, list[Path]]:
    index = defaultdict(list)
    for path in audio:
        for key in (path, path.with_suffix("")):
            index[Path(key.name) if anywhere else key].append(path)
    return index


def _audio_of(path: Path, audio: dict[Path, list[Path]], anywhere: bool) -> list[Path]:
    keys = _owners(Path(path.name) if anywhere else path)
    return next((audio[key] for key in keys if key in audio), [])


def folder_rows(folder: Path, options: TableOptions, remarks: Remarks) -> Iterator[Row]:
    """Read all the audio in a folder, each with the label files of its name."""
    audio, apart = audio_under(Path(options.audio_dir or folder)), bool(options.audio_dir)
    index, beside, skipped = _by_stem(audio, apart), defaultdict(list), []
    for path in scan(folder)[1]:
        suffix, visible = path.suffix.lower(), path.is_file() and path.name[0] != "."
        owners = _audio_of(path, index, apart) if visible else []
        for owner in owners:
            beside[owner].append(path)
        if owners and suffix in LABEL_FILE_SUFFIXES:
            continue
        if visible and path.stat().st_size and is_label_file(path, options):
            remarks.problem(Place(0, path.name), "these labels have no audio of the same name")
        else:
            skipped.append(path)
    if not any(p.suffix.lower() in LABEL_FILE_SUFFIXES for own in beside.values() for p in own):
        note = f" ({skipped_note(folder, skipped)})" if skipped else ""
        raise DataError(
            f"{folder} has no Audacity, .srt or .vtt label file named as its audio is{note}: "
            "give a table"
        )
    if skipped:
        remarks.warnings.append(f"{skipped_note(folder, skipped)}, as neither audio nor labels.")
    for path in audio:
        row = Row(Place(0, str(path.relative_to(options.audio_dir or folder))), path, "")
        yield from _recording_rows(row, beside[path], options, remarks)


def _recording_rows(
    row: Row, beside: Sequence[Path], options: TableOptions, remarks: Remarks
) -> list[Row]:
    own = [path for path in beside if path.suffix.lower() in LABEL_FILE_SUFFIXES]
    unread = [path.name for path in beside if path.suffix.lower() in _UNREAD_SUFFIXES]
    if len(own) > 1:
        names = " and ".join(path.name for path in own)
        remarks.warnings.append(f"{row.place.file} has the labels of both {names}.")
    if own:
        rows = [each for path in own for each in label_file_rows(path, row, options, remarks)]
        return [each for each in rows if each.span_s or not each.path] or rows[:1]
    if options.unlabelled == "unknown":
        return []
    if unread and not options.unlabelled:
        remarks.problem(
            row.place,
            f"{some_of(unread)} may hold its labels, in a form that edgeuq does not read: save "
            "them as Audacity labels, .srt or .vtt, or give --unlabelled negative if it has none",
        )
        return [replace(row, path=None)]
    remarks.assume("Audio with no label file is negative", "--unlabelled unknown")
    return [row]


def name_unread(
    rows: Sequence[Row], read: Sequence[Path], options: TableOptions, remarks: Remarks
) -> None:
    """Warn of label files that lie beside the rows' recordings and are not among those `read`."""
    audio = sorted({row.path for row in rows if row.path})
    index, used = _by_stem(audio, anywhere=False), {path.resolve() for path in read}
    unread = [
        path.name
        for folder in dict.fromkeys(path.parent for path in audio)
        for path in sorted(folder.glob("[!.]*.*"))
        if path.suffix.lower() in LABEL_FILE_SUFFIXES + _UNREAD_SUFFIXES
        and _audio_of(path, index, anywhere=False)
        and path.resolve() not in used
        and (path.suffix.lower() in _UNREAD_SUFFIXES or is_label_file(path, options))
    ]
    if unread:
        remarks.warnings.append(
            f"{len(unread)} file(s) beside the recordings may hold labels, and were not read: "
            f"{some_of(unread, 10)}. An Audacity, .srt or .vtt file is read if you give its "
            "folder, or write its name in place of a label."
        )
