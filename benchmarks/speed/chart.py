"""The benchmark's chart."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure

_MEASURES = {
    "median_ms": "Median ms for a window",
    "above_bare_mb": "Peak MB above the bare runtime",
}
_COLOURS = {
    ("onnx", "int8"): "#1f5fa8",
    ("onnx", "float"): "#9dc1e6",
    ("tflite", "int8"): "#c2571a",
    ("tflite", "float"): "#f0bd96",
}


def draw_chart(rows: Sequence[Mapping[str, Any]], runtimes: Mapping[str, str], path: Path) -> None:
    models, methods = (list(dict.fromkeys(row[key] for row in rows)) for key in ("model", "method"))
    figure = Figure(figsize=(10, 3.6 * len(models)), layout="constrained")
    grid = figure.subplots(len(models), len(_MEASURES), squeeze=False, sharey="row")
    for model, panels in zip(models, grid, strict=True):
        for panel, (key, title) in zip(panels, _MEASURES.items(), strict=True):
            for place, (kind, colour) in enumerate(_COLOURS.items()):
                own = [
                    r for r in rows if (r["model"], r["runtime"], r["precision"]) == (model, *kind)
                ]
                if own:
                    heights = [methods.index(r["method"]) + 0.2 * (place - 1.5) for r in own]
                    label = f"{runtimes[kind[0]]}, {kind[1]}"
                    bars = panel.barh(
                        heights, [r[key] for r in own], 0.2, color=colour, label=label
                    )
                    panel.bar_label(bars, fmt="%.1f", padding=2, fontsize=7)
            panel.set_title(f"{model}: {title}".replace("$", r"\$"), loc="left", fontsize=10)
            panel.spines[["top", "right"]].set_visible(False)
        panels[0].set_yticks(range(len(methods)), methods)
        panels[0].invert_yaxis()
    grid[0, 0].legend(frameon=False, fontsize=8)
    figure.savefig(path, dpi=110)
