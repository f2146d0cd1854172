"""A bundle with its graph running: the steps that files, streams and evaluation all share."""

from collections.abc import Iterable

import numpy as np

from edgeuq.audio import Samples
from edgeuq.backend import INPUT_NAME, OnnxBackend
from edgeuq.bundle import Bundle
from edgeuq.decision import decide
from edgeuq.evidence import Evidence, read_window, weigh
from edgeuq.pooling import Tally
from edgeuq.result import ModelInfo, Reason, Result
from edgeuq.windows import Window, Windower


class Screener:
    def __init__(self, bundle: Bundle) -> None:
        self.bundle = bundle
        self.spec = spec = bundle.spec
        self.info = ModelInfo(
            spec.name, bundle.hash, spec.sensor, spec.population, spec.validated, spec.certified
        )
        self.backend = OnnxBackend(bundle.graph)

    def weigh(self, window: Window) -> Evidence:
        return weigh(read_window(window, self.backend), self.spec, self.bundle.familiarity)

    def decide(
        self, tally: Tally, span_s: tuple[float, float], fault: Reason | None = None
    ) -> Result:
        return decide(tally, self.spec, self.info, span_s, fault)

    def screen(self, blocks: Iterable[Samples], sample_rate: int) -> Result:
        windower = Windower(self.spec.framing, sample_rate)
        tally = Tally(self.spec, map(self.weigh, windower.windows(blocks)))
        return self.decide(tally, (0.0, windower.duration_s))

    def self_test(self) -> list[str]:
        """The outputs that this machine computes differently from the one that exported."""
        expected = self.bundle.self_test
        outputs = self.backend.run(expected[INPUT_NAME])._asdict()
        return [
            name
            for name, tolerance in self.spec.self_test_tolerances.items()
            if not np.abs(outputs[name] - expected[name]).max() <= tolerance
        ]
