"""The charts of how a model counts in a room. Each draws on a figure, and gives its caption."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from edgeuq_training.plots.style import BLUE, GREEN, GREY, RED
from edgeuq_training.reports.blocks import Report


def recall_against_noise(figure: Figure, report: Report) -> str:
    found, judged = figure.subplots(1, 2, sharex=True, sharey=True)
    figures = report["beside_noise"]
    found.axhline(figures["quiet_recall"], linestyle="--", color=GREY, linewidth=1, label="quiet")
    styles = zip((BLUE, RED, GREEN), ("o-", "s-", "^-"), strict=True)
    for (name, points), (colour, style) in zip(figures["noises"].items(), styles, strict=True):
        snrs_db = [point["snr_db"] for point in points]
        found.plot(snrs_db, [point["recall"] for point in points], style, color=colour, label=name)
        judged.plot(snrs_db, [point["judged"] for point in points], style, color=colour)
    found.set(title="Coughs found, with the noise gate off", ylim=(-0.03, 1.03))
    judged.set(title="Time judged, with it on")
    found.yaxis.set_major_formatter(PercentFormatter(1))
    found.legend(loc="lower right")
    figure.supxlabel("Signal-to-noise ratio (dB)", fontsize=9)
    return "Recall against signal-to-noise ratio, and how much time is judged at each ratio."


def hourly_agreement(figure: Figure, report: Report) -> str:
    scatter, differences = figure.subplots(1, 2)
    agreement = report["nights"]["agreement"]
    truth, rates = np.array(agreement["pairs"]).T
    top = 1.05 * max(truth.max(), rates.max())
    scatter.plot([0, top], [0, top], "--", color=GREY, linewidth=1)
    scatter.plot(truth, rates, "o", color=BLUE)
    scatter.set(xlabel="Coughs in the hour", ylabel="Counted per judged hour")
    scatter.set(title=f"Concordance {agreement['concordance']:.3f}")
    differences.plot((truth + rates) / 2, rates - truth, "o", color=BLUE)
    differences.axhline(agreement["bias"], color=RED, linewidth=1)
    for limit in ("lower_limit", "upper_limit"):
        differences.axhline(agreement[limit], linestyle="--", color=RED, linewidth=1)
    differences.set(xlabel="Mean of the two", ylabel="Counted less true", title="Bland-Altman")
    return "Each point is one simulated hour. The red lines are the bias and its 95% limits."
