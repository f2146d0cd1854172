"""A dead input and a very quiet room are told apart by what the signal is, not by its level."""

import numpy as np
import pytest
import soxr
from scipy.signal import lfilter

from edgeuq import SoundCheck
from helpers import write_wav

STEP = 2**-15


def room(rate, level_dbfs, seconds=6):
    white = np.random.default_rng(0).standard_normal(seconds * rate)
    sound = lfilter([1], [1, -np.exp(-2 * np.pi * 300 / rate)], white) + white / 2
    return sound / sound.std() * 10 ** (level_dbfs / 20)


HISS = {
    "one bit": lambda rng, shape: rng.integers(-1, 2, shape) * STEP,
    "flicker on an offset": lambda rng, shape: (rng.integers(0, 2, shape) + 300) * STEP,
    "rare flicker": lambda rng, shape: (rng.random(shape) < 0.01) * STEP,
    "gaussian": lambda rng, shape: rng.normal(0, 1, shape).round() * STEP,
    "amplified": lambda rng, shape: rng.integers(-1, 2, shape) * STEP * 31.6,
    "8-bit": lambda rng, shape: rng.integers(-1, 2, shape) / 128,
    "24-bit": lambda rng, shape: rng.integers(-1, 2, shape) * 2.0**-23,
}


@pytest.mark.parametrize("kind", HISS)
@pytest.mark.parametrize(("rate", "channels"), [(8000, 1), (16000, 6), (44100, 2)])
def test_a_converters_hiss_is_silent(cough, model, kind, rate, channels):
    hiss = HISS[kind](np.random.default_rng(0), (6 * rate, channels))
    for either in (cough, model):
        result = either.screen(hiss, rate)
        assert (result.reason, result.judged_s) == ("silent", 0)


def test_hiss_that_was_resampled_and_saved_again_is_silent(cough, tmp_path):
    hiss = soxr.resample(HISS["one bit"](np.random.default_rng(0), 96000), 16000, 48000)
    assert cough.screen(write_wav(tmp_path / "a.wav", hiss, 48000)).reason == "silent"


@pytest.mark.parametrize("rate", [8000, 48000])
@pytest.mark.parametrize(("level_dbfs", "bits"), [(-100, 32), (-108, 32), (-100, 24), (-88, 16)])
def test_a_very_quiet_room_is_judged(cough, rate, level_dbfs, bits):
    sound = (room(rate, level_dbfs) * 2 ** (bits - 1)).round() / 2 ** (bits - 1)
    result = cough.screen(sound, rate, sound_check=SoundCheck(level_dbfs + 40))
    assert (result.label, result.judged_s) == ("other", 6)


def test_one_live_channel_is_enough(cough):
    hiss = HISS["one bit"](np.random.default_rng(0), 6 * 16000)
    both = np.column_stack([hiss, room(16000, -60)])
    assert cough.screen(both, 16000, sound_check=SoundCheck(-20)).label == "other"
