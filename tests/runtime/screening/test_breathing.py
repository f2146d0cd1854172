"""The breathing rate, on synthetic sound whose rate is known."""

import numpy as np
import pytest

import edgeuq
from edgeuq.audio import synth
from edgeuq.audio.framing import Framing
from edgeuq.screening.chest.breathing import is_fast, rate_of
from edgeuq.screening.levels import stride_bands
from helpers import RATE, chest

FRAMING = Framing(4000, 19968, 4096, 256, 3520)
COUNT = 468 * 256
TIME_S = np.arange(COUNT) / 4000


def rate_in(sound):
    rate, periodicity = rate_of(stride_bands(sound, FRAMING), FRAMING.stride_s)
    return rate if periodicity >= 0.3 else None


def breathing(per_minute, seed):
    """In and out are equally long and loud, and differ only in colour."""
    rng, swell = np.random.default_rng(seed), np.sin(2 * np.pi * TIME_S * per_minute / 60)
    bright, dull = (np.convolve(rng.normal(size=COUNT), np.hanning(n), "same") for n in (7, 13))
    sound = bright / bright.std() * swell.clip(min=0) - dull / dull.std() * swell.clip(max=0)
    return sound + 2 * synth.heartbeat(COUNT, 4000, rng) + rng.normal(0, 0.03, COUNT)


@pytest.mark.parametrize("per_minute", [6, 9, 14, 22, 35, 50, 68])
def test_in_and_out_are_one_breath_at_any_rate(per_minute):
    rates = [rate for seed in range(6) if (rate := rate_in(breathing(per_minute, seed)))]
    assert len(rates) >= 4
    assert rates == pytest.approx([per_minute] * len(rates), abs=1)


@pytest.mark.parametrize("seed", range(10))
def test_a_heart_a_clock_or_steady_noise_is_never_a_rate(seed):
    rng = np.random.default_rng(seed)
    hiss = rng.normal(0, 0.003, COUNT)
    clock = rng.normal(size=COUNT) * np.exp(-(TIME_S % (1 + seed % 2)) / rng.uniform(0.003, 0.03))
    for sound in (synth.heartbeat(COUNT, 4000, rng), clock, 0):
        assert rate_in(sound + hiss) is None


def test_a_crying_child_is_never_a_rate(model, data_set):
    cries = sorted(data_set("donateacry").rglob("*.wav"))[::12]
    assert cries
    assert [model.screen(cry).breaths_per_minute for cry in cries] == [None] * len(cries)


def test_a_result_an_examination_and_a_stream_have_the_rate(model):
    result, stream = model.screen(chest(70), RATE), model.stream(RATE)
    stream.push(chest(70))
    assert result.breaths_per_minute == stream.summary().breaths_per_minute == 30
    assert (result.fast_breathing, "rate is 30 a minute" in result.message) == (None, True)
    assert "fast" not in result.message
    whole = model.examine({"left": result, "right": model.screen([], RATE)}, age_years=3)
    assert (whole.breaths_per_minute, whole.fast_breathing) == (30, False)
    assert "not fast for this age" in model.screen(chest(20), RATE, age_years=0.1).message


def test_two_breaths_are_too_few(model):
    assert model.screen(chest(5.2), RATE).breaths_per_minute is None


@pytest.mark.parametrize(
    ("age_years", "fast_from"), [(0, 60), (0.16, 60), (0.17, 50), (0.99, 50), (1, 40), (4.9, 40)]
)
def test_the_whos_limits(age_years, fast_from):
    assert (is_fast(fast_from - 1, age_years), is_fast(fast_from, age_years)) == (False, True)


def test_no_judgement_is_made_from_five_years_on_and_a_wrong_age_is_refused(model):
    assert is_fast(60, 5) is None
    for age_years in (-1, float("nan"), 200):
        with pytest.raises(edgeuq.EdgeUQError, match="an age must be"):
            model.screen(chest(), RATE, age_years=age_years)
