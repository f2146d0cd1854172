"""The benchmark's figures as JSON, Markdown and a chart.

scripts/tables runs this module, to make the tables of docs/speed.md from the committed results.
"""

import json
import re
from collections.abc import Callable, Iterable, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from speed.contenders import DROPOUT, FIFTEEN, FIVE, OURS, SOFTMAX

Figures = dict[str, Any]

FORMAT_VERSION = 1
RUNTIMES = {"onnx": "onnxruntime", "tflite": "LiteRT"}
_RESULTS = Path(__file__).parents[1] / "results"
_IN_THE_EXPERIMENT = {FIVE: "Softmax ensemble of 5", FIFTEEN: "Softmax ensemble of 15"}
_COLUMNS = {
    "median_ms": ("Median, ms", ".2f"),
    "p99_ms": ("99th percentile, ms", ".2f"),
    "times_ours": ("Times ours", ".2f"),
    "cpu_ms_a_second": ("CPU ms a second of audio", ".2f"),
    "peak_mb": ("Peak MB", ".1f"),
    "above_bare_mb": ("Above the bare runtime", ".1f"),
    "file_kb": ("File, KB", ",.0f"),
    "parameters": ("Parameters", ","),
    "first_result_ms": ("First result, ms", ".0f"),
}
_PRODUCT = {
    "silero_cpu_ms": ("silero-vad's model alone, CPU ms for a second of audio", ".2f"),
    "ten_vad_cpu_ms": ("ten-vad, the same", ".2f"),
    "million_multiply_adds": ("Multiply-adds for a second, millions", ".1f"),
    "limit_ms": ("The limit: those at this processor's float matmul rate, ms", ".2f"),
    "onnx_float_over_int8": ("A hop in float over one in int8, on onnxruntime", ".2f"),
    "tflite_float_over_int8": ("A hop in float over one in int8, on LiteRT", ".2f"),
    "bare_mb": ("Bare onnxruntime, peak MB", ".1f"),
    "times_bare": ("`monitor` over the bare runtime", ".2f"),
    "core_library_kb": ("The C core as a stripped library, KB", ".0f"),
    "core_file_kb": ("Its `decision.bin`, KB", ".0f"),
    "core_model_kb": (
        "Memory that the model adds there, with its own copy of that file, KB",
        ".0f",
    ),
    "core_in_place_kb": ("The same, with the file read in place, KB", ".0f"),
    "wasm_added_mb": ("Memory that the npm package and the model add to Node, MB", ".1f"),
    "one_hour_mb": ("Peak MB for one hour", ".1f"),
    "ten_hours_mb": ("Peak MB for ten hours", ".1f"),
    "screen_ms": ("`screen` on one 10 s file, start to exit, ms", ".0f"),
    "times_imports": ("`screen` over importing numpy and onnxruntime", ".2f"),
    "all_cores_gain": ("`screen` on a folder: all cores over one", ".2f"),
    "live_share": ("A live microphone with its capture process, share of a core", ".1%"),
    "live_over_file": ("A live microphone over a file, CPU", ".1f"),
    "live_mb": ("A live microphone with its capture process, peak MB", ".1f"),
    "live_summed_mb": ("The same, with shared libraries counted in both processes", ".1f"),
}
# Each monitor's prefix, and its keys for time and for the whole process's memory.
_MONITORS = {
    "Python, onnxruntime": ("", "monitor_cpu_ms", "monitor_mb"),
    "Python, LiteRT": ("litert_", "monitor_cpu_ms", "monitor_mb"),
    "C core": ("core_", "cpu_ms", "peak_mb"),
    "WebAssembly, in Node": ("wasm_", "cpu_ms", "process_mb"),
}


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "".join(f"| {' | '.join(row)} |\n" for row in (header, ["---"] * len(header), *rows))


def _cell(value: float | None, style: str) -> str:
    return "-" if value is None else f"{value:{style}}"


def _find(figures: Figures, **keys: str) -> Figures:
    return next((row for row in figures["rows"] if keys.items() <= row.items()), {})


def product_table(figures: Figures) -> str:
    models = figures["product"]
    rows = (
        [title, *(_cell(own.get(key), style) for own in models.values())]
        for key, (title, style) in _PRODUCT.items()
        if any(key in own for own in models.values())
    )
    return _table(["The whole product", *models], rows)


def monitor_table(figures: Figures) -> str:
    rows = (
        [
            f"{model}: {name}",
            f"{own[prefix + cpu]:.2f}",
            *(_cell(own.get(f"{prefix}times_{peer}"), ".3f") for peer in ("silero", "ten_vad")),
            _cell(own[prefix + memory] or None, ".1f"),
        ]
        for model, own in figures["product"].items()
        for name, (prefix, cpu, memory) in _MONITORS.items()
        if prefix + cpu in own
    )
    titles = ("CPU ms a second of audio", "Over silero-vad", "Over ten-vad", "Whole process, MB")
    return _table(["Monitor", *titles], rows)


def core_table(figures: Figures) -> str:
    rows = (
        [
            f"{row['model']}: {row['method']}",
            f"{row['median_ms']:.3f}",
            f"{row['times_ours']:.2f}",
            f"{row['memory_kb']:,.0f}",
        ]
        for row in figures["core"]
    )
    return _table(["A hop in the C core", "Median, ms", "Times ours", "Graph's memory, KB"], rows)


def ratio_table(figures: Figures) -> str:
    rows = []
    for row in figures["rows"]:
        if row["method"] == OURS:
            keys = {key: row[key] for key in ("model", "runtime", "precision", "form")}
            softmax, *rivals = (
                _find(figures, method=method, **keys).get("times_ours")
                for method in (SOFTMAX, FIVE, FIFTEEN, DROPOUT)
            )
            name = ", ".join(RUNTIMES.get(value, value) for value in keys.values())
            extra = _cell(softmax and 1 / softmax - 1, ".0%")
            rows.append(
                [name, f"{row['median_ms']:.2f}", extra, *(_cell(r, ".1f") for r in rivals)]
            )
    faster = ("Times faster than 5", "Than 15", "Than MC dropout")
    return _table(["Ours", "Median, ms", "Cost of uncertainty", *faster], rows)


def cost_table(rows: Iterable[Figures]) -> str:
    lines = (
        [
            f"{row['method']}{'*' * row['generated']}, {row['precision']}, {row['form']}",
            *(f"{row[key]:{style}}" for key, (_, style) in _COLUMNS.items()),
        ]
        for row in rows
    )
    return _table(["", *(title for title, _ in _COLUMNS.values())], lines)


def accuracy_table(figures: Figures) -> str:
    scores = json.loads((_RESULTS / "methods.json").read_bytes())["rows"]
    keys = ("auroc", "brier", "ece", "unfamiliar_auroc")
    costs = [key for key in _COLUMNS if key != "times_ours"]
    rows = []
    for method in (OURS, SOFTMAX, DROPOUT, FIVE, FIFTEEN):
        own = scores[_IN_THE_EXPERIMENT.get(method, method)]
        row = _find(figures, method=method, model="lung", runtime="onnx", precision="int8")
        cells = [f"{row[key]:{_COLUMNS[key][1]}}" for key in costs]
        rows.append([method, *cells, *(f"{own[key]['value']:.3f}" for key in keys)])
    titles = [_COLUMNS[key][0] for key in costs]
    return _table(["", *titles, "AUROC", "Brier", "ECE", "Unfamiliar AUROC"], rows)


def markdown(figures: Figures) -> str:
    parts = ["# Latency and memory\n", f"{figures['machine']}. One thread, synthetic audio.\n"]
    if figures["notes"]:
        parts.append("".join(f"- {note}\n" for note in figures["notes"]))
    if figures["product"]:
        parts += [monitor_table(figures), product_table(figures)]
    if figures["core"]:
        parts.append(core_table(figures))
    if figures["rows"]:
        parts += ["![Latency and memory of each row](speed.png)\n"] * figures["chart"]
        parts += [ratio_table(figures), "A star marks a graph generated with random weights.\n"]
    for model, runtime in dict.fromkeys((row["model"], row["runtime"]) for row in figures["rows"]):
        rows = [r for r in figures["rows"] if (r["model"], r["runtime"]) == (model, runtime)]
        parts += [f"## {model} on {RUNTIMES[runtime]}\n", cost_table(rows)]
    return "\n".join(parts)


def write_report(figures: Figures, folder: Path) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    windows = [row for row in figures["rows"] if row["form"] == "window"]
    figures = {"format_version": FORMAT_VERSION, **figures}
    figures["chart"] = bool(windows and find_spec("matplotlib"))
    if figures["chart"]:
        from speed.chart import draw_chart

        draw_chart(windows, RUNTIMES, folder / "speed.png")
    elif windows:
        figures["notes"] = [*figures["notes"], "There is no chart, which needs matplotlib."]
    (folder / "speed.json").write_text(json.dumps(figures, indent=1) + "\n")
    (folder / "speed.md").write_text(markdown(figures), "utf-8")
    return folder / "speed.md"


def with_tables(page: str) -> str:
    figures = json.loads((_RESULTS / "speed.json").read_bytes())
    tables: dict[str, Callable[[Figures], str]] = {
        "monitors": monitor_table,
        "product": product_table,
        "core": core_table,
    }
    return re.sub(
        r"(<!-- speed: (\w+) -->\n).*?(<!-- end -->)",
        lambda found: f"{found[1]}\n{tables[found[2]](figures)}\n{found[3]}",
        page,
        flags=re.DOTALL,
    )


if __name__ == "__main__":
    manual = _RESULTS.parents[1] / "docs/speed.md"
    manual.write_text(with_tables(manual.read_text("utf-8")), "utf-8")
