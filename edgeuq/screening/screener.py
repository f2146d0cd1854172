"""A bundle with its graph running: the steps that files, streams and calibration all share."""

import math
import os
from copy import copy

import numpy as np

from edgeuq.audio.fingerprint import Fingerprint
from edgeuq.audio.packets import Loss
from edgeuq.audio.read import Audio, open_any
from edgeuq.audio.windows import Windower
from edgeuq.bundle.store import Bundle, graph_file, locate, read_bundle
from edgeuq.errors import EdgeUQError
from edgeuq.inference.backend import INPUT_NAME
from edgeuq.inference.runtimes import choose_backend, open_graph
from edgeuq.result import ModelInfo, Result, SoundCheck
from edgeuq.screening.decision import decide
from edgeuq.screening.gates import Gates, WindowRunner
from edgeuq.screening.kinds import gates_for, tally_of
from edgeuq.screening.pooling import Tally
from edgeuq.screening.summary import TakeSummary, summarise

# A tolerance is the largest difference that export saw, so a runtime with the same 8-bit kernels
# lands on it, give or take its floats' rounding.
_FLOAT_SLACK = 1.001
_OLDEST_YEARS = 130


class Screener:
    age_years: float | None = None
    cough_db: float | None = None  # from a sound check

    def __init__(self, bundle: Bundle, backend: str | None = None) -> None:
        self.bundle = bundle
        self.spec = spec = bundle.spec
        self.info = ModelInfo(
            name=spec.name,
            hash=bundle.hash,
            sensor=spec.sensor,
            population=spec.population,
            validated=spec.validated.holds,
            certified=spec.certified.holds,
        )
        self.backend_name = name = choose_backend(backend)
        self.backend = open_graph(bundle.graphs[graph_file(name, "stream")], name)

    def given(self, age_years: float | None, check: SoundCheck | None) -> "Screener":
        """Return a screener for one person, which shares this one's graph."""
        if age_years is not None and not 0 <= age_years <= _OLDEST_YEARS:
            raise EdgeUQError(f"an age must be from 0 to {_OLDEST_YEARS} years, not {age_years}")
        if check and check.cough_db is not None and not math.isfinite(check.cough_db):
            raise EdgeUQError(f"a sound check's level must be finite, not {check.cough_db}")
        own = copy(self)
        own.age_years = self.age_years if age_years is None else age_years
        own.cough_db = check.cough_db if check else self.cough_db
        return own

    def reader(self) -> WindowRunner:
        return WindowRunner(self.backend, self.spec.framing, self.spec.on_chest)

    def gates(self) -> Gates:
        return gates_for(self.spec, self.bundle.familiarity, self.cough_db)

    def tally(
        self,
        audio: Audio,
        sample_rate: int | None,
        gates: Gates,
        fingerprint: Fingerprint | None = None,
        losses: list[Loss] | None = None,
    ) -> tuple[Tally, float]:
        """Pool a whole recording, and return its length in seconds too."""
        tally, reader = tally_of(self.spec), self.reader()
        with open_any(audio, sample_rate, losses) as (rate, blocks):
            windower = Windower(self.spec.framing, rate)
            for window in windower.windows(blocks):
                tally.add(gates(reader.read(window)))
                if fingerprint:
                    fingerprint.add(window)
        return tally, windower.duration_s

    def listen(
        self,
        audio: Audio,
        sample_rate: int | None,
        fingerprint: Fingerprint | None = None,
        losses: list[Loss] | None = None,
    ) -> TakeSummary:
        gates = self.gates()
        tally, duration_s = self.tally(audio, sample_rate, gates, fingerprint, losses)
        return summarise(tally, self.spec, (0.0, duration_s), moved=gates.microphone_moved)

    def decide(self, *takes: TakeSummary) -> Result:
        return decide(takes, self.spec, self.info, self.age_years)

    def self_test(self) -> list[str]:
        """Name the outputs that this machine computes differently from the one that exported."""
        expected = self.bundle.self_test
        outputs = self.backend.run(expected[INPUT_NAME])._asdict()
        return [
            name
            for name, tolerance in self.spec.self_test_tolerances.items()
            if not np.abs(outputs[name] - expected[name]).max() <= tolerance * _FLOAT_SLACK
        ]


def load_screener(model: str | os.PathLike[str], backend: str | None = None) -> Screener:
    return Screener(read_bundle(locate(model)), backend)
