"""A synthetic chest that never changes, so that the pinned models always hear the same.

The product's own, in `edgeuq.audio.synth`, is free to change with the shipped weights.
"""

import numpy as np

_BREATH_DB = {0: -40, 60: -9, 110: 0, 160: 0, 250: -8, 375: -16, 500: -26, 750: -47, 1100: -80}
_BODY_DB = {0: -30, 50: -5, 110: 0, 190: -8, 375: -25, 625: -44, 1100: -80}
_CRACKLE_DB = {0: -40, 110: -6, 220: 0, 350: -2, 500: -11, 750: -35, 1100: -80}


def chest(seconds=10, rate=8000, seed=0, wheeze=False, crackles=False, breath_s=2):
    rng, count = np.random.default_rng(seed), round(seconds * rate)
    time_s = np.arange(count) / rate
    phase = (time_s / breath_s + rng.random()) % 1

    def swell(start, end):
        return np.sin(np.pi * np.clip((phase - start) / (end - start), 0, 1)).astype(np.float32)

    def shaped(signal, gain_db):
        gains_db = np.interp(np.fft.rfftfreq(count, 1 / rate), *zip(*gain_db.items(), strict=True))
        filtered = np.fft.irfft(np.fft.rfft(signal) * 10 ** (gains_db / 20), count)
        return filtered / (filtered.std() + 1e-12)

    sound = shaped(rng.standard_normal(count), _BREATH_DB)
    sound *= swell(0, 0.42) + swell(0.42, 0.88) / 2
    sound += 0.35 * shaped(rng.standard_normal(count), _BODY_DB)
    beat_s = 60 / rng.uniform(60, 150)
    since_s, heart = (time_s + rng.random()) % beat_s, np.zeros(count)
    for at_s, size in ((0.06, 1.0), (0.06 + 0.38 * beat_s, rng.uniform(0.4, 0.9))):
        thump = np.exp(-(((since_s - at_s) / rng.uniform(0.01, 0.025)) ** 2))
        heart += size * thump * np.sin(2 * np.pi * rng.uniform(45, 130) * (since_s - at_s))
    sound += 0.8 * heart.astype(np.float32)
    if wheeze:
        pitch_hz = rng.uniform(200, 220) * (1 + 0.3 * (0.65 - phase))
        turns = rng.normal(1, 0.06, int(count / rate * 12) + 2)
        pitch_hz *= np.interp(12 * time_s, range(len(turns)), turns)
        sound += 2 * swell(0.45, 0.85) * np.sin(2 * np.pi * np.cumsum(pitch_hz) / rate)
    if crackles:
        fires = rng.random(count) < swell(0.12, 0.42) * 70 / rate
        sound += 0.5 * shaped(fires * rng.standard_normal(count), _CRACKLE_DB)
    sound += 0.003 * np.sqrt(rate / 8000) * rng.standard_normal(count)
    return (0.01 * sound).astype(np.float32)


def room(seconds, level_dbfs=-60, seed=0):
    """A quiet room's noise, at 8 kHz."""
    noise = np.random.default_rng(seed).standard_normal(int(seconds * 8000))
    return (np.convolve(noise, [0.5, 0.5, 0.5, 0.5], "same") * 10 ** (level_dbfs / 20)).astype("f4")
