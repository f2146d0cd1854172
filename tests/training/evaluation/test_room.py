"""Simulated nights, the measurement of recall in noise, and the limit that is fitted from it."""

from dataclasses import replace

import numpy as np
import pytest
from scipy import stats

from edgeuq.audio import synth
from edgeuq.data.dataset import Annotation
from edgeuq.screening.levels import stride_levels_db
from edgeuq.screening.screener import load_screener
from edgeuq_training.augment import rooms
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.bundling.fit_noise import KEPT_RECALL, with_noise_limit
from edgeuq_training.datasets.everyday import EVERYDAY_SETS, everyday_sounds
from edgeuq_training.datasets.household import household_clips
from edgeuq_training.evaluation.room import nights
from edgeuq_training.evaluation.room.sounds import RoomSounds
from edgeuq_training.evaluation.room.tracks import Passage
from helpers import RATE


@pytest.fixture(scope="module")
def counter():
    return load_screener("cough")


def test_concordance_is_lins():
    rng = np.random.default_rng(0)
    first = rng.uniform(0, 100, 30)
    second = 0.7 * first + rng.normal(5, 8, 30)
    scale, shift = first.std() / second.std(), (first - second).mean()
    accuracy = 2 / (scale + 1 / scale + shift**2 / (first.std() * second.std()))
    assert nights.concordance(first, second) == pytest.approx(
        stats.pearsonr(first, second).statistic * accuracy
    )
    assert nights.concordance(first, first) == pytest.approx(1)


def test_hours_are_compared_by_their_rate_and_only_where_mostly_judged():
    keys = ("judged", "coughs", "counted", "matched", "false")
    rows = [(1, 10, 11, 9, 1), (0.75, 40, 30, 30, 0), (0.25, 99, 3, 1, 2)]
    figures = nights.agreement([dict(zip(keys, row, strict=True)) for row in rows])
    assert figures["pairs"] == [[10, 11], [40, 40]]
    assert (figures["bias"], figures["upper_limit"]) == (0.5, round(0.5 + 1.96 * 0.5**0.5, 3))
    assert (figures["false_an_hour"], figures["recall"]) == (1.5, 0.975)
    assert stats.poisson.cdf(3, 2 * figures["false_high"]) == pytest.approx(0.025, abs=1e-3)
    assert nights.agreement([dict(zip(keys, rows[2], strict=True))] * 3) is None


def test_a_night_is_seeded_and_has_its_stated_levels(counter):
    framing, rng = counter.spec.framing, np.random.default_rng(0)
    hiss = [rooms.at_level_db(rooms.pink_noise(5 * RATE, RATE, rng), 0, 50, framing)]
    cough = Passage(synth.coughs(2, RATE, seed=0), (Annotation(0, 2, "cough"),))
    response = np.ones(1, "f4")
    sounds = RoomSounds([cough], response, response, hiss, hiss, hiss, hiss)

    def night(distance_m, seed=0):
        plan = nights.Night("simulated bedroom", distance_m, 100, ("quiet", "fan"))
        return nights.simulate(plan, sounds, framing, np.random.default_rng(seed), hour_s=60)

    near, far = night(1), night(2)
    assert np.array_equal(near.samples, night(1).samples)
    assert near.events == far.events != night(1, seed=1).events
    near_db, far_db = (stride_levels_db(track.samples, framing) for track in (near, far))
    assert near_db.max() - far_db.max() == pytest.approx(6, abs=0.3)
    assert [np.median(hour) for hour in np.split(near_db, 2)] == pytest.approx([-72, -55], abs=0.7)
    assert any(e.start_s <= near_db.argmax() * framing.stride_s <= e.end_s for e in near.events)


def test_the_noise_limit_is_where_measured_recall_falls(counter, cough_sets):
    own = [r for r in cough_sets.labelled("validation") if r.device == "coughvid"]
    bundle = replace(counter.bundle, spec=replace(counter.spec, noise_margin_db=None))
    few = replace(cough_sets, recordings=tuple([r for r in own if r.labels][:2]))
    assert with_noise_limit(bundle, few, Surroundings({}, RATE)).spec.noise_margin_db is None
    enough = replace(cough_sets, recordings=tuple(own))
    spec = with_noise_limit(bundle, enough, Surroundings({}, RATE)).spec
    kept = {int(db[:-3]): share for db, share in spec.provenance["recall_kept_in_noise"].items()}
    assert kept[0] < 0.5
    assert all(share >= KEPT_RECALL for db, share in kept.items() if db > spec.noise_margin_db)
    assert kept[max(db for db in kept if db < spec.noise_margin_db)] < KEPT_RECALL


@pytest.mark.parametrize("name", EVERYDAY_SETS)
def test_about_a_quarter_of_the_sources_are_reserved_whole(name, data_set):
    root = data_set("rooms" if name.startswith("room") else name).parent
    met, reserved = ({s.source for s in everyday_sounds(root, name, r)} for r in (False, True))
    assert not met & reserved
    assert 0.15 < len(reserved) / len(met | reserved) < 0.35


def test_no_household_sound_that_is_measured_on_was_trained_on(cough_sets, data_set):
    classes = household_clips(data_set("household").parent)
    met = {r.patient for r in cough_sets.recordings if r.split != "test"}
    assert {"sneezing", "snoring", "laughing"} <= set(classes)
    assert not met & {clip.source for clips in classes.values() for clip in clips}


def test_a_series_of_meetings_is_in_one_split_through_both_microphones(cough_sets):
    meetings = [r for r in cough_sets.recordings if r.device.startswith("ami")]
    assert len({(r.patient, r.split) for r in meetings}) == len({r.patient for r in meetings}) == 40
    assert {(r.device, r.split) for r in meetings if r.labels} >= {
        ("ami-table", "test"),
        ("ami-headset", "test"),
    }
    (clip,) = (r for r in meetings if r.path.match("preview_array/209.wav"))
    coughs = [(e.start_s, e.end_s) for e in clip.events if e.label == "cough"]
    assert coughs == [(1.0, 1.368), (1.402, 1.699)]
