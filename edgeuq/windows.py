"""Audio at any rate, in chunks of any size, to overlapping windows at the model's rate."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
import soxr

from edgeuq.audio import Samples, check_rate
from edgeuq.framing import Framing

_FULL_SCALE = 0.98  # 8-bit and mu-law audio top out just short of 1
# Half a step of 16-bit audio. A phone can deliver real breathing near -80 dBFS.
_SILENT_RMS = 10 ** (-96 / 20)


@dataclass(frozen=True)
class Window:
    first_frame: int  # counted in strides from the start of the audio
    samples: Samples
    clipped_share: float
    silent_share: float


class Windower:
    """Holds at most a window and a hop of audio.

    The resampler is fed one stride at a time, whatever the caller's chunks were. That is what
    makes the windows the same, bit for bit, however the audio was cut.
    """

    def __init__(self, framing: Framing, sample_rate: int) -> None:
        self._framing = framing
        self._rate = check_rate(sample_rate)
        self._resampler = soxr.ResampleStream(self._rate, framing.sample_rate, 1)
        self._waiting = np.zeros(0, np.float32)  # at the source's rate, less than a stride
        self._waiting_clipped = np.zeros(0, bool)
        self._strides_fed = 0
        self._frames_pushed = 0
        self._audio = np.zeros(0, np.float32)  # at the model's rate, from stride `_origin` on
        self._clipped: list[float] = []  # a share for each stride from `_origin` on
        self._origin = 0
        self._next_start = 0

    @property
    def duration_s(self) -> float:
        return self._frames_pushed / self._rate

    def push(self, samples: Samples) -> Iterator[Window]:
        """Take (frames, channels). The caller must exhaust the iterator."""
        self._frames_pushed += len(samples)
        mono = np.concatenate([self._waiting, _mix(samples)])
        # Resampling and mixing round off flat tops, so clipping is counted before them.
        clipped = np.concatenate([self._waiting_clipped, (abs(samples) >= _FULL_SCALE).any(axis=1)])
        start = 0
        while (end := start + self._next_stride_length()) <= len(mono):
            self._feed(mono[start:end], clipped[start:end], last=False)
            start = end
            yield from self._full_windows()
        self._waiting, self._waiting_clipped = mono[start:].copy(), clipped[start:].copy()

    def flush(self) -> Iterator[Window]:
        """End the audio. A last window is set against the end, so that the end is heard too."""
        self._feed(self._waiting, self._waiting_clipped, last=True)
        yield from self._full_windows()
        spare = (len(self._audio) - self._framing.window_samples) // self._framing.stride_samples
        if spare > 0:
            yield self._window_at(self._origin + spare)

    def windows(self, blocks: Iterable[Samples]) -> Iterator[Window]:
        """All the windows of a whole recording."""
        for block in blocks:
            yield from self.push(block)
        yield from self.flush()

    def _next_stride_length(self) -> int:
        step = self._framing.stride_samples * self._rate
        rate = self._framing.sample_rate
        return (self._strides_fed + 1) * step // rate - self._strides_fed * step // rate

    def _feed(self, mono: Samples, clipped: np.ndarray, last: bool) -> None:
        self._strides_fed += 1
        self._clipped.append(np.count_nonzero(clipped) / max(1, len(clipped)))
        self._audio = np.concatenate([self._audio, self._resampler.resample_chunk(mono, last=last)])

    def _full_windows(self) -> Iterator[Window]:
        stride, size = self._framing.stride_samples, self._framing.window_samples
        while (done := self._next_start - self._origin) * stride + size <= len(self._audio):
            self._audio, self._clipped = self._audio[done * stride :], self._clipped[done:]
            self._origin = self._next_start
            self._next_start += self._framing.hop_frames
            yield self._window_at(self._origin)

    def _window_at(self, first_frame: int) -> Window:
        stride, size = self._framing.stride_samples, self._framing.window_samples
        offset = first_frame - self._origin
        samples = self._audio[offset * stride : offset * stride + size]
        return Window(
            first_frame,
            samples,
            clipped_share=float(np.mean(self._clipped[offset : offset + size // stride])),
            silent_share=float(np.mean(samples.reshape(-1, stride).std(axis=1) < _SILENT_RMS)),
        )


def _mix(samples: Samples) -> Samples:
    """Channel by channel, because numpy's own sum may round differently for another shape."""
    total = samples[:, 0].copy()
    for channel in range(1, samples.shape[1]):
        total += samples[:, channel]
    return total / np.float32(samples.shape[1])
