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
        f"{report['not_scored']}. Intervals resample whole patients,\n"
        "so one around 0% or 100% has no width: that shows a small sample, not certainty.",
        table(["Figure", "Value", "95% interval"], figures),
        "What each true class was given, as a label or a reason for refusing:",
        _outcomes(report["outcomes"]),
        *_sets(report["prediction_sets"]),
        *_retakes(report["retakes"]),
        *_robustness(report["quality"], report["same_answer"]),
        *_foreign(report["foreign"]),
        *_other_device(report["other_device"]),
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


def _cell(estimate: Mapping[str, float] | None, style: str = ".0%") -> str:
    return "{} ({})".format(*_estimate(estimate, style)) if estimate else "-"


def _sets(classes: Mapping[str, Any]) -> list[str]:
    rows = [
        [name, _cell(row["coverage"]), _cell(row["size"], ".1f")] for name, row in classes.items()
    ]
    return ["Prediction sets:", table(["Truth", "Set holds it", "Classes in the set"], rows)]


def _retakes(classes: Mapping[str, Any]) -> list[str]:
    rows = [
        [
            name,
            f"{row['series']} / {row['patients']}",
            _cell(row["accepted_at_once"]),
            _cell(row["takes"], ".1f"),
            _cell(row["referred"]),
            _cell(row["error_among_accepted"]),
        ]
        for name, row in classes.items()
    ]
    return [
        "Up to three takes. Recordings of one patient, site and label stand in for retakes,\n"
        "and each starts one series. An error is about normal or not, among the accepted:",
        table(
            ["Truth", "Series / patients", "Accepted at once", "Takes", "Referred", "Error"], rows
        ),
    ]


def _robustness(quality: Mapping[str, Any], same: Mapping[str, Any]) -> list[str]:
    rows = [
        ["Poor against good, by `quality`: AUROC", *_estimate(quality["auroc"], ".3f")],
        ["Poor ones refused as `poor_quality`", *_estimate(quality["poor_flagged"], ".1%")],
        ["Poor ones accepted", *_estimate(quality["poor_accepted"], ".1%")],
        ["Good ones refused as `poor_quality`", *_estimate(quality["good_flagged"], ".1%")],
    ]
    return [
        f"Quality, on {quality['poor']} poor and {quality['good']} good recordings of this split "
        "and of\nthe validation and calibration patients:",
        table(["Figure", "Value", "95% interval"], rows),
        "The same decision and label after saving a recording again (in 16 bits, or as MP3):",
        table(
            ["Saved", "Same", "95% interval"], [[k, *_estimate(v, ".1%")] for k, v in same.items()]
        ),
    ]


def _other_device(figures: Mapping[str, Any] | None) -> list[str]:
    if not figures:
        return ["Another stethoscope was not measured: the data folder has no icbhi."]
    rows = [
        [
            f"{when} `adapt`",
            f"{row['recordings']} / {row['patients']}",
            _cell(row["auroc"], ".3f"),
            _cell(row["unfamiliar"]),
            _cell(row["any_fault"]),
        ]
        for when in ("before", "after")
        if (row := figures[when])
    ]
    return [
        "ICBHI 2017's stethoscopes (Rocha et al., Physiol. Meas. 40(3), 2019), normal or not.\n"
        "Each device is adapted on up to 20 recordings of half its patients and measured on the\n"
        "others, both ways round. These figures cannot be compared with published ICBHI scores:",
        table(["When", "Recordings / patients", "AUROC", "Unfamiliar", "Any fault"], rows),
        "After `adapt`, {accepted_after} were accepted, {wrong_after} of them wrongly "
        "({missed_after} abnormal called normal).\nOf {foreign_trials} trials of the other "
        "sound above, {foreign_accepted} were accepted. "
        "Adaptations refused: {refused_adaptations}.".format(**figures),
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
