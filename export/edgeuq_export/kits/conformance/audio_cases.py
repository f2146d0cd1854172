"""The vectors that are synthetic sound."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import product

import numpy as np

from edgeuq.audio import synth
from edgeuq.bundle.spec import Scaling
from edgeuq.bundle.store import Bundle
from edgeuq.inference.backend import INPUT_NAME
from edgeuq.screening.screener import Screener
from edgeuq_export.kits.conformance.expected import as_text
from edgeuq_export.kits.conformance.vectors import (
    Check,
    Outage,
    Recorded,
    Script,
    Sound,
    Vectors,
    examination_script,
    monitor_script,
    takes_script,
)

_RATE, _OTHER_RATES = 16000, (4000, 8000, 44100, 48000)
_LOGIT_MARGIN = 0.05
_GATE_MARGIN = 0.02
_DRAWS = 24  # A finding's events nearly always have some frame near a threshold.


def add_audio_cases(vectors: Vectors, screener: Screener) -> None:
    """Add the cases of audio.

    A case near a threshold is left out, since onnxruntime and the core might fairly differ. Of
    several with one name and rate, only the first that is not near one is kept.
    """
    sides = [_shifted(screener, side) for side in (-1, 1)]
    added = set[tuple[str, int]]()
    for name, rate, script in _cases(screener.bundle):
        if (name, rate) in added:
            continue
        low, high = (
            [
                as_text(step.answer, numbers=False)
                for step in script(side)
                if isinstance(step, Check)
            ]
            for side in sides
        )
        if low == high:
            vectors.add(name, rate, script(screener))
            added.add((name, rate))


def _shifted(screener: Screener, side: int) -> Screener:
    def moved(scaling: Scaling) -> Scaling:
        return replace(
            scaling, intercepts=tuple(i + side * _LOGIT_MARGIN for i in scaling.intercepts)
        )

    spec, factor = screener.spec, 1 + side * _GATE_MARGIN
    limits, fitted = spec.thresholds, spec.calibration
    spec = replace(
        spec,
        calibration=replace(fitted, scores=moved(fitted.scores), frames=moved(fitted.frames)),
        least_periodicity=spec.least_periodicity * factor,
        thresholds=replace(
            limits, unfamiliarity=limits.unfamiliarity * factor, poor=min(1, limits.poor * factor)
        ),
    )
    return Screener(replace(screener.bundle, spec=spec), screener.backend_name)


def _cases(bundle: Bundle) -> Iterator[tuple[str, int, Callable[[Screener], Script]]]:
    spec, own_rate = bundle.spec, bundle.spec.framing.sample_rate
    seconds = max(7.0, spec.min_judged_s + 2, spec.take_s)
    sounds = cache(partial(_sounds, seconds))

    def parts(rate: int, *names: str | float) -> Recorded:
        return [sounds(rate)[name] if isinstance(name, str) else name for name in names]

    cases = {
        **{(name, _RATE): [parts(_RATE, name)] for name in sounds(_RATE) if name != "brief"},
        # It may be mostly padding, in which the graph would hear soxr's rounding errors.
        ("brief", own_rate): [parts(own_rate, "brief")],
        **{(n, rate): [parts(rate, n)] for n in ("breathing", "wheeze") for rate in _OTHER_RATES},
        ("gap", _RATE): [parts(_RATE, "breathing", 0.37, "brief", 1.5, "wheeze")],
        ("retake", _RATE): [parts(_RATE, "loud"), parts(_RATE, "wheeze")],
        ("no-usable-sound", _RATE): [parts(_RATE, name) for name in ("silence", "loud", "silence")],
    }
    for (name, rate), takes in cases.items():
        yield name, rate, partial(takes_script, rate=rate, takes=takes)
    for kind, seed in product(("wheeze", "crackles"), range(_DRAWS)):
        chest = synth.chest(
            seconds, own_rate, seed, wheeze=kind == "wheeze", crackles=kind != "wheeze"
        )
        drawn = Sound.of(f"drawn-{kind}", own_rate, 4 * chest)
        sites: dict[str, list[Recorded]] = {
            "left": [parts(own_rate, "silence")],
            'dos "à" gauche': [[drawn]],
        }
        yield (
            f"examination-{kind}",
            own_rate,
            partial(examination_script, rate=own_rate, sites=sites),
        )
    nights = {
        "monitor-faults": [
            *parts(_RATE, "silence", "hiss", "loud", 0.5, 0.25, "noise", Outage(2), Outage(3)),
            *parts(8000, "breathing"),
        ],
        **{
            f"monitor-{name}": parts(_RATE, "breathing", name, "breathing", 1.0, name)
            for name in ("wheeze", "crackles", "bursts")
        },
    }
    # The self-test's sound was chosen to hold this model's findings.
    samples = np.tile(bundle.self_test[INPUT_NAME], 3)
    nights["monitor-findings"] = [Sound.of("findings", own_rate, samples), 0.5] * 2
    for name, night in nights.items():
        yield name, _RATE, partial(monitor_script, rate=_RATE, parts=night)


def _sounds(seconds: float, rate: int) -> dict[str, Sound]:
    count, rng = round(seconds * rate), np.random.default_rng(0)
    floor = rng.normal(0, 0.0002, count)
    since_s = np.arange(count) / rate % 2.5 - 1
    bursts = np.convolve(rng.normal(0, 0.1, count), np.hanning(max(3, rate // 2000)), "same")
    sounds = {
        "breathing": 4 * synth.chest(seconds, rate, 0),
        "wheeze": 4 * synth.chest(seconds, rate, rate, wheeze=True),
        "crackles": 4 * synth.chest(seconds, rate, 0, crackles=True),
        "heart": 0.05 * synth.heartbeat(count, rate, rng) + floor,
        "doorbell": synth.doorbell(seconds, rate) + floor,
        "bursts": bursts * (since_s > 0) * np.exp(-abs(since_s) / 0.08) + floor,
        "noise": rng.normal(0, 0.2, count),
        "offset": 4 * synth.chest(seconds, rate, 1) + 0.3,
        "loud": 400 * synth.chest(seconds, rate, 0),
        "hiss": rng.normal(0, 1, count) / 32768,
        "silence": np.zeros(count),
        "brief": 4 * synth.chest(0.2, rate, 0),
    }
    return {name: Sound.of(name, rate, samples) for name, samples in sounds.items()}
