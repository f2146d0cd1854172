"""One guided take or sound check, gathered as its audio comes."""

import numpy as np

from edgeuq import Model, SoundCheck, Stream
from edgeuq.audio.read import Samples
from edgeuq.bundle.spec import Spec
from edgeuq.screening.levels import band_edges
from edgeuq.screening.monitor.items import Chunk, Gap
from edgeuq.screening.rules import BREATH_BLOCK_S

SOUND_CHECK_S = 30
SOUND_CHECK = "Lie where you sleep, and cough five times or so, as you usually do."
BREATHING = f"A breathing rate needs about three breaths, so this may go on for {BREATH_BLOCK_S} s."


def counts_breaths(spec: Spec) -> bool:
    return spec.on_chest and bool(band_edges(spec.framing)[0])


class Recording:
    """With `for_breathing`, a take that is usable but has no breathing rate yet goes on longer.

    It looks for a rate only once on the way, since each look is a chance of a wrong one.
    """

    def __init__(self, model: Model, seconds: float, for_breathing: bool = False) -> None:
        self._model, self._for_breathing = model, for_breathing
        self._first: tuple[Stream, int] | None = None  # before it went on, and its blocks then
        self.audio: list[Samples] = []
        self.left_s, self._more_s, self.rate = seconds, BREATH_BLOCK_S - seconds, 0

    @property
    def extended(self) -> bool:
        return self._first is not None

    def add(self, item: Chunk | Gap, rate: int) -> None:
        if isinstance(item, Chunk):
            samples = item.samples
        elif self.audio:
            # Silence keeps the two sides of a gap apart, where a splice could click like a crackle.
            shape = int(min(item.seconds, self.left_s) * rate) + 1, self.audio[0].shape[1]
            samples = np.zeros(shape, np.float32)
        else:
            return
        self.audio.append(samples)
        self.left_s, self.rate = self.left_s - len(samples) / rate, rate
        if self.left_s <= 0 and self._for_breathing and not self._first:
            result = (stream := self._screened()).summary()
            if result.sign is not None and not result.breaths_per_minute:
                self._first, self.left_s = (stream, len(self.audio)), self.left_s + self._more_s

    def finish(self, check: SoundCheck | None = None) -> Stream:
        """Return the take. Going on for a rate never spoils it, or loses a finding that it had."""
        stream = self._screened(check)
        if self._first:
            first, whole = self._first[0].summary(), stream.summary()
            heard = [name for name, said in (first.verdicts or {}).items() if said == "present"]
            if whole.sign is None or any((whole.verdicts or {})[n] != "present" for n in heard):
                stream, self.audio = self._first[0], self.audio[: self._first[1]]
        return stream

    def _screened(self, check: SoundCheck | None = None) -> Stream:
        stream = self._model.stream(self.rate, sound_check=check)
        stream.push(np.concatenate(self.audio))
        stream.flush()
        return stream
