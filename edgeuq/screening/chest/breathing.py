"""The breathing rate: the period with which the breath's loudness and colour repeat."""

from collections import Counter
from statistics import median_low

import numpy as np

from edgeuq.bundle.spec import Spec
from edgeuq.numerics import Floats
from edgeuq.screening import rules
from edgeuq.screening.gates import GatedWindow

_MEDIAN_STRIDES, _MEAN_STRIDES = 5, 3
_LONGEST_LAG = 0.6  # of a block


class BreathCounter:
    """A counter takes a rate from each block of unbroken sound, and answers with their median."""

    def __init__(self, spec: Spec) -> None:
        self._spec, framing = spec, spec.framing
        self._block = int(rules.BREATH_BLOCK_S / framing.stride_s)
        self._window_strides = framing.window_samples // framing.stride_samples
        self._strides = np.zeros((0, len(rules.BREATH_BANDS_HZ)))  # the bands, and then "judged"
        self._fresh = 0  # strides that no rate has been taken from
        self._rates: Counter[int] = Counter()

    def add(self, window: GatedWindow) -> int | None:
        """Return the rate of a block that this window ends, if it has one."""
        rate = None
        if window.bands is None or len(window.bands) == self._window_strides:
            rate = self._end_block()
            self._strides = self._strides[:0]
        if window.bands is not None:
            judged = np.full((len(window.bands), 1), window.fault is None)
            rows = np.hstack([window.bands, judged])
            self._strides = np.vstack([self._strides, rows])[-self._block :]
            self._fresh += len(rows)
        return self._end_block() if self._fresh >= self._block else rate

    def rate(self) -> int | None:
        latest = self._latest()
        rates = self._rates + Counter([latest] if latest else [])
        return median_low(rates.elements()) if rates else None

    def _end_block(self) -> int | None:
        if rate := self._latest():
            self._rates[rate] += 1
        self._fresh = 0
        return rate

    def _latest(self) -> int | None:
        if not self._fresh or self._strides[:, -1].mean() < rules.LEAST_JUDGED_SHARE:
            return None
        rate, periodicity = rate_of(self._strides[:, :-1], self._spec.framing.stride_s)
        return rate if periodicity >= self._spec.least_periodicity else None


def envelope(bands: Floats) -> tuple[Floats, Floats]:
    """Part (strides, bands) into what lasts, which is centred, and the level of what is brief."""

    def around(values: Floats, count: int) -> Floats:
        padded = np.pad(values, ((count // 2,) * 2, (0, 0)), "edge")
        return np.lib.stride_tricks.sliding_window_view(padded, count, axis=0)

    lasting = np.sort(around(bands, _MEDIAN_STRIDES))[..., _MEDIAN_STRIDES // 2]
    brief = (bands - lasting).mean(axis=1, keepdims=True).clip(min=0)
    lasting = around(lasting, _MEAN_STRIDES).mean(axis=2)
    lasting -= lasting.mean(axis=0)
    limit = rules.LEVEL_DEVIATIONS * np.abs(lasting).mean(axis=0)
    lasting = lasting.clip(-limit, limit)
    return lasting - lasting.mean(axis=0), brief - brief.mean()


def rate_of(bands: Floats, stride_s: float) -> tuple[int | None, float]:
    """Return the breaths a minute in (strides, bands), and how well they repeat, up to 1."""
    lasting, brief = envelope(bands)
    loudness = lasting.mean(axis=1, keepdims=True)
    coloured = loudness + rules.COLOUR_WEIGHT**0.5 * (lasting - loudness)
    fit, choice, ticks = map(_autocorrelation, (lasting, coloured, brief))

    def near(values: Floats, lag: int, period: int) -> float:
        spread = int(period * rules.PERIOD_SPREAD)
        return float(values[lag - spread : lag + spread + 1].mean())

    lags = range(min(int(len(bands) / rules.LEAST_BREATHS) + 2, len(fit)))
    fits = np.array([near(fit, lag, lag) for lag in lags])
    # A true period has a trough before it, which a slow drift has not.
    troughs = np.minimum.accumulate(fits)
    peaks = {
        lag: near(choice, lag, lag)
        for lag in lags[round(rules.SHORTEST_PERIOD_S / stride_s) : -1]
        if fits[lag - 1] < fits[lag] >= fits[lag + 1] and troughs[lag] < fits[lag] / 2
    }
    if (best := max(peaks.values(), default=0.0)) <= 0:
        return None, 0.0
    lag = next(lag for lag, value in peaks.items() if value >= rules.NEAR_THE_BEST * best)
    before, at, after = fits[lag - 1 : lag + 2].tolist()
    rate = round(60 / stride_s / (lag + (before - after) / (before - 2 * at + after) / 2))
    spread = int(lag * rules.PERIOD_SPREAD) + 1
    doubles = range(2 * lag - spread, min(2 * lag + spread + 1, len(fit)))
    sharp = np.square(brief).mean() >= rules.TICKING_SHARE * np.square(lasting).mean()
    if (
        any(near(choice, twice, lag) > peaks[lag] + rules.DOUBLING_MARGIN for twice in doubles)
        or (sharp and ticks[lag - 1 : lag + 2].max() >= rules.TICKING)
        or not rules.SLOWEST_RATE <= rate <= rules.FASTEST_RATE
    ):
        return None, 0.0
    return rate, at


def _autocorrelation(values: Floats) -> Floats:
    """Correlate (strides, columns) with itself at each lag, over all the columns."""
    count = len(values)
    lags = np.arange(int(count * _LONGEST_LAG) + 1)
    sums = np.fft.irfft((np.abs(np.fft.rfft(values, 2 * count, axis=0)) ** 2).sum(axis=1))[lags]
    power = np.append(0, np.square(values).sum(axis=1).cumsum())
    return sums / np.sqrt(power[count - lags] * (power[count] - power[lags]) + 1e-20)


def is_fast(rate: int | None, age_years: float | None) -> bool | None:
    """Judge a rate by the WHO's limits, which end at five years."""
    if rate is None or age_years is None:
        return None
    return next((rate >= v for age, v in rules.FAST_BREATHING.items() if age_years < age), None)
