"""The experiments' JSON as Markdown tables, which the manual holds between marks."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import stdev
from typing import Any

from edgeuq_training.reports.blocks import Blocks, Report, Table, cell
from edgeuq_training.reports.markdown import markdown

_COLUMNS = {
    "auroc": ("AUROC", ".3f"),
    "brier": ("Brier", ".3f"),
    "ece": ("ECE", ".3f"),
    "mce": ("MCE", ".3f"),
    "risk_area": ("Risk area", ".3f"),
    "event_score": ("Event Score", ".3f"),
    "window_auroc": ("Window AUROC", ".3f"),
    "window_ece": ("Window ECE", ".3f"),
    "unfamiliar_auroc": ("Unfamiliar AUROC", ".3f"),
    "accuracy": ("Accuracy", ".1%"),
    "balanced_accuracy": ("Balanced accuracy", ".1%"),
    "answered": ("Answered", ".0%"),
    "error": ("Error among those", ".0%"),
    "wrong": ("Wrong answers, of all", ".1%"),
    "recordings": ("Recordings", ","),
    "positive": ("Positive", ","),
    "training_cpu_s": ("Training, CPU s", ","),
    "parameters": ("Parameters", ","),
    "confidence_near": ("Confidence on the moons", ".2f"),
    "confidence_far": ("Confidence far away", ".2f"),
    "sure_far": ("Far points at 0.9 or more", ".0%"),
    "negative": ("Has a negative value", ".0%"),
    "reversed": ("Ranks backwards", ".0%"),
    "pretraining_crops": ("Crops, self-supervised", ","),
    "training_crops": ("Crops, labelled", ","),
}
_PAPERS = ("auroc", "window_auroc", "window_ece", "unfamiliar_auroc")
_MARKED = re.compile(r"(<!-- results: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def _value(value: Any, style: str) -> str:
    """Format a value, with the standard deviation over seeds where there are several."""
    if not isinstance(value, Mapping):
        return "-" if value is None else f"{value:{style}}"
    spread = f" ± {stdev(value['seeds']):{style}}" if len(value["seeds"]) > 1 else ""
    return f"{value['value']:{style}}{spread}"


def _table(title: str, rows: Report, *keys: str, show: Callable[[Any, str], str] = _value) -> Table:
    return Table(
        [title, *(_COLUMNS[key][0] for key in keys)],
        [[name, *(show(row[key], _COLUMNS[key][1]) for key in keys)] for name, row in rows.items()],
    )


def _flat(groups: Report) -> Report:
    return {f"{group}: {name}": row for group, rows in groups.items() for name, row in rows.items()}


def _students(results: Report) -> Blocks:
    keys = ("auroc", "brier", "risk_area", "event_score", "unfamiliar_auroc")
    return [
        _table("Model", results["rows"], *keys, "parameters", "training_cpu_s"),
        _table("Difference, with its 95% interval", results["differences"], *keys, show=cell),
    ]


def _methods(results: Report) -> Blocks:
    keys = ("auroc", "brier", "ece", "risk_area", "window_ece", "unfamiliar_auroc")
    variances = [
        [name, *(f"{row[part][kind]:.4f}" for kind in ("aleatoric", "epistemic") for part in row)]
        for name, row in results["variances"].items()
    ]
    header = ["Variance", "Aleatoric, chests", "Other sound", "Epistemic, chests", "Other sound"]
    return [
        _table("Method", results["rows"], *keys, "training_cpu_s"),
        Table(header, variances),
    ]


def _encoders(results: Report) -> Blocks:
    budget = ("parameters", "pretraining_crops", "training_crops", "training_cpu_s")
    return [
        _table("Encoder: heads", _flat(results["rows"]), *_PAPERS),
        _table("Budget", results["budgets"], *budget),
    ]


def _matrix(results: Report) -> Blocks:
    keys = ("balanced_accuracy", "accuracy", "brier", "ece", "mce")
    return [
        _table("Digits: classifier", results["digits"], "accuracy"),
        _table("Training patients: classifier", _flat(results["rows"]), *keys),
        _table("Equation 6, share of windows", results["equation_6"], "negative", "reversed"),
    ]


def _shift(results: Report) -> Blocks:
    def summary(row: Report) -> str:
        return " / ".join(
            f"{row[k]['value']:.0%}" if row[k] else "-" for k in ("answered", "error")
        )

    *_, together = shifts = results["rows"].values()
    rows = [
        [name, *map(summary, own.values())]
        for name, own in zip(results["rows"], shifts, strict=True)
    ]
    return [
        Table(["Answered / error among those", *together], rows),
        _table(
            "All together, with 95% intervals", together, "answered", "error", "wrong", show=cell
        ),
    ]


def _covid(results: Report) -> Blocks:
    return [
        _table("Source: method", _flat(results["rows"]), "auroc", "brier", show=cell),
        _table("Source", results["groups"], "recordings", "positive"),
    ]


_BLOCKS: dict[str, Callable[[Report], Blocks]] = {
    "students": _students,
    "methods": _methods,
    "ablation": lambda results: [_table("Model", results["rows"], *_PAPERS, "brier")],
    "shift": _shift,
    "covid": _covid,
    "encoders": _encoders,
    "matrix": _matrix,
    "maps": lambda results: [
        _table(
            "Method", results["rows"], "accuracy", "confidence_near", "confidence_far", "sure_far"
        )
    ],
}
EXPERIMENTS = tuple(_BLOCKS)


def tables_of(results: Report) -> str:
    return markdown(_BLOCKS[results["experiment"]](results))


def with_tables(page: str, folder: Path) -> str:
    """Return the page, with each marked stretch made again from `folder`'s JSON."""

    def fill(found: re.Match[str]) -> str:
        results = json.loads((folder / f"{found[2]}.json").read_bytes())
        return f"{found[1]}\n{tables_of(results)}\n{found[3]}"

    return _MARKED.sub(fill, page)
