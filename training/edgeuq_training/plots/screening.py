"""One recording's picture: its spectrogram, findings and uncertainty over time, and Dirichlets."""

import itertools
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import FigureBase

from edgeuq import AudioError, Result
from edgeuq.audio.read import Samples, open_audio
from edgeuq.audio.windows import Windower
from edgeuq.bundle.spec import Spec
from edgeuq.cli.common import verdict
from edgeuq.privacy import private
from edgeuq.screening.gates import GatedWindow, RawWindow
from edgeuq.screening.screener import Screener
from edgeuq_training.plots.simplex import draw_density, three_outcomes
from edgeuq_training.plots.style import BLUE, GREEN, GREY, ORANGE, PINK, RED, new_figure

LONGEST_S = 120
_FFT_S = 0.064
_RANGE_DB = 70
_FINDING_COLOURS = (BLUE, RED, GREEN, PINK)


def plot_screening(screener: Screener, file: str, result: Result, path: Path) -> None:
    """Draw the first LONGEST_S seconds. Raises AudioError if they hold not one window."""
    spec = screener.spec
    samples, readings = _read_start(screener, file)
    evidence = list(map(screener.gates(), readings))
    with new_figure(11, 7.5) as figure:
        left, right = figure.subfigures(1, 2, width_ratios=[3, 1]).flat  # type: ignore[union-attr]
        rows = left.subplots(4, sharex=True, height_ratios=[3, 1.5, 1.2, 1.2])
        _spectrogram(rows[0], samples, spec)
        _findings(rows[0], rows[1], evidence, result, spec)
        _uncertainty(rows[2], rows[3], evidence, spec)
        _refusals(rows[1:], evidence, spec)
        cut = (
            f" (the first {LONGEST_S} s of {result.end_s:.0f})" if result.end_s > LONGEST_S else ""
        )
        rows[3].set(
            xlabel=f"Seconds{cut}",
            xlim=(0, min(result.end_s, len(samples) / spec.framing.sample_rate)),
        )
        _dirichlets(right, readings, evidence, spec)
        name = Path(file).name.encode(errors="replace").decode()
        note = "" if result.label else "\nNo answer was given: what is drawn is not a finding."
        figure.suptitle(textwrap.fill(f"{name}: {verdict(result)}", 110) + note, fontsize=12)
        figure.savefig(private(path), dpi=110)


def _read_start(screener: Screener, file: str) -> tuple[Samples, list[RawWindow]]:
    framing = screener.spec.framing
    most = int((LONGEST_S - framing.window_s) / framing.hop_s) + 1
    with open_audio(file) as (rate, blocks):
        windows = list(itertools.islice(Windower(framing, rate).windows(blocks), most))
    if not windows:
        raise AudioError(f"there is nothing to plot in under {framing.window_s:.1f} s")
    starts = [window.first_frame * framing.stride_samples for window in windows]
    samples = np.zeros(starts[-1] + framing.window_samples, np.float32)
    for start, window in zip(starts, windows, strict=True):
        samples[max(0, start) : start + framing.window_samples] = window.samples[max(0, -start) :]
    return samples, list(map(screener.reader().read, windows))


def _spectrogram(axes: Axes, samples: Samples, spec: Spec) -> None:
    rate = spec.framing.sample_rate
    size = round(_FFT_S * rate)
    pieces = np.lib.stride_tricks.sliding_window_view(samples - samples.mean(), size)[:: size // 4]
    level_db = 20 * np.log10(np.abs(np.fft.rfft(pieces * np.hanning(size))).T + 1e-9)
    top_db = max(-60.0, float(np.percentile(level_db, 99.9)))
    extent = (_FFT_S / 2, len(samples) / rate - _FFT_S / 2, 0, rate / 2)
    axes.imshow(
        level_db,
        "magma",
        aspect="auto",
        origin="lower",
        extent=extent,
        vmin=top_db - _RANGE_DB,
        vmax=top_db,
    )
    axes.set_ylabel("Hz")


def _findings(
    picture: Axes, axes: Axes, evidence: Sequence[GatedWindow], result: Result, spec: Spec
) -> None:
    framing, findings = spec.framing, spec.task.findings
    frames = range(-framing.pad_strides, evidence[-1].first_frame + framing.window_frames)
    chances = np.full((len(frames), len(findings)), np.nan)
    for item in evidence:
        if item.heard:
            chances[item.first_frame - frames.start :][: framing.window_frames] = item.heard.frames
    times_s = [framing.frame_centre_s(frame) for frame in frames]
    for index, (name, colour) in enumerate(zip(findings, itertools.cycle(_FINDING_COLOURS))):
        axes.plot(times_s, chances[:, index], color=colour, label=name)
        for event in result.events if result.label else ():
            if event.label == name:
                top = 0.98 - 0.05 * index
                picture.axvspan(event.start_s, event.end_s, top - 0.04, top, fc=colour, ec="white")
    axes.set(ylabel="Probability", ylim=(0, 1.02))


def _uncertainty(doubt: Axes, strange: Axes, evidence: Sequence[GatedWindow], spec: Spec) -> None:
    times_s = list(_centres_s(evidence, spec))

    def draw(axes: Axes, name: str, colour: str) -> None:
        values = [getattr(item.heard, name, np.nan) for item in evidence]
        axes.plot(times_s, values, ".-", color=colour, label=name)

    draw(doubt, "aleatoric", ORANGE)
    draw(doubt, "epistemic", GREEN)
    doubt.set(ylabel="Nats", ylim=(0, np.log(len(spec.task.classes))))
    draw(strange, "unfamiliarity", PINK)
    strange.axhline(spec.thresholds.unfamiliarity, linestyle="--", color=GREY, label="its gate")
    strange.set_ylabel("Spreads")
    strange.set_ylim(0, strange.get_ylim()[1] * 1.1)


def _refusals(rows: Iterable[Axes], evidence: Sequence[GatedWindow], spec: Spec) -> None:
    half_s = spec.framing.hop_s / 2
    refused_s = list(_centres_s([item for item in evidence if item.fault], spec))
    for row, axes in enumerate(rows):
        for index, centre_s in enumerate(refused_s):
            label = "window not judged" if row == index == 0 else None
            axes.axvspan(centre_s - half_s, centre_s + half_s, fc="0.88", zorder=0, label=label)
        axes.legend(loc="lower left", bbox_to_anchor=(0, 0.96), ncols=4, borderaxespad=0)


def _centres_s(evidence: Sequence[GatedWindow], spec: Spec) -> Iterable[float]:
    framing = spec.framing
    return (item.first_frame * framing.stride_s + framing.window_s / 2 for item in evidence)


def _dirichlets(
    figure: FigureBase, readings: Sequence[RawWindow], evidence: Sequence[GatedWindow], spec: Spec
) -> None:
    """Draw the Dirichlet of the window in which each finding is likeliest, a judged one if any."""
    heard = [
        (item.fault is None, item.heard.scores, reading.outputs.alpha, centre_s)
        for reading, item, centre_s in zip(
            readings, evidence, _centres_s(evidence, spec), strict=True
        )
        if item.heard and reading.outputs
    ]
    if not heard:
        return
    findings = spec.task.findings
    for index, axes in enumerate(figure.subplots(len(findings), squeeze=False)[:, 0]):
        _, _, alpha, centre_s = max(heard, key=lambda row: (row[0], row[1][index]))
        draw_density(axes, *three_outcomes(alpha, index, spec.task))
        axes.set_title(
            f"Dirichlet at {centre_s:.1f} s, where\n{findings[index]} is likeliest "
            f"(evidence {alpha.sum():.0f})"
        )
    shading = " Darker is\nlikelier, and + is the mean." if len(findings) > 1 else ""
    figure.supxlabel(f"Before calibration.{shading}", fontsize=9)
