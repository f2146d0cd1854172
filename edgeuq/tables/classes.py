"""From the labels that a table uses to a task: the negative class, findings and combinations."""

import difflib
import re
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
_NEGATIVES = (
    *("normal", "healthy", "negative", "neg", "control", "clear", "none", "no", "false", "0", "-"),
    *("absent", "other", "background", "noise", "silence", "quiet"),
)
_DENIAL = re.compile(r"(no|non|not)[\W_]")
_JOINER = re.compile(r"\s*[+&,;/]\s*| and ")
_BACKGROUND = "other"


def infer_task(rows: Sequence[Row], options: TableOptions, remarks: Remarks) -> Task:
    counts = Counter(row.label for row in rows if row.label)
    if len(counts) > MAX_CLASSES:
        raise DataError(
            f"there are {len(counts)} different labels ({some_of(list(counts))}), and the limit "
            f"is {MAX_CLASSES}: is --label-column right?"
        )
    timed = any(row.span_s for row in rows)
    negative = _negative(counts, timed, options, remarks) if counts else _BACKGROUND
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


def _negative(counts: Counter[str], timed: bool, options: TableOptions, remarks: Remarks) -> str:
    if named := name_of(options.negative):
        if named not in counts and not timed:
            raise DataError(f"--negative {named}: the labels are {some_of(sorted(counts), 20)}")
        return named
    usual = [name for name in _NEGATIVES if name in counts] + list(filter(_DENIAL.match, counts))
    if usual:
        negative, why = usual[0], ""
        if len(usual) > 1:
            remarks.warnings.append(
                f"{usual[1]!r} counts as a finding, since {usual[0]!r} is there."
            )
    elif timed:
        negative, why = _BACKGROUND, ", the time that has no label"
    else:
        negative, why = min(counts, key=lambda name: (-counts[name], name)), ", the commonest"
        if len(counts) > 1:
            remarks.warnings.append(
                f"No label looks like a negative class, so {negative!r} will be reported as "
                "nothing found. Confirm or change that with --negative."
            )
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
