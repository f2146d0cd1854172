"""The classic features of each frame of sound, which the regression workers predict."""

import torch
from torch import Tensor, nn

from edgeuq.audio.framing import Framing
from edgeuq_training.config.sections import AudioSettings
from edgeuq_training.nn.front_end import mel_filters

_PARTS = 4  # spectra in each frame, so that timing within it is asked for too
_BANDS = 24
_CEPSTRA = 13
_LOW_HZ = 60.0
_PITCH_HZ = (60, 800)
_FLOOR = 1e-5


class Descriptions(nn.Module):
    """This describes (rows, samples) as named (rows, frames, values), on the encoder's frames."""

    mel: Tensor
    gammatone: Tensor
    cosines: Tensor

    def __init__(self, framing: Framing) -> None:
        super().__init__()
        self._framing, rate = framing, framing.sample_rate
        self._hop = max(1, framing.stride_samples // _PARTS)
        self._size = size = 2 * self._hop
        audio = AudioSettings(rate, size, size, size, size, _BANDS, _LOW_HZ, rate / 2)
        bands = torch.arange(_BANDS)[:, None] + 0.5
        self.register_buffer("mel", mel_filters(audio).float())
        self.register_buffer("gammatone", _gammatone_filters(torch.fft.rfftfreq(size, 1 / rate)))
        self.register_buffer("cosines", (torch.pi / _BANDS * bands * torch.arange(_CEPSTRA)).cos())

    def forward(self, sound: Tensor) -> dict[str, Tensor]:
        sound = sound / (sound.std(dim=1, keepdim=True) + 1e-9)
        waveform = self._around_centres(sound, self._framing.stride_samples)
        span = self._around_centres(sound, self._size + (_PARTS - 1) * self._hop)
        taper = torch.hann_window(self._size, device=sound.device)
        power = torch.fft.rfft(span.unfold(2, self._size, self._hop) * taper).abs().square()
        filterbank = (power @ self.mel + _FLOOR).log()
        return {
            "waveform": waveform,
            "log_power": (power + _FLOOR).log().flatten(2),
            "filterbank": filterbank.flatten(2),
            "gammatone": (power @ self.gammatone + _FLOOR).log().flatten(2),
            "mfcc": (filterbank @ self.cosines).flatten(2),
            "prosody": _prosody(span, self._framing.sample_rate),
        }

    def _around_centres(self, sound: Tensor, size: int) -> Tensor:
        framing = self._framing
        start = (framing.receptive_samples - size) // 2
        pieces = sound[:, start:].unfold(1, size, framing.stride_samples)
        return pieces[:, : framing.frames_in(sound.shape[1])]


def _gammatone_filters(hertz: Tensor) -> Tensor:
    """Return (bins, bands) power responses of fourth-order filters, evenly spaced in ERBs."""
    low, high = torch.log1p(0.00437 * torch.tensor([_LOW_HZ, hertz[-1]])).tolist()
    centres = torch.linspace(low, high, _BANDS).expm1() / 0.00437
    widths = 1.019 * 24.7 * (0.00437 * centres + 1)
    return (1 + ((hertz[:, None] - centres) / widths) ** 2) ** -4


def _prosody(span: Tensor, rate: int) -> Tensor:
    """Find the log pitch, how periodic the sound is, the zero-crossing rate and the log energy."""
    size = span.shape[2]
    correlation = torch.fft.irfft(torch.fft.rfft(span, 2 * size).abs().square())[..., :size]
    shortest, longest = rate // _PITCH_HZ[1], rate // _PITCH_HZ[0]
    energy = correlation[..., 0] + _FLOOR
    peak, lag = correlation[..., shortest : longest + 1].max(dim=2)
    crossings = (span[..., 1:] * span[..., :-1] < 0).float().mean(dim=2)
    return torch.stack([(rate / (lag + shortest)).log(), peak / energy, crossings, energy.log()], 2)
