"""Conformance vectors: inputs for a kit, with the answers that Python gives."""

import io
import math
import wave
from collections.abc import Sequence

import numpy as np

from edgeuq import Model, Result
from edgeuq.audio.read import Samples
from edgeuq.screening.gates import RawWindow
from edgeuq.screening.pooling import Tally
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import summarise

FORMAT_VERSION = 1
_EXACT, _OF_AUDIO = 0.000001, 0.05  # int8 kernels and resamplers differ a little

Sound = tuple[str, Samples]  # with its name
Recorded = Sequence[Sound | float]  # a number is a gap, in seconds


def _pcm(samples: Samples) -> np.ndarray:
    return (samples * 32768).round().clip(-32768, 32767).astype("<i2")


def answers(screener: Screener, rate: int, takes: Sequence[Recorded]) -> list[Result]:
    """After each take."""
    model = Model(screener)
    series, results = model.takes(), []
    for parts in takes:
        stream = model.stream(rate)
        for part in parts:
            if isinstance(part, tuple):
                stream.push(_pcm(part[1]))
            else:
                stream.gap(part)
        results.append(series.add(stream))
    return results


class Vectors:
    def __init__(self, screener: Screener) -> None:
        self.screener = screener
        self._lines = [f"version {FORMAT_VERSION}"]
        self._outputs = bytearray()
        self._sounds: dict[str, bytes] = {}

    def add_audio(self, name: str, rate: int, takes: Sequence[Recorded]) -> None:
        self._say("\ncase", name, rate)
        for parts, result in zip(takes, answers(self.screener, rate, takes), strict=True):
            for part in parts:
                if isinstance(part, tuple):
                    self._say("audio", self._store(*part, rate))
                else:
                    self._say("gap", part)
            self._expect(result, _OF_AUDIO)

    def add_outputs(self, name: str, takes: Sequence[Sequence[RawWindow]]) -> None:
        screener, spec, done = self.screener, self.screener.spec, []
        framing = spec.framing
        self._say("\ncase", name, framing.sample_rate)
        for readings in takes:
            end = 0
            for reading in readings:
                # All but alpha, which the graph has already made into scores and uncertainty.
                values = b"".join(a.astype("<f4").tobytes() for a in (reading.outputs or [])[1:])
                shares = (reading.clipped_share, reading.silent_share)
                place = (len(self._outputs) // 4, len(values) // 4)
                self._say("window", reading.first_frame, *shares, *place)
                self._outputs += values
                end = reading.first_frame * framing.stride_samples + framing.window_samples
            tally = Tally(spec, map(screener.gates(), readings))
            done.append(summarise(tally, spec, (0.0, end / framing.sample_rate)))
            self._expect(screener.decide(*done), _EXACT)

    def files(self) -> dict[str, bytes]:
        script = "\n".join([*self._lines, ""]).encode()
        return {"cases.txt": script, "outputs.f32": bytes(self._outputs), **self._sounds}

    def _store(self, name: str, samples: Samples, rate: int) -> str:
        content = io.BytesIO()
        with wave.open(content, "wb") as file:
            file.setparams((1, 2, rate, 0, "NONE", ""))
            file.writeframes(_pcm(samples).tobytes())
        self._sounds[f"{name}-{rate}.wav"] = content.getvalue()
        return f"{name}-{rate}.wav"

    def _expect(self, result: Result, tolerance: float) -> None:
        task = self.screener.spec.task
        numbers = [(result.findings or {}).get(name) for name in task.findings]
        if tolerance == _EXACT:
            events = result.events if result.label else ()
            numbers += [result.judged_s, result.confidence, result.unfamiliarity]
            numbers += [result.aleatoric, result.epistemic, result.quality]
            numbers += [len(events), sum(event.start_s + event.end_s for event in events)]
            numbers += [(result.probabilities or {}).get(name) for name in task.classes]
        label = task.classes.index(result.label) if result.label else -1
        shown = (f"{math.nan if number is None else number:.9g}" for number in numbers)
        self._say("expect", result.decision, label, result.reason or "-", tolerance, *shown)

    def _say(self, *words: object) -> None:
        self._lines.append(" ".join(map(str, words)))
