"""The same chest through another stethoscope, a batch at a time on the training device."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.fft import irfft, rfft

from edgeuq.audio import synth
from edgeuq.audio.read import Samples
from edgeuq_training.augment.dsp import at_level, low_pass, rms

_EQUALISER_POINTS = 8
_HEARTS = 64


def uniform(rows: Tensor, low: float, high: float) -> Tensor:
    """Draw one number for each row, as (rows, 1)."""
    return torch.rand(len(rows), 1, device=rows.device) * (high - low) + low


def sometimes(rows: Tensor, share: float) -> Tensor:
    return uniform(rows, 0, 1) < share


def filtered(sound: Tensor, gain: Tensor) -> Tensor:
    return irfft(rfft(sound) * gain, sound.shape[1])


class Channel(nn.Module):
    """A channel draws from torch's generator, and keeps each row's level."""

    hertz: Tensor
    curves: Tensor
    hearts: Tensor

    def __init__(self, rate: int, samples: int, equaliser_db: float) -> None:
        super().__init__()
        hertz = np.fft.rfftfreq(samples, 1 / rate)
        points = np.linspace(0, 1, _EQUALISER_POINTS) ** 2 * rate / 2
        rng = np.random.default_rng(0)
        arrays = {
            "hertz": hertz.clip(min=1),
            "curves": [np.interp(hertz, points, row * equaliser_db) for row in np.eye(len(points))],
            "hearts": [synth.heartbeat(samples, rate, rng, (30, 80)) for _ in range(_HEARTS)],
        }
        for name, array in arrays.items():
            self.register_buffer(name, torch.from_numpy(np.asarray(array)).float())

    def forward(self, dry: Tensor, other_device: Tensor, chest: Tensor) -> Tensor:
        """Change (rows, samples) as each row's two flags ask."""
        response_db = torch.randn(len(dry), _EQUALISER_POINTS, device=dry.device) @ self.curves
        sound = filtered(dry, 10 ** (response_db / 20))
        if other_device.any():
            sound[other_device] = self.other_device(sound[other_device], chest[other_device, None])
        # The front end ignores gain, so a quieter recording is one with a higher floor.
        sound = sound + at_level(torch.randn_like(sound), sound, uniform(sound, -70, -25))
        return sound * (rms(dry) / rms(sound))

    def other_device(self, sound: Tensor, chest: Tensor) -> Tensor:
        """Add another response, a noise floor and, for a chest, what wider bands hear."""
        hertz = self.hertz
        sound = sound + self._upper_band(sound) * (chest & sometimes(sound, 0.6))
        sound = filtered(sound, self._response(sound))
        # Against the band of the breath sounds, so that they are not buried.
        breath = filtered(sound, (hertz > 200) & (hertz < 600))
        noise = filtered(torch.randn_like(sound), hertz.clamp(min=100) ** -uniform(sound, 0, 1.5))
        heart = self.hearts[torch.randint(_HEARTS, (len(sound),), device=sound.device)]
        rumble = filtered(torch.randn_like(sound), low_pass(hertz, uniform(sound, 30, 70), 3))
        return (
            sound
            + at_level(noise, breath, uniform(sound, -30, -3))
            + at_level(heart, breath, uniform(sound, 0, 22)) * (chest & sometimes(sound, 0.5))
            + at_level(rumble, breath, uniform(sound, 5, 28)) * (chest & sometimes(sound, 0.6))
        )

    def _response(self, rows: Tensor) -> Tensor:
        hertz = self.hertz
        octaves = (hertz.clamp(min=50) / 200).log2()
        peak = (-(((octaves - uniform(rows, -1, 2)) / 0.4) ** 2)).exp()
        gain = 10 ** ((uniform(rows, -5, 8) * octaves + uniform(rows, -8, 8) * peak) / 20)
        high = low_pass(1 / hertz, 1 / uniform(rows, 60, 250), uniform(rows, 1, 3))
        low = low_pass(hertz, uniform(rows, 500, 1500), uniform(rows, 1, 4))
        return gain * high.where(sometimes(rows, 0.2), 1) * low.where(sometimes(rows, 0.2), 1)

    def _upper_band(self, sound: Tensor) -> Tensor:
        """Synthesise noise that follows the breath, above the 700 Hz at which SPRSound's
        stethoscope fades.
        """
        hertz = self.hertz
        middle = filtered(sound, (hertz > 220) & (hertz < 600))
        envelope = filtered(middle.abs() / rms(middle), low_pass(hertz, uniform(sound, 8, 80), 2))
        slope = (hertz.clamp(min=400) / 400) ** -uniform(sound, 0, 3)
        noise = torch.randn_like(sound) * envelope.clamp(min=0) ** uniform(sound, 1, 1.5)
        return at_level(
            filtered(noise, slope * low_pass(1 / hertz, 1 / 400, 3)), middle, uniform(sound, -20, 3)
        )


def through_other_devices(windows: Sequence[Samples], rate: int) -> list[Samples]:
    """Play windows as other stethoscopes would hear them. The same windows give the same result."""
    sound = torch.from_numpy(np.stack(windows))
    with torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        channel = Channel(rate, sound.shape[1], equaliser_db=0)
        return list(channel.other_device(sound, torch.tensor(True)).numpy())
