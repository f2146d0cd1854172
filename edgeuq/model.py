"""The Python API."""

import os

from numpy.typing import ArrayLike

from edgeuq.audio import in_blocks, open_audio
from edgeuq.bundle import locate, read_bundle
from edgeuq.errors import AudioError
from edgeuq.result import ModelInfo, Result
from edgeuq.screener import Screener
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

    def screen(
        self, audio: str | os.PathLike[str] | ArrayLike, sample_rate: int | None = None
    ) -> Result:
        """One answer for a file, or for (frames,) or (frames, channels) with their rate.

        Audio that is silent, clipped or too short gives a refusal. Audio that cannot be read,
        or is not finite, raises AudioError.
        """
        if isinstance(audio, str | os.PathLike):
            if sample_rate is not None:
                raise AudioError("a file has its own sample rate: leave sample_rate out")
            with open_audio(audio) as (file_rate, blocks):
                return self._screener.screen(blocks, file_rate)
        if sample_rate is None:
            raise AudioError("samples need their rate: screen(samples, sample_rate=...)")
        return self._screener.screen(in_blocks(audio), sample_rate)

    def stream(self, sample_rate: int) -> Stream:
        """Start screening live audio."""
        return Stream(self._screener, sample_rate)

    def takes(self) -> Takes:
        """Start a series of up to three takes of one place on one chest."""
        return Takes(self._screener.spec)


def load(model: str | os.PathLike[str] = "lung") -> Model:
    """Load a packaged model by name, or a bundle by path. Raises BundleError."""
    return Model(load_screener(model))


def load_screener(model: str | os.PathLike[str]) -> Screener:
    return Screener(read_bundle(locate(model)))
