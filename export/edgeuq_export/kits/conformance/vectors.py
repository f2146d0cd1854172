"""Conformance vectors: scripts for a kit to follow, with the answers that Python gives."""

import io
import wave
from collections.abc import Generator, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from edgeuq import Result
from edgeuq.audio.read import Samples, as_samples
from edgeuq.examination import examine
from edgeuq.screening.gates import RawWindow
from edgeuq.screening.kinds import tally_of
from edgeuq.screening.monitor.engine import Listener
from edgeuq.screening.monitor.items import Chunk, Gap, Item, Opened
from edgeuq.screening.monitor.state import LISTENING, STATES
from edgeuq.screening.screener import Screener
from edgeuq.screening.session import Session
from edgeuq.screening.summary import TakeSummary, summarise
from edgeuq_export.kits.conformance import expected
from edgeuq_export.kits.model_file import OUTAGE, OUTPUTS

FORMAT_VERSION = 3
# From outputs, only the rounding of the last decimal may differ. From sound, a float's last bit can
# move a byte of the graph by a step, and the limit is twice the most that four models showed.
_OF_OUTPUTS, _OF_SOUND = 2e-9, 0.01


class Sound(NamedTuple):
    name: str
    rate: int
    pcm: np.ndarray

    @classmethod
    def of(cls, name: str, rate: int, samples: Samples) -> "Sound":
        return cls(name, rate, (samples * 32768).round().clip(-32768, 32767).astype("<i2"))


class Outage(float):
    """An outage is a gap in which the recorder is known to be dead."""


class Check(NamedTuple):
    verb: str
    tolerance: float
    answer: expected.Answer


Recorded = Sequence[Sound | float]  # a number is a gap, in seconds
Step = str | Sound | RawWindow | Check
Script = Iterator[Step]


def takes_script(
    screener: Screener, rate: int, takes: Sequence[Recorded]
) -> Generator[Step, None, Result]:
    done: list[TakeSummary] = []
    for parts in takes:
        session = Session(screener, rate)
        for part in parts:
            if isinstance(part, Sound):
                session.push(as_samples(part.pcm))
                yield part
            else:
                session.gap(part, rate)
                yield f"gap {part}"
        session.flush()
        done.append(session.as_take())
        yield Check("finish", _OF_SOUND, expected.of_result(screener.decide(*done), screener.spec))
    return screener.decide(*done)


def examination_script(
    screener: Screener, rate: int, sites: Mapping[str, Sequence[Recorded]]
) -> Script:
    spec, results = screener.spec, dict[str, Result]()
    for site, takes in sites.items():
        results[site] = yield from takes_script(screener, rate, takes)
        yield f"site {site}"
    yield Check("examine", 0, expected.of_examination(examine(results, spec), spec))


def outputs_script(
    screener: Screener, sites: Mapping[str, Sequence[Sequence[RawWindow]]]
) -> Script:
    """Script an examination.

    Each site has takes of windows. One site with no name is no examination.
    """
    spec, results = screener.spec, dict[str, Result]()
    framing = spec.framing
    for site, takes in sites.items():
        done: list[TakeSummary] = []
        for windows in takes:
            yield from windows
            ends = [
                w.first_frame * framing.stride_samples + framing.window_samples for w in windows
            ]
            span_s = (0.0, max(ends, default=0) / framing.sample_rate)
            done.append(summarise(tally_of(spec, map(screener.gates(), windows)), spec, span_s))
            results[site] = screener.decide(*done)
            yield Check("finish", _OF_OUTPUTS, expected.of_result(results[site], spec))
        if site:
            yield f"site {site}"
            yield Check("examine", 0, expected.of_examination(examine(results, spec), spec))


def monitor_script(screener: Screener, rate: int, parts: Recorded) -> Script:
    """Script a monitor.

    The recorder is opened again after an outage, and for a sound at another rate.
    """
    monitor, state, dead = Listener(screener), "listening", False

    def notices(lines: Iterable[dict[str, Any]]) -> Script:
        nonlocal state
        for line in lines:
            if line["type"] == "episode":
                yield Check("notice", _OF_SOUND, line)
            elif line["type"] == "status" and line["state"] in STATES and line["state"] != state:
                state = line["state"]
                if "source" in line:  # Python's line names the microphone, which the core cannot.
                    line = {"type": "status", "state": state, "reason": None}
                    line |= {"start_s": round(monitor.timeline.until_s, 3), "message": LISTENING}
                yield Check("notice", 0, line)

    yield "monitor"
    yield from notices(monitor.push(Opened("", rate)))
    for part in parts:
        item: Item
        if isinstance(part, Sound):
            if dead or part.rate != rate:
                rate, dead = part.rate, False
                yield f"resume {rate}"
                yield from notices(monitor.push(Opened("", rate)))
            item = Chunk(as_samples(part.pcm))
            yield part
        else:
            dead = isinstance(part, Outage)
            item = Gap(part, "outage", message=OUTAGE if dead else "")
            yield f"{'outage' if dead else 'gap'} {part}"
        yield from notices(monitor.push(item))
    *last, summary = monitor.finish()
    whole = monitor.whole()
    yield Check("finish", _OF_SOUND, expected.of_result(whole, screener.spec))
    yield from notices(last)
    yield Check("summary", _OF_SOUND, expected.of_summary(summary, whole, state, screener.spec))


class Vectors:
    """This gathers the files of a model's vectors folder."""

    def __init__(self) -> None:
        self._lines = [f"version {FORMAT_VERSION}"]
        self._outputs = bytearray()
        self._sounds: dict[str, bytes] = {}

    def add(self, name: str, rate: int, script: Iterable[Step]) -> None:
        self._lines += ["", f"case {name} {rate}", *map(self._line, script)]

    def files(self) -> dict[str, bytes]:
        script = "\n".join([*self._lines, ""]).encode()
        return {"cases.txt": script, "outputs.f32": bytes(self._outputs), **self._sounds}

    def _line(self, step: Step) -> str:
        if isinstance(step, Check):
            return f"{step.verb} {step.tolerance:.9f} {expected.as_text(step.answer)}"
        if isinstance(step, Sound):
            content = io.BytesIO()
            with wave.open(content, "wb") as file:
                file.setparams((1, 2, step.rate, 0, "NONE", ""))
                file.writeframes(step.pcm.tobytes())
            self._sounds[name := f"{step.name}-{step.rate}.wav"] = content.getvalue()
            return f"audio {name}"
        if isinstance(step, RawWindow):
            at = len(self._outputs) // 4
            for output in OUTPUTS if step.outputs else ():
                self._outputs += getattr(step.outputs, output).astype("<f4").tobytes()
            shares = f"{step.clipped_share} {step.silent_share}"
            return f"window {step.first_frame} {shares} {at} {len(self._outputs) // 4 - at}"
        return step
