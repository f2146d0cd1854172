"""What a report's sections are made of: sentences, tables, and the wording of a figure."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

Report = Mapping[str, Any]


class Table(NamedTuple):
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


Blocks = list[str | Table]


def wording(report: Report) -> dict[str, str]:
    """Say what to call the question of whether there is any finding, and its two sides."""
    negative, (finding, *others) = report["task"]["negative"], report["task"]["findings"]
    sides = ("normal", "abnormal") if negative == "normal" else ("negative", "positive")
    asked = negative if others or negative == "normal" else finding
    return {
        "question": f"{asked.capitalize()} or not",
        "negative": negative,
        "negatives": sides[0],
        "positives": sides[1],
    }


def cell(estimate: Mapping[str, float] | None, style: str = ".0%") -> str:
    return "{} ({})".format(*with_interval(estimate, style)) if estimate else "-"


def with_interval(estimate: Mapping[str, float] | None, style: str) -> list[str]:
    if estimate is None:
        return ["undefined", ""]
    return [
        f"{estimate['value']:{style}}",
        f"{estimate['low']:{style}} to {estimate['high']:{style}}",
    ]
