"""Audio at any rate, in chunks of any size, to overlapping windows at the model's rate."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import soxr

from edgeuq.audio.downmix import Mixer
from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples, check_rate

# An offset is taken off if it is this large, and this many times the deviation about it.
LEAST_OFFSET, OFFSET_DEVIATIONS = 1e-4, 2
FULL_SCALE = 0.98  # 8-bit and mu-law audio top out just short of 1
# Android's unprocessed source puts a quiet room near -100 dBFS, and the microphone's own noise
# is not far under that.
SILENT_RMS = 10 ** (-115 / 20)
# A dead input gives one value, or flickers among a few neighbouring ones. A stride is dead if it
# spans no more than four steps of 8-bit audio,
DEAD_SPAN = 1 / 32
# and takes no more than this many values,
DEAD_VALUES = 5
# or no more than this many and is white, as a converter's hiss is and a room is not.
HISS_VALUES = 9
# It is white if its steps have this many times its power. White noise gives 2, and a room far less.
HISS_STEP_POWER = 1.5


@dataclass(frozen=True)
class Window:
    first_frame: int  # counted in strides from the start of the audio
    samples: Samples
    clipped_share: float
    silent_share: float


class Windower:
    """A windower cuts audio into windows, and holds at most a window and a hop of it.

    Channels are mixed and faults are counted stride by stride, whatever the caller's chunks were.
    That is what makes the windows the same, bit for bit, however the audio was cut.
    """

    def __init__(self, framing: Framing, sample_rate: int, start_s: float = 0.0) -> None:
        self._framing, self.start_s = framing, start_s
        self._rate = check_rate(sample_rate)
        self._resampler = soxr.ResampleStream(self._rate, framing.sample_rate, 1)
        self._mixer = Mixer()
        self._waiting = np.zeros((0, 1), np.float32)  # at the source's rate, less than a stride
        self._strides_fed = self._frames_pushed = 0
        self._offset, self._last_stride = np.float32(0), np.zeros(1, np.float32)
        self._origin = self._next_start = round(start_s / framing.stride_s) - framing.pad_strides
        # At the model's rate, from stride `_origin` on.
        self._audio = np.zeros(framing.pad_strides * framing.stride_samples, np.float32)
        self._held, self._fresh = len(self._audio), list[Samples]()  # and what is not yet joined on
        self._clipped = [np.nan] * framing.pad_strides  # a share for each stride; NaN for padding
        self._dead = [False] * framing.pad_strides

    @property
    def duration_s(self) -> float:
        return self.start_s + self._frames_pushed / self._rate

    def push(self, samples: Samples) -> Iterator[Window]:
        """Take (frames, channels). The caller must exhaust the iterator."""
        self._frames_pushed += len(samples)
        if not len(samples):
            return
        if samples.shape[1] != self._waiting.shape[1]:
            self._waiting = self._mixer.mix(self._waiting)[:, None].repeat(samples.shape[1], 1)
        if len(self._waiting):
            samples = np.concatenate([self._waiting, samples])
        start, loud = 0, max(samples.max(), -samples.min()) >= FULL_SCALE
        # With nothing to mix or count, many strides cost little more than one.
        most = 1 if loud or samples.shape[1] > 1 else self._framing.hop_frames
        while strides := min(self._strides_in(len(samples) - start), most):
            strides = strides if self._strides_fed else 1
            end = start + self._edge(strides) - self._edge(0)
            self._feed(samples[start:end], loud, strides=strides)
            start = end
            yield from self._full_windows()
        self._waiting = samples[start:].copy()

    def flush(self) -> Iterator[Window]:
        """End the audio. A last window is set against the end, so that the end is heard too."""
        self._feed(self._waiting, loud=True, last=True)
        yield from self._full_windows()
        self._join()
        spare = (self._held - self._framing.window_samples) // self._framing.stride_samples
        if spare > 0:
            yield self._window_at(self._origin + spare)

    def windows(self, blocks: Iterable[Samples]) -> Iterator[Window]:
        """Yield all the windows of a whole recording."""
        for block in blocks:
            yield from self.push(block)
        yield from self.flush()

    def _edge(self, strides: int) -> int:
        """Find the frame of the source that is this many strides past those fed."""
        samples = (self._strides_fed + strides) * self._framing.stride_samples
        return samples * self._rate // self._framing.sample_rate

    def _strides_in(self, frames: int) -> int:
        """Count the whole strides that the next `frames` hold."""
        room = (self._edge(0) + frames + 1) * self._framing.sample_rate - 1
        return room // (self._framing.stride_samples * self._rate) - self._strides_fed

    def _feed(self, samples: Samples, loud: bool, last: bool = False, strides: int = 1) -> None:
        framing, mono = self._framing, self._mixer.mix(samples)
        if len(mono) and not self._strides_fed:
            self._offset = _plain_offset(mono)
        if not last:
            self._last_stride = mono[self._edge(strides - 1) - self._edge(0) :].copy()
        # Resampling and mixing blur a converter's steps and flat tops, so faults are found first.
        edges = [self._edge(stride) - self._edge(0) for stride in range(strides + 1)]
        self._dead += [_is_dead(samples[start:end]) for start, end in pairwise(edges)]
        self._strides_fed += strides
        clipped = (abs(samples[:, self._mixer.live]) >= FULL_SCALE).any(axis=1).sum() if loud else 0
        self._clipped += [clipped / max(1, len(samples))] * strides
        if last and framing.padded and self._frames_pushed:
            to_fill = framing.window_samples // framing.stride_samples - len(self._clipped)
            padding = max(framing.pad_strides, to_fill) + 2
            count = int(padding * framing.stride_s * self._rate) - len(mono)
            mono = np.append(mono, np.full(count, _plain_offset(self._last_stride)))
            self._clipped += [np.nan] * padding
            self._dead += [False] * padding
        centred = mono - self._offset if self._offset else mono
        self._fresh.append(self._resampler.resample_chunk(centred, last=last))
        self._held += len(self._fresh[-1])

    def _join(self, dropped: int = 0) -> None:
        self._audio, self._fresh = np.concatenate([self._audio, *self._fresh])[dropped:], []
        self._held = len(self._audio)

    def _full_windows(self) -> Iterator[Window]:
        stride, size = self._framing.stride_samples, self._framing.window_samples
        while (done := self._next_start - self._origin) * stride + size <= self._held:
            self._join(dropped=done * stride)
            del self._clipped[:done], self._dead[:done]
            self._origin = self._next_start
            self._next_start += self._framing.hop_frames
            yield self._window_at(self._origin)

    def _window_at(self, first_frame: int) -> Window:
        stride, size = self._framing.stride_samples, self._framing.window_samples
        offset = first_frame - self._origin
        samples = self._audio[offset * stride : offset * stride + size]
        shares = self._clipped[offset : offset + size // stride]
        strides = samples.reshape(-1, stride)[: len(shares)]
        strides = strides - np.einsum("ij->i", strides)[:, None] / stride
        silent = np.einsum("ij,ij->i", strides, strides) < stride * SILENT_RMS**2
        silent |= self._dead[offset : offset + len(shares)]
        if math.isnan(clipped := sum(shares)):
            clipped, silent = float(np.nansum(shares)), silent[~np.isnan(shares)]
        silent_share = np.count_nonzero(silent) / len(silent)
        return Window(first_frame, samples, float(clipped) / len(silent), silent_share)


def _is_dead(stride: Samples) -> bool:
    """Tell whether every channel of (frames, channels) is constant, or only a converter's hiss.

    Level cannot tell: one bit of 16-bit hiss is louder than a quiet room recorded in float.
    """
    # Nearly all sound shows in its first few samples that it is alive.
    if len(set(stride[: 2 * HISS_VALUES, 0].tolist())) > HISS_VALUES:
        return False
    if not stride.any():
        return True
    for channel in stride.T:
        values = np.unique(channel)
        if len(values) > HISS_VALUES or values[-1] - values[0] > DEAD_SPAN:
            return False
        if len(values) > DEAD_VALUES:
            steps, spread = np.diff(channel), channel - channel.mean()
            if steps @ steps < HISS_STEP_POWER * (spread @ spread):
                return False
    return True


def _plain_offset(mono: Samples) -> np.float32:
    """Find a DC offset that stands out. The step from silence to it would be heard as a click."""
    mean = mono.mean()
    least = max(LEAST_OFFSET, OFFSET_DEVIATIONS * float(mono.std()))
    return mean if abs(mean) > least else np.float32(0)
