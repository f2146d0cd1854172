"""An evaluation as Markdown, which reads well in a terminal too."""

from collections.abc import Mapping, Sequence
from typing import Any

_FIGURES = {
    "auroc": ("Normal or not: AUROC", ".3f"),
    "brier": ("Normal or not: Brier score", ".3f"),
    "log_loss": ("Normal or not: log loss", ".3f"),
    "ece": ("Normal or not: ECE, ten bins", ".3f"),
    "auroc_lost_to_int8": ("AUROC lost to int8", ".4f"),
    "accepted": ("Accepted on one take", ".1%"),
    "accepted_of_normal": ("Accepted, of the normal", ".1%"),
    "accepted_of_abnormal": ("Accepted, of the abnormal", ".1%"),
    "error_among_accepted": ("Normal or not: error among the accepted", ".1%"),
    "abnormal_accepted_as_normal": ("Abnormal recordings accepted as normal", ".1%"),
}


def markdown_report(report: Mapping[str, Any]) -> str:
    figures = [
        [title, *_estimate(report["figures"][key], style)]
        for key, (title, style) in _FIGURES.items()
        if key in report["figures"]
    ]
    figures += [
        [f"{name.capitalize()} against the rest: AUROC", *_estimate(estimate, ".3f")]
        for name, estimate in report["finding_auroc"].items()
    ]
    parts = [
        f"The {report['split']} split, uncut, without poor-quality recordings: "
        f"{report['recordings']} recordings of {report['patients']} patients,\n"
        f"{report['abnormal']} of them abnormal. Too short or silent to score: "
        f"{report['not_scored']}. Intervals resample whole patients.",
        table(["Figure", "Value", "95% interval"], figures),
        "What each true class was given, as a label or a reason for refusing:",
        _outcomes(report["outcomes"]),
        *_foreign(report["foreign"]),
    ]
    return "\n\n".join(parts) + "\n"


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> str:
    cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    cells.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, row, widths))} |" for row in cells)


def _estimate(estimate: Mapping[str, float] | None, style: str) -> list[str]:
    if estimate is None:
        return ["undefined", ""]
    return [
        f"{estimate['value']:{style}}",
        f"{estimate['low']:{style}} to {estimate['high']:{style}}",
    ]


def _outcomes(outcomes: Mapping[str, Mapping[str, int]]) -> str:
    reasons = sorted({answer for row in outcomes.values() for answer in row} - set(outcomes))
    answers = [*outcomes, *reasons]
    rows = [[truth, *(row.get(answer, 0) for answer in answers)] for truth, row in outcomes.items()]
    return table(["Truth", *answers], rows)


def _foreign(sets: Mapping[str, Mapping[str, Any]]) -> list[str]:
    if not sets:
        return ["Unfamiliar sound was not measured: the data folder has no esc10, fsdd or coswara."]
    rows = [
        [
            name,
            row["clips"],
            row["silent_or_unreadable"],
            row["accepted"],
            *_estimate(row["auroc"], ".4f"),
        ]
        for name, row in sets.items()
    ]
    return [
        "Other sound against those recordings, by `unfamiliarity`:",
        table(["Set", "Clips", "Silent, left out", "Accepted", "AUROC", "95% interval"], rows),
    ]
