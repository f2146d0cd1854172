"""From the labels that a table uses to a task: the negative class, findings and combinations."""

import difflib
import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Remarks, some_of
from edgeuq.tables.rows import Row
from edgeuq.tables.values import name_of

MAX_CLASSES = 32
UNDECIDED = "?"  # stands for the negative class until the user names it; no label can be this
_NEGATIVES = (
    *("normal", "healthy", "negative", "neg", "control", "clear", "none", "no", "n", "false"),
    *("0", "-", "absent"),
)
_POSITIVES = ("yes", "y", "true")
# Among several diagnoses, "other" is one more. These are negative only beside events or one class.
_BACKGROUNDS = ("other", "background", "noise", "silence", "quiet")
_DECIMAL = re.compile(r"\d+(?:[.,]0*)?")
_DENIAL = re.compile(r"(no|non|not)[\W_]")
_JOINER = re.compile(r"\s*[+&,;/]\s*| and ")
_BACKGROUND = "other"


def _meaning(label: str) -> str:
    """Drop what typing adds. A spreadsheet writes the label 1 as 1.0 if its column has a gap."""
    label = unicodedata.normalize("NFKC", label).rstrip(".") or label
    return re.split("[.,]", label)[0].lstrip("0") or "0" if _DECIMAL.fullmatch(label) else label


def one_spelling(rows: Sequence[Row], options: TableOptions, remarks: Remarks) -> list[Row]:
    """Use one name for labels that mean the same, such as "N" and "no", or 1 and 1.0."""
    counts, named = Counter(row.label for row in rows), _meaning(name_of(options.negative))
    firsts, renamed = dict[str, str](), {}
    for label in sorted(
        counts, key=lambda label: (_meaning(label) != named, -counts[label], label)
    ):
        meaning = _meaning(label)
        if meaning in _NEGATIVES and named in ("", *_NEGATIVES):
            meaning = _NEGATIVES[0]
        first = firsts.setdefault(_POSITIVES[0] if meaning in _POSITIVES else meaning, label)
        if first != label:
            renamed[label] = first
            remarks.assume(f"{label!r} means the same as {first!r}", "rename it if not")
    return [replace(row, label=renamed[row.label]) if row.label in renamed else row for row in rows]


def infer_task(rows: Sequence[Row], options: TableOptions, remarks: Remarks) -> Task:
    counts = Counter(row.label for row in rows if row.label)
    if len(counts) > MAX_CLASSES:
        raise DataError(
            f"there are {len(counts)} different labels ({some_of(list(counts))}), and the limit "
            f"is {MAX_CLASSES}: is --label-column right?"
        )
    timed = any(row.span_s for row in rows)
    has_unlabelled = timed or any(row.path and not row.label for row in rows)
    negative = _negative(counts, has_unlabelled, options, remarks) if counts else _BACKGROUND
    labels = sorted(set(counts) - {negative})
    if not labels:
        remarks.problem(None, f"every label is {negative!r}, and it takes two classes to train")
        labels = [f"not {negative}"]  # so that the rows are still checked and counted
    _warn_of_misspellings(counts, remarks)
    members = {label: _parts(label, labels) for label in labels}
    findings = tuple(label for label in labels if members[label] == (label,))
    for label in set(labels) - set(findings):
        if list(members.values()).count(members[label]) > 1:
            raise DataError(f"{label!r} and another label mean the same: write it one way")
        remarks.assume(f"{label!r} means {' and '.join(members[label])}", "rename it if not")
    ordered = {negative: (), **{name: members[name] for name in (*findings, *labels)}}
    task = Task(tuple(ordered), negative, findings, ordered)
    return replace(task, counted=timed and _counted(findings, options, remarks))


def _negative(
    counts: Counter[str], has_unlabelled: bool, options: TableOptions, remarks: Remarks
) -> str:
    """Choose the negative class.

    A wrong guess would report a finding as "nothing found", so only whole names count.
    """
    labels, by_meaning = some_of(sorted(counts), 20), {_meaning(name): name for name in counts}
    if named := name_of(options.negative):
        if _meaning(named) not in by_meaning and not has_unlabelled:
            raise DataError(f"--negative {named}: the labels are {labels}")
        return by_meaning.get(_meaning(named), named)
    names = _NEGATIVES + (_BACKGROUNDS if has_unlabelled or len(counts) <= 2 else ())
    usual = [by_meaning[name] for name in names if name in by_meaning]
    if len(counts) == 2:  # "no cough" beside "cough" and nothing else
        usual += [name for name in counts if re.sub("^no[ _-]", "", name) in set(counts) - {name}]
    if not (usual or has_unlabelled):
        remarks.problem(
            None,
            f"which label means that nothing was found? The labels are {labels}: name one with "
            "--negative NAME"
            if len(counts) > 1
            else f"every label is {labels!r}, and it takes two classes to train",
        )
        return UNDECIDED
    negative, why = (usual[0], "") if usual else (_BACKGROUND, ", the time that has no label")
    remarks.warnings += [
        f"{name!r} counts as a finding. If it means that nothing was found, give --negative."
        for name in counts
        if name != negative and (name in usual or _DENIAL.match(name))
    ]
    remarks.assume(f"The negative class is {negative!r}{why}", "--negative NAME")
    return negative


def _parts(label: str, labels: Sequence[str]) -> tuple[str, ...]:
    others = [name for name in labels if name != label]
    if label == "both" and len(others) == 2:
        return tuple(others)
    parts = sorted(set(_JOINER.split(label)))
    simple = all(part in others and part != "both" for part in parts)
    return tuple(parts) if len(parts) > 1 and simple else (label,)


def _counted(findings: Sequence[str], options: TableOptions, remarks: Remarks) -> bool:
    if options.events:
        return options.events == "counted"
    coughs = all("cough" in name for name in findings)
    what = (
        "Each stretch is one event, to be counted" if coughs else "Events last, and are not counted"
    )
    remarks.assume(what, "--events counted|lasting")
    return coughs


def _warn_of_misspellings(counts: Counter[str], remarks: Remarks) -> None:
    for label in counts:
        commoner = [name for name in counts if counts[name] > 3 * counts[label]]
        for meant in difflib.get_close_matches(label, commoner, n=1, cutoff=0.85):
            remarks.warnings.append(f"{label!r} is a class of its own. Is it a slip for {meant!r}?")
