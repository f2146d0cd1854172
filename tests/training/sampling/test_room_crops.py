"""What a microphone's training crops teach."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.screening.levels import stride_levels_db
from edgeuq_training.augment import rooms
from edgeuq_training.augment.background import development_paths
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.sampling.room import RoomSampler
from edgeuq_training.train.self_timing import self_timed
from helpers import RATE


@pytest.fixture(scope="module")
def start():
    return load_checkpoint(locate_checkpoint("cough-near"))


@pytest.mark.parametrize("real", [False, True])
def test_crops_are_seeded_and_their_coughs_stand_out(cough_sets, data_set, start, real):
    recipe, framing = read_recipe("cough"), start.network.framing
    (root,) = {data_set(name).parent for name in ("rooms", "donateacry", "speech-commands")}
    sets = development_paths(root, recipe.other_sound if real else ())
    around = Surroundings({name: paths[:5] for name, paths in sets.items()}, RATE)
    some = replace(cough_sets, recordings=cough_sets.recordings[::25])
    sampler = RoomSampler(some, around, framing, recipe)
    crops, again = (Crops(sampler, some.task, framing, "cpu").batch(range(n)) for n in (200, 5))
    assert all(torch.equal(many[:5], few) for many, few in zip(crops, again, strict=True))
    assert crops.waveform.isfinite().all()
    above_db = []
    for sound, marks in zip(crops.waveform.numpy(), crops.frames[..., 0].numpy(), strict=True):
        levels_db = stride_levels_db(sound, framing)[framing.pad_strides :][: len(marks)]
        if (marks == 1).any():
            above_db.append(levels_db[marks == 1].mean() - levels_db[marks == 0].mean())
    assert len(above_db) >= 67
    assert np.median(above_db) > 4


def test_a_room_keeps_a_sounds_time_and_level():
    for seed in range(5):
        response = rooms.simulated_response(RATE, np.random.default_rng(seed))
        assert np.linalg.norm(response) == pytest.approx(1, abs=1e-5)
        assert np.abs(response[: RATE // 200]).max() > 0.3 * np.abs(response).max()


def test_model_labelled_times_agree_with_peoples_and_reach_training_alone(cough_sets, start):
    own = [r for r in cough_sets.labelled("validation") if r.device == "coughvid" and r.labels]
    untimed = [replace(r, events=(), timed=False) for r in own]
    held_out = replace(cough_sets, recordings=tuple(untimed))
    assert self_timed(held_out, start) == held_out
    training = replace(cough_sets, recordings=tuple(r.in_split("train") for r in untimed))
    matched = annotated = 0
    for truth, timed in zip(own, self_timed(training, start).recordings, strict=True):
        coughs = [event for event in truth.events if event.label == "cough"]
        matched += count_matches(coughs, timed.events, least_share=0.5)
        annotated += len(coughs)
    assert matched / annotated > 0.7
