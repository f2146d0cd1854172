"""The vectors that are made-up graph outputs, which reach every rule whatever the model."""

from collections.abc import Sequence
from itertools import chain, islice, repeat
from typing import Any

import numpy as np

from edgeuq.bundle.spec import Scaling
from edgeuq.bundle.store import Bundle
from edgeuq.inference.backend import QUALITY, GraphOutputs
from edgeuq.numerics import Floats, logit
from edgeuq.screening.gates import RawWindow
from edgeuq.screening.screener import Screener
from edgeuq_export.kits.conformance.vectors import Vectors, outputs_script

Windows = Sequence[dict[str, Any]]

_RANDOM_CASES = 40
_CLEAR, _SURE = 0.001, 0.999


def add_output_cases(vectors: Vectors, screener: Screener) -> None:
    bundle, rng = screener.bundle, np.random.default_rng(0)
    spec = bundle.spec
    count, each = spec.take_windows + 2, np.eye(len(spec.task.findings))
    first = spec.sources[0]
    doubt = (first.absent[0] + first.present[0]) / 2

    def take(**window: Any) -> list[dict[str, Any]]:
        return [window] * count

    clear, unsure = take(), take(chances=each[0] * doubt)
    sign = [*clear * 3, {"chances": each[0] * 0.55, "frames": 0.3}, *clear * 3]
    spoiled = {
        "silent": take(silent=1.0),
        "clipped": take(clipped=0.5),
        "unfamiliar": take(strange=30.0),
        **{name: take(fault=name) for name in QUALITY},
    }
    cases: dict[str, list[Windows]] = {
        "clear": [clear],
        **{f"finding-{i}": [take(chances=row * _SURE)] for i, row in enumerate(each)},
        "all-findings": [take(chances=_SURE - 0.001 * np.arange(len(each)))],
        "empty": [[]],
        "one-window": [clear[:1]],
        "unsure": [unsure],
        **{name: [windows] for name, windows in spoiled.items()},
        "spoiled-then-clear": [spoiled["clipped"], clear],
        "half-poor-then-clear": [[{"fault": "poor"}, {}] * 16 + [{}] * 40],
        "a-sign-rules-out-clear": [sign, clear, clear],
        "a-finding-stays": [take(chances=each[0] * _SURE), clear, clear],
        "unsure-three-times": [unsure] * 3,
        **{
            f"source-{i}": [take(source=i), take(source=i, chances=doubt)]
            for i in range(len(spec.sources))
        },
        "three-failures": [spoiled["silent"], unsure, spoiled["unfamiliar"]],
        **{
            f"random-{i}": [_random_take(len(each), rng) for _ in "123"]
            for i in range(_RANDOM_CASES)
        },
    }
    nearly = take(chances=each[0] * min(0.4, 1.1 * first.absent[0]))
    chests: dict[str, dict[str, list[Windows]]] = {
        **{name: {"": takes} for name, takes in cases.items()},
        "nearly-clear-sites": {"left": [clear], "right": [nearly], "back": [clear]},
        "sites-elsewhere": {"left": [take(source=-1)], "right": [clear]},
        "silent-sites": {"left": [spoiled["silent"]] * 3},
        "mixed-sites": {
            "left upper": [clear],
            "right upper": [spoiled["silent"]] * 3,
            'right "lower"': cases["three-failures"],
            "left lower": cases["finding-0"],
            "dos à gauche": cases[f"finding-{len(each) - 1}"],
        },
    }
    for name, chest in chests.items():
        sites = {
            site: [made_up(windows, bundle, rng) for windows in takes]
            for site, takes in chest.items()
        }
        vectors.add(name, spec.framing.sample_rate, outputs_script(screener, sites))


def _random_take(findings: int, rng: np.random.Generator) -> Windows:
    spoiling: list[dict[str, Any]] = [
        {"silent": 1.0},
        {"silent": 0.95},
        {"clipped": 0.05},
        {"clipped": 0.2},
        {"strange": rng.uniform(1, 3)},
        {"fault": rng.choice(QUALITY)},
    ]
    chances, share, source = rng.random(findings) ** 5, rng.random() ** 2, int(rng.integers(-1, 2))
    return [
        {"chances": chances ** rng.uniform(0.5, 2), "source": source * (rng.random() < 0.8)}
        | (spoiling[rng.integers(len(spoiling))] if rng.random() < share else {})
        for _ in range(rng.integers(1, 12))
    ]


def made_up(windows: Windows, bundle: Bundle, rng: np.random.Generator) -> list[RawWindow]:
    """Make windows a hop apart, each from its wanted chances, fault, clipping and so on."""
    hop = bundle.spec.framing.hop_frames
    return [
        RawWindow(
            index * hop,
            window.get("clipped", 0.0),
            window.get("silent", 0.0),
            None if window.get("silent") == 1 else _outputs(window, bundle, rng),
        )
        for index, window in enumerate(windows)
    ]


def _outputs(window: dict[str, Any], bundle: Bundle, rng: np.random.Generator) -> GraphOutputs:
    """Make the outputs that the bundle's calibration turns into about the wanted chances."""
    spec, known = bundle.spec, bundle.familiarity
    chances = np.maximum(window.get("chances", 0), np.full(len(spec.task.findings), _CLEAR))
    scores = _unscaled(logit(chances), spec.calibration.scores)
    peaks = scores if spec.task.counted else logit(np.minimum(chances, window.get("frames", 1)))
    dips = rng.exponential(1.5, (spec.framing.window_frames, len(chances)))
    spread = np.sqrt(known.variances[-1]) * window.get("strange", 0.3)
    features = rng.normal(known.centres[0], spread) * known.scale
    if len(spec.sources) > 1:  # A jagged spectrum is near no source, and so gets the last.
        region = spec.sources[window.get("source", 0)].region
        centre = np.array(spec.sources[0].region.centre if spec.sources[0].region else 0)
        far = centre + 2.5 * known.scale[: len(centre)] * (-1) ** np.arange(len(centre))
        features[: len(centre)] = region.centre if region else far
    # A graph may have fewer quality outputs than today's rules name, or more.
    quality = islice(chain(QUALITY, repeat("")), bundle.self_test["quality"].size)
    outputs = (
        np.ones(len(spec.task.classes)),
        known.head_variances * rng.uniform(1, 9, len(spec.task.classes)),
        _unscaled(peaks - dips, spec.calibration.frames),
        np.array([8.0 if name == window.get("fault") else -8.0 for name in quality]),
        features,
        scores,
        rng.random(2),
    )
    return GraphOutputs(*(values.astype(np.float32).astype(np.float64) for values in outputs))


def _unscaled(logits: Floats, scaling: Scaling) -> Floats:
    return (logits - scaling.intercepts) / scaling.slopes
