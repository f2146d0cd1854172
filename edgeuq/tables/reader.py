"""A label table, read whole: its recordings, what was assumed, and every problem."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Dataset
from edgeuq.errors import DataError
from edgeuq.tables import label_files
from edgeuq.tables.classes import UNDECIDED, infer_task, one_spelling
from edgeuq.tables.locating import Locator
from edgeuq.tables.options import TableOptions
from edgeuq.tables.recordings import Entry, entry_of, overlaps, two_labels
from edgeuq.tables.remarks import Remarks, some_of
from edgeuq.tables.rows import NoHeaderError, Row, table_rows


@dataclass(frozen=True)
class Table:
    """A table's recordings are those that have no problem of their own."""

    name: str
    task: Task | None
    entries: list[Entry]
    copies: dict[str, str]  # a file that is the same audio as a recording, to that one's id
    patients_known: bool
    remarks: Remarks

    def manifest(self) -> Dataset:
        """Return the data set, or raise DataError with all the problems if there are any."""
        if self.remarks.problems or not self.task:
            raise DataError.listing(self.name, list(map(str, self.remarks.problems)))
        recordings = tuple(entry.recording for entry in self.entries)
        return Dataset(self.task, recordings, self.patients_known)


def read_table(
    paths: Sequence[Path],
    options: TableOptions,
    task: Task | None = None,
    known: Sequence[Path] = (),
) -> Table:
    """Read tables, label files, or folders of those with their audio.

    With a `task`, the labels must be its classes. A name may also be that of a `known` file.
    Raises DataError only where there are no rows to speak of.
    """
    remarks, name = Remarks(), some_of(list(map(str, paths)))
    rows = [row for path in paths for row in _rows(path, known, options, remarks)]
    if not rows and not remarks.problems:
        raise DataError(f"{name} has a header and no rows")
    if task:
        rows = list(_within_task(rows, task, remarks))
    else:
        rows = one_spelling(rows, options, remarks)
        task = infer_task(rows, options, remarks)
    patients_known = any(row.patient for row in rows)
    entries = list(_entries(rows, task, patients_known, options, remarks))
    entries, copies = _distinct(entries, task, remarks)
    _check_patients(entries, remarks)
    remarks.problems.sort(key=lambda p: (not p.place, p.place and (p.place.source, p.place.row)))
    if options.skip_bad_rows:
        entries = _skip(entries, remarks)
    return Table(
        name, None if task.negative == UNDECIDED else task, entries, copies, patients_known, remarks
    )


def _rows(path: Path, known: Sequence[Path], options: TableOptions, remarks: Remarks) -> list[Row]:
    if path.is_dir():
        rows = list(label_files.folder_rows(path, options, remarks))
    else:
        locator = Locator(Path(options.audio_dir) if options.audio_dir else path.parent, known)
        try:
            listed = table_rows(path, locator, options, remarks)
        except NoHeaderError as error:
            if not label_files.is_label_file(path, options):
                hint = " Audacity labels need tabs between the start, the end and the label."
                raise DataError(f"{error}{hint if path.suffix == '.txt' else ''}") from None
            listed = label_files.rows_beside(path, options, remarks)
        rows = [row for given in listed for row in _opened(given, path.parent, options, remarks)]
        named = [_label_file(row, path.parent) for row in listed if row.label_file]
        label_files.name_unread(listed, [path, *named], options, remarks)
        for written, found in list(locator.loosely.items())[:1]:
            what = f"{len(locator.loosely)} name(s) were matched loosely, as {written} to {found}"
            remarks.assume(what, "--audio-dir FOLDER")
    if options.labels_of == "recording":
        return _as_recordings(rows)
    return rows


def _opened(row: Row, folder: Path, options: TableOptions, remarks: Remarks) -> list[Row]:
    if not row.label_file:
        return [row]
    return label_files.label_file_rows(_label_file(row, folder), row, options, remarks)


def _label_file(row: Row, folder: Path) -> Path:
    return folder / row.label_file.replace("\\", "/")


def _as_recordings(rows: Sequence[Row]) -> list[Row]:
    return [replace(row, span_s=None) for row in rows]


def _within_task(rows: Sequence[Row], task: Task, remarks: Remarks) -> Iterator[Row]:
    names = {name.casefold(): name for name in task.classes} | {"": ""}
    for row in rows:
        if row.label not in names:
            cause = f"the label {row.label!r} is not one of {', '.join(task.classes)}"
            remarks.problem(row.place, cause)
        yield replace(
            row, label=names.get(row.label, ""), path=row.path if row.label in names else None
        )


def _entries(
    rows: Sequence[Row], task: Task, patients_known: bool, options: TableOptions, remarks: Remarks
) -> Iterator[Entry]:
    fill = _unlabelled_is_negative(rows, task, options, remarks)
    spoiled = {row.place.file for row in rows if not row.path}
    by_file = defaultdict(list)
    for row in rows:
        if row.path:
            by_file[row.path.resolve()].append(row)
    taken: set[str] = set()
    for path, own in by_file.items():
        entry, problems = entry_of(path, own, task, fill)
        remarks.problems += problems
        # Without one of its stretches, a recording would teach that stretch as negative.
        if not entry or any(row.place.file in spoiled for row in own):
            continue
        remarks.warnings += overlaps(own, task)
        recording = entry.recording
        if patients_known and not recording.patient:
            remarks.problem(entry.place, "no patient, although other rows have one")
            continue
        name = str(path) if recording.id in taken else recording.id
        taken.add(name)
        patient = recording.patient or recording.audio_sha256[:16]
        yield entry._replace(recording=replace(recording, id=name, patient=patient))


def _unlabelled_is_negative(
    rows: Sequence[Row], task: Task, options: TableOptions, remarks: Remarks
) -> bool:
    timed = [row for row in rows if row.span_s]
    if options.labels_of == "stretch" and not timed:
        raise DataError("--labels-of stretch needs times: see --start-column and --end-column")
    if not options.labels_of:
        whole = ", or of a whole recording where it has no times" if len(timed) < len(rows) else ""
        what = f"a stretch{whole}" if timed else "a whole recording"
        remarks.assume(f"A label is of {what}", "--labels-of recording|stretch")
    if options.unlabelled or not timed:
        return options.unlabelled == "negative"
    negative = not any(row.label == task.negative for row in timed)
    what = (
        f"is {task.negative!r}" if negative else f"is unknown, as {task.negative!r} is marked too"
    )
    remarks.assume(f"Unlabelled time {what}", "--unlabelled negative|unknown")
    return negative


def _distinct(
    entries: Sequence[Entry], task: Task, remarks: Remarks
) -> tuple[list[Entry], dict[str, str]]:
    firsts: dict[str, Entry] = {}
    copies, disputed = {}, set()
    for entry in entries:
        own = entry.recording
        first = firsts.setdefault(own.audio_sha256, entry)
        other = first.recording
        if other.labels != own.labels:
            names = (task.class_of(other.labels), task.class_of(own.labels))
            remarks.problem(entry.place, two_labels(first.place, *names))
            disputed.add(own.audio_sha256)
        elif other.split and own.split and other.split != own.split:
            cause = f"the same audio as {first.place}, in two splits: {other.split} and {own.split}"
            remarks.problem(entry.place, cause)
        elif first is not entry:
            copies[own.id] = other.id
    if copies:
        pairs = some_of([f"{copy} = {original}" for copy, original in copies.items()], 3)
        remarks.warnings.append(
            f"{len(copies)} file(s) repeat another's audio, and count once: {pairs}."
        )
    return [entry for key, entry in firsts.items() if key not in disputed], copies


def _check_patients(entries: Sequence[Entry], remarks: Remarks) -> None:
    firsts: dict[str, Entry] = {}
    for entry in entries:
        own = entry.recording
        first = firsts.setdefault(own.patient, entry) if own.split else entry
        if first.recording.split != own.split:
            splits = f"{first.recording.split} ({first.place}) and {own.split}"
            remarks.problem(entry.place, f"patient {own.patient} is in two splits: {splits}")
    patients = {entry.recording.patient for entry in entries}
    bare = Counter(name.lstrip("0") for name in patients if name.isdigit())
    if alike := sorted(name for name in patients if name.isdigit() and bare[name.lstrip("0")] > 1):
        remarks.warnings.append(
            f"The patient ids {some_of(alike)} differ only in leading zeros, and count as "
            "different people. If a spreadsheet dropped the zeros, put them back."
        )


def _skip(entries: Sequence[Entry], remarks: Remarks) -> list[Entry]:
    skipped = [problem for problem in remarks.problems if problem.place]
    remarks.problems[:] = [problem for problem in remarks.problems if not problem.place]
    remarks.warnings += [f"Left out: {problem}." for problem in skipped]
    places = {problem.place for problem in skipped}
    return [entry for entry in entries if entry.place not in places]
