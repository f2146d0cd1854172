"""One piece of training sound, with what each of its frames should say."""

from dataclasses import dataclass

from edgeuq.audio.read import Samples
from edgeuq.numerics import Flags, Floats
from edgeuq_training.datasets.frame_labels import Marks


@dataclass
class Crop:
    samples: Samples
    rate: int
    times_s: Floats  # (frames,), the centre of each
    names: tuple[str, ...]  # of the findings
    findings: Marks  # (frames, findings)
    quality: Marks  # (frames, quality outputs)

    def span(self, start_s: float, end_s: float) -> tuple[slice, Flags]:
        """Find the samples and the frames of a stretch."""
        samples = slice(max(0, int(start_s * self.rate)), max(0, int(end_s * self.rate)))
        return samples, (self.times_s >= start_s) & (self.times_s < end_s)
