"""The charts of an evaluation, drawn from its JSON alone."""

import io
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator, MaxNLocator, NullFormatter, PercentFormatter

from edgeuq_training.plots.style import BLUE, GREY, ORANGE, RED, new_figure
from edgeuq_training.reports.blocks import Report
from edgeuq_training.reports.room import NIGHTS, NOISE
from edgeuq_training.reports.room_charts import hourly_agreement, recall_against_noise

_MOST_DIAGRAMS = 3


class Chart(NamedTuple):
    caption: str
    svg: str


def charts(report: Report) -> dict[str, list[Chart]]:
    """Return the charts, by the title of the section that they belong to."""

    def chart(draw: Callable[[Figure, Report], str], *size_inches: float) -> Chart:
        with new_figure(*size_inches) as figure:
            caption, text = draw(figure, report), io.StringIO()
            figure.savefig(text, format="svg", metadata={"Date": None, "Creator": None})
        return Chart(caption, text.getvalue())

    classes = len(report["confusion"])
    return {
        NOISE: [chart(recall_against_noise, 8, 3.2)] if "beside_noise" in report else [],
        NIGHTS: [chart(hourly_agreement, 8, 3.4)]
        if report.get("nights", {}).get("agreement")
        else [],
        "Accuracy and calibration": [
            *([chart(_roc, 4.8, 4.6)] if report.get("roc") else []),
            chart(_reliability, 9 if classes > 2 else 4.5, 4.6),
            chart(_risk, 6, 3.2),
        ],
        "Answers": [chart(_confusion, 2.6 + 0.4 * classes, 1.8 + 0.4 * classes)],
        "Unfamiliar sound": [chart(_unfamiliarity, 7, 2.4)] if report.get("foreign") else [],
    }


def _roc(figure: Figure, report: Report) -> str:
    axes, figures, other = figure.subplots(), report["figures"], report.get("comparison") or {}
    curves = [("this model", report["roc"], figures["auroc"], BLUE)]
    if other.get("roc") and other["recordings"] == report["recordings"]:
        curves.append((other["name"], other["roc"], other["other"]["auroc"], ORANGE))
    axes.plot([0, 1], [0, 1], "--", color=GREY, linewidth=1)
    for name, curve, auroc, colour in curves:
        label = f"AUROC {auroc['value']:.3f}: {name}"
        axes.plot(curve["false_positive_rate"], curve["sensitivity"], color=colour, label=label)
    point = (1 - figures["specificity"]["value"], figures["sensitivity"]["value"])
    axes.plot(*point, "o", color=BLUE, label="at a probability of 0.5")
    axes.set(xlabel="1 - specificity", ylabel="Sensitivity", aspect="equal")
    axes.set(xlim=(-0.02, 1.02), ylim=(-0.02, 1.02))
    axes.legend(loc="lower right")
    return "The ROC curve for whether there is a finding, over all recordings, refused or not."


def _reliability(figure: Figure, report: Report) -> str:
    diagrams = dict(list(report["reliability"].items())[:_MOST_DIAGRAMS])
    grid = figure.subplots(
        2, len(diagrams), sharex=True, sharey="row", squeeze=False, height_ratios=[3, 2]
    )
    for (top, bottom), (name, bins) in zip(grid.T, diagrams.items(), strict=True):
        right, wrong, confidence = (np.array(bins[key]) for key in ("right", "wrong", "confidence"))
        filled, centres = right + wrong > 0, (np.arange(len(right)) + 0.5) / len(right)
        top.plot([0.5, 1], [0.5, 1], "--", color=GREY, linewidth=1)
        top.plot(confidence[filled], right[filled] / (right + wrong)[filled], "o-", color=BLUE)
        top.set(
            title=f"{name.capitalize()}: ECE {bins['ece']:.3f}", xlim=(0.49, 1.01), ylim=(0, 1.04)
        )
        bottom.bar(centres - 0.02, right, 0.04, color=BLUE, label="right")
        bottom.bar(centres + 0.02, wrong, 0.04, color=RED, label="wrong")
        bottom.set_xlabel("Confidence")
    grid[0, 0].set_ylabel("Share right")
    grid[1, 0].set_ylabel("Recordings")
    grid[1, 0].yaxis.set_major_locator(MaxNLocator(4, integer=True))
    grid[1, 0].legend(loc="upper left")
    return "Reliability. Points under the dashed line are overconfident."


def _risk(figure: Figure, report: Report) -> str:
    axes, curve, figures = figure.subplots(), report["risk_coverage"], report["figures"]
    axes.plot(curve["coverage"], curve["risk"], color=BLUE, label="most confident first")
    if error := figures["error_among_accepted"]:
        point = (figures["accepted"]["value"], error["value"])
        axes.plot(*point, "o", color=RED, label="the bundle's own gates and thresholds")
    axes.set(xlabel="Recordings answered", ylabel="Wrong among those", xlim=(0, 1))
    axes.set_ylim(0, max(0.05, axes.get_ylim()[1]) * 1.3)
    axes.xaxis.set_major_formatter(PercentFormatter(1))
    axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.legend(loc="upper left")
    return (
        "Risk against coverage, for whether there is a finding. The bundle can lie above the "
        "curve: it may accept a finding at a lower probability than it accepts that there is none."
    )


def _confusion(figure: Figure, report: Report) -> str:
    axes, names = figure.subplots(), list(report["confusion"])
    counts = np.array([list(row.values()) for row in report["confusion"].values()])
    shares = counts / counts.sum(axis=1, keepdims=True).clip(min=1)
    axes.pcolormesh(shares, cmap="Blues", vmin=0, vmax=1)
    for (row, column), count in np.ndenumerate(counts):
        colour = "white" if shares[row, column] > 0.55 else "black"
        axes.text(column + 0.5, row + 0.5, str(count), ha="center", va="center", color=colour)
    slanted: dict[str, Any] = {"rotation": 40, "ha": "right"} if sum(map(len, names)) > 30 else {}
    axes.set_xticks(np.arange(len(names)) + 0.5, names, **slanted)
    axes.set_yticks(np.arange(len(names)) + 0.5, names)
    axes.set(xlabel="Likeliest class", ylabel="True class", ylim=(len(names), 0))
    return "The confusion matrix before anything is refused, shaded by share of the true class."


def _unfamiliarity(figure: Figure, report: Report) -> str:
    sets = {name: row["unfamiliarity"] for name, row in report["foreign"].items() if name != "all"}
    sets = {name: q for name, q in {"chests": report["chest_unfamiliarity"], **sets}.items() if q}
    axes = figure.subplots()
    for row, (least, low, first, middle, third, high, most) in enumerate(sets.values()):
        colour = RED if row else BLUE
        for span, width in (((least, most), 1), ((low, high), 4), ((first, third), 11)):
            axes.plot(span, (row, row), color=colour, linewidth=width, solid_capstyle="butt")
        axes.plot(middle, row, "|", color="white", markersize=11)
    axes.axvline(report["unfamiliar_above"], linestyle="--", color=GREY, linewidth=1)
    axes.set_yticks(range(len(sets)), list(sets))
    axes.set(xscale="log", xlabel="Unfamiliarity", ylim=(len(sets) - 0.5, -0.5))
    axes.xaxis.set_major_locator(LogLocator(base=2))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.xaxis.set_minor_formatter(NullFormatter())
    return (
        "The range, the middle 90%, the middle half and the median. The dashed line is the gate on "
        "one window; a trained output for sound that is no chest is a second gate."
    )
