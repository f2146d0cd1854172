"""Simulated nights: real coughs and household sounds, laid out in rooms at known distances.

Levels are stated as sound pressure, in the band that the noise gate measures. They are this test's
assumptions about a bedroom, and were not measured in one.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.random import Generator
from scipy import stats

from edgeuq.audio.framing import Framing
from edgeuq.screening.screener import Screener
from edgeuq_training.augment import rooms
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.evaluation.room.noise_recall import counted_events
from edgeuq_training.evaluation.room.sounds import RoomSounds
from edgeuq_training.evaluation.room.tracks import Passage, Track, looped
from edgeuq_training.progress import progress

Background = Literal["quiet", "fan", "snoring", "appliance"]

# The mean and the spread of a sound's peak at 1 m. It falls by 6 dB as the distance doubles.
_COUGH_DB = (78, 4)
_HOUSEHOLD_DB = (65, 7)
_SNORE_DB = 62
# These are the steady levels at the microphone.
_STEADY_DB = {"quiet": 28, "fan": 45, "appliance": 62}
_HOUSEHOLD_AN_HOUR = 20
_BOUTS_AN_HOUR = (1, 40)  # They are drawn evenly on a logarithmic scale.
_SLOT_S = 12  # No two bouts share one.
_LOOP_S = 61
_LEAST_JUDGED_SHARE = 0.5  # of an hour whose rate is compared with the truth


class Night(NamedTuple):
    room: Literal["measured bedroom", "measured living room", "simulated bedroom"]
    distance_m: float
    full_scale_db: float  # The sound pressure that fills the converter, which sets the gain.
    hours: tuple[Background, ...]


NIGHTS = (
    Night("simulated bedroom", 0.5, 105, ("quiet", "snoring", "fan", "appliance")),
    Night("measured bedroom", 1.0, 100, ("snoring", "quiet", "fan", "snoring")),
    # This gain is that of Android's unprocessed source.
    Night("measured living room", 2.0, 130, ("quiet", "appliance", "snoring", "fan")),
    Night("simulated bedroom", 3.0, 100, ("fan", "quiet", "snoring", "quiet")),
)


def simulate(
    night: Night, sounds: RoomSounds, framing: Framing, rng: Generator, hour_s: int = 3600
) -> Track:
    """Lay out one night, with an hour for each of its backgrounds."""
    rate = framing.sample_rate
    response = {
        "measured bedroom": sounds.bedroom,
        "measured living room": sounds.living_room,
        "simulated bedroom": rooms.bedroom_response(night.distance_m, rate),
    }[night.room]
    at_1_m_db = -night.full_scale_db - 20 * np.log10(night.distance_m)
    track = Track.empty(len(night.hours) * hour_s, framing)
    for hour, background in enumerate(night.hours):
        part = track.samples[hour * hour_s * rate :][: hour_s * rate]
        floor = rooms.pink_noise(_LOOP_S * rate, rate, rng)
        floor = rooms.at_level_db(floor, _STEADY_DB["quiet"] - night.full_scale_db, 50, framing)
        part += np.resize(floor, len(part))
        if background == "snoring":
            snoring = looped(sounds.snores, sum(map(len, sounds.snores)), rate, rng)
            heard = rooms.at_level_db(
                rooms.convolved(snoring, response), _SNORE_DB + at_1_m_db, 99, framing
            )
            part += np.resize(heard, len(part))
        elif background != "quiet":
            noise = looped(
                sounds.fans if background == "fan" else sounds.appliances, len(part), rate, rng
            )
            part += noise * np.float32(10 ** ((_STEADY_DB[background] - night.full_scale_db) / 20))

        bouts = round(np.exp(rng.uniform(*np.log(_BOUTS_AN_HOUR))) * hour_s / 3600 + 0.49)
        for slot in rng.permutation(hour_s // _SLOT_S)[:bouts]:
            bout = sounds.coughs[rng.integers(len(sounds.coughs))]
            track.lay(
                bout, hour * hour_s + slot * _SLOT_S, rng.normal(*_COUGH_DB) + at_1_m_db, response
            )
        for at_s in rng.uniform(0, hour_s, _HOUSEHOLD_AN_HOUR * hour_s // 3600):
            sound = Passage(sounds.household[rng.integers(len(sounds.household))])
            track.lay(sound, hour * hour_s + at_s, rng.normal(*_HOUSEHOLD_DB) + at_1_m_db, response)
    return track


def night_figures(screener: Screener, sounds: RoomSounds) -> dict[str, Any]:
    """Screen each night whole, and compare each hour's count with the coughs that were laid."""
    framing, hours = screener.spec.framing, []
    for seed, night in enumerate(progress(NIGHTS, "simulated nights")):
        track = simulate(night, sounds, framing, np.random.default_rng(seed))
        take = screener.listen(track.samples, framing.sample_rate)
        for hour, background in zip(
            take.totals.hours if take.totals else (), night.hours, strict=True
        ):
            truth = [e for e in track.events if hour.start_s <= e.start_s < hour.end_s]
            given = [e for e in counted_events(take) if hour.start_s <= e.start_s < hour.end_s]
            hours.append(
                {
                    "room": night.room,
                    "distance_m": night.distance_m,
                    "background": background,
                    "judged": round(hour.judged_s / 3600, 3),
                    "coughs": len(truth),
                    "counted": len(given),
                    "matched": count_matches(truth, given),
                    "false": sum(not count_matches(truth, [event]) for event in given),
                }
            )
    return {"hours": hours, "agreement": agreement(hours)}


def agreement(hours: Sequence[dict[str, Any]]) -> dict[str, Any] | None:
    """Compare true counts with counts per judged hour. None if under two were mostly judged."""
    judged = [hour for hour in hours if hour["judged"] > _LEAST_JUDGED_SHARE]
    if len(judged) < 2:
        return None
    coughs, counted, matched, share = (
        np.array([hour[key] for hour in judged])
        for key in ("coughs", "counted", "matched", "judged")
    )
    rates = counted / share
    bias, spread = (rates - coughs).mean(), (rates - coughs).std(ddof=1)
    false, judged_h = (sum(hour[key] for hour in hours) for key in ("false", "judged"))
    extra = sum(hour["counted"] - hour["matched"] for hour in hours)
    # This is Garwood's exact interval for the mean of a Poisson count.
    low, high = np.nan_to_num(stats.chi2.ppf([0.025, 0.975], [2 * false, 2 * false + 2]) / 2)
    figures = {
        "recall": matched.sum() / (coughs * share).sum(),
        "false_an_hour": false / judged_h,
        "false_low": low / judged_h,
        "false_high": high / judged_h,
        "doubled_an_hour": (extra - false) / judged_h,
        "concordance": concordance(coughs, rates),
        "bias": bias,
        "lower_limit": bias - 1.96 * spread,
        "upper_limit": bias + 1.96 * spread,
    }
    rounded = {name: round(float(value), 3) for name, value in figures.items()}
    pairs = [[int(truth), round(float(rate), 1)] for truth, rate in zip(coughs, rates, strict=True)]
    return rounded | {"pairs": pairs}


def concordance(first: np.ndarray, second: np.ndarray) -> float:
    """Give the concordance of two series.

    It is from Lin, "A concordance correlation coefficient to evaluate reproducibility" (1989).
    """
    covariance = np.cov(first, second, ddof=0)
    return float(2 * covariance[0, 1] / (covariance.trace() + (first.mean() - second.mean()) ** 2))
