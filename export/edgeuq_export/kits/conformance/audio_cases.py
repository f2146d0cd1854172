"""The vectors that are synthetic sound."""

from dataclasses import replace

import numpy as np

from edgeuq.audio import synth
from edgeuq.screening.screener import Screener
from edgeuq_export.kits.conformance.vectors import Recorded, Vectors, answers

RATES = (8000, 16000, 48000)
_LOGIT_MARGIN = 0.15
_GATE_MARGIN = 0.04


def add_audio_cases(vectors: Vectors) -> None:
    """A case too near a threshold is left out, since another processor might fairly differ."""
    sides = [_shifted(vectors.screener, side) for side in (-1, 1)]
    for rate in RATES:
        for name, takes in _cases(vectors.screener.spec.min_judged_s + 2, rate).items():
            low, high = (
                [(r.label, r.reason) for r in answers(side, rate, takes)] for side in sides
            )
            if low == high:
                vectors.add_audio(name, rate, takes)


def _shifted(screener: Screener, side: int) -> Screener:
    spec, factor = screener.spec, 1 + side * _GATE_MARGIN
    segments, limits = spec.calibration.segments, spec.thresholds
    intercepts = tuple(value + side * _LOGIT_MARGIN for value in segments.intercepts)
    spec = replace(
        spec,
        calibration=replace(spec.calibration, segments=replace(segments, intercepts=intercepts)),
        thresholds=replace(
            limits, unfamiliarity=limits.unfamiliarity * factor, poor=min(1, limits.poor * factor)
        ),
    )
    return Screener(replace(screener.bundle, spec=spec), screener.backend_name)


def _cases(least_s: float, rate: int) -> dict[str, list[Recorded]]:
    seconds, rng = max(7.0, least_s), np.random.default_rng(0)
    count = round(seconds * rate)
    hiss = rng.normal(0, 0.0002, count)
    sounds = {
        "breathing": 4 * synth.chest(seconds, rate, 0),
        "wheeze": 4 * synth.chest(seconds, rate, 0, wheeze=True),
        "crackles": 4 * synth.chest(seconds, rate, 0, crackles=True),
        "heart": 0.05 * synth.heartbeat(count, rate, rng) + hiss,
        "doorbell": synth.doorbell(seconds, rate) + hiss,
        "loud": 400 * synth.chest(seconds, rate, 0),
        "silence": np.zeros(rate * 4),
        "brief": 4 * synth.chest(0.2, rate, 0),
    }
    named = {name: (name, samples.astype(np.float32)) for name, samples in sounds.items()}
    return {
        **{name: [[sound]] for name, sound in named.items()},
        "gap": [[named["breathing"], 0.37, named["brief"], 1.5, named["wheeze"]]],
        "retake": [[named["loud"]], [named["wheeze"]]],
        "referral": [[named["silence"]], [named["loud"]], [named["silence"]]],
    }
