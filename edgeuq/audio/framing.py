"""How a model cuts time into windows, and each window into frames."""

from dataclasses import dataclass

from edgeuq.audio.read import check_rate
from edgeuq.schema import require

_MAX_WINDOW_S = 60


@dataclass(frozen=True)
class Framing:
    """All sizes are in samples at the model's rate.

    A frame starts every stride, and hears `receptive_samples`.
    """

    sample_rate: int
    window_samples: int
    hop_samples: int
    stride_samples: int
    receptive_samples: int
    padded: bool = False  # with silence at each end, so that all of a recording is heard

    def __post_init__(self) -> None:
        counts = (
            self.window_samples,
            self.hop_samples,
            self.stride_samples,
            self.receptive_samples,
        )
        require(min(counts) > 0, "sample counts must be above 0")
        check_rate(self.sample_rate)
        require(self.window_s <= _MAX_WINDOW_S, f"window_samples must be at most {_MAX_WINDOW_S} s")
        require(
            self.hop_samples % self.stride_samples
            == self.window_samples % self.stride_samples
            == 0,
            f"hop_samples and window_samples must be multiples of {self.stride_samples}",
        )
        require(
            self.hop_frames <= self.window_frames,
            "hop_samples must not exceed the window less the receptive field",
        )

    @property
    def window_s(self) -> float:
        return self.window_samples / self.sample_rate

    @property
    def hop_s(self) -> float:
        return self.hop_samples / self.sample_rate

    @property
    def stride_s(self) -> float:
        return self.stride_samples / self.sample_rate

    @property
    def window_frames(self) -> int:
        return self.frames_in(self.window_samples)

    @property
    def hop_frames(self) -> int:
        return self.hop_samples // self.stride_samples

    @property
    def pad_strides(self) -> int:
        """Count the strides of padding at each end, which centre the first frame on the start."""
        return self.receptive_samples // 2 // self.stride_samples if self.padded else 0

    def frames_in(self, samples: int) -> int:
        return (samples - self.receptive_samples) // self.stride_samples + 1

    def samples_in(self, windows: int) -> int:
        return self.window_samples + (windows - 1) * self.hop_samples

    def frame_centre_s(self, frame: float) -> float:
        return (frame * self.stride_samples + self.receptive_samples / 2) / self.sample_rate
