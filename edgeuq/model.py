"""The Python API."""

import os
from collections.abc import Mapping

from edgeuq.audio.read import Audio
from edgeuq.examination import Examination, examine
from edgeuq.result import ModelInfo, Result
from edgeuq.screening.screener import Screener, load_screener
from edgeuq.stream import Stream
from edgeuq.takes import Takes


class Model:
    """A loaded bundle. Get one from `edgeuq.load`. Threads may share it."""

    def __init__(self, screener: Screener) -> None:
        self._screener = screener

    @property
    def info(self) -> ModelInfo:
        return self._screener.info

    @property
    def classes(self) -> tuple[str, ...]:
        return self._screener.spec.task.classes

    def screen(self, audio: Audio, sample_rate: int | None = None) -> Result:
        """One answer for a file, or for (frames,) or (frames, channels) with their rate.

        Audio that is silent, clipped or too short gives a refusal. Audio that cannot be read,
        or is not finite, raises AudioError.
        """
        return self._screener.decide(self._screener.listen(audio, sample_rate))

    def stream(self, sample_rate: int) -> Stream:
        """Start screening live audio."""
        return Stream(self._screener, sample_rate)

    def takes(self) -> Takes:
        """Start a series of up to three takes of one place on one chest."""
        return Takes(self._screener)

    def examine(self, sites: Mapping[str, Result]) -> Examination:
        """One answer for a chest from each site's result: normal only if every site is."""
        return examine(sites, self._screener.spec)


def load(model: str | os.PathLike[str] = "lung", backend: str | None = None) -> Model:
    """Load a packaged model by name, or a bundle by path. Raises BundleError.

    `backend` is "onnx" or "tflite". By default it is ONNX, unless only TFLite is installed.
    """
    return Model(load_screener(model, backend))
