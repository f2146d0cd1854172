"""What a microphone's training crops teach."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.inference.backend import POOR
from edgeuq.screening.levels import stride_levels_db
from edgeuq.tables.options import TableOptions
from edgeuq.tables.reader import read_table
from edgeuq_training.augment import rooms
from edgeuq_training.augment.background import development_paths
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.config.recipe import read_recipe
from edgeuq_training.datasets.frame_labels import UNKNOWN
from edgeuq_training.evaluation.matching import count_matches
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.sampling.room import RoomSampler
from edgeuq_training.train.predictions import unheard_changes
from edgeuq_training.train.self_timing import self_timed
from edgeuq_training.train.validation import Validation
from helpers import changed, write_wav

RATE = 16000


@pytest.fixture(scope="module")
def start():
    return load_checkpoint(locate_checkpoint("cough"))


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


@pytest.fixture(scope="module")
def hiss_crops(tmp_path_factory):
    """Every cough is a burst of hiss recorded at 8 kHz, and all other sound one at 16 kHz."""
    folder, rng, rows = tmp_path_factory.mktemp("hiss"), np.random.default_rng(0), []
    for index, (label, rate) in enumerate([("cough", 8000), ("other", RATE)] * 2):
        sound = rng.normal(0, 0.1, 3 * rate) * (np.abs(np.arange(3 * rate) / rate - 1.2) < 0.2)
        write_wav(folder / f"{index}.wav", sound, rate)
        rows.append(f"{index}.wav,{label},{'1,1.4' if label == 'cough' else ','},p{index},train")
    (folder / "labels.csv").write_text("\n".join(["file,label,start,end,patient,split", *rows]))
    dataset = read_table([folder / "labels.csv"], TableOptions()).manifest()

    def crops(**augment):
        recipe = changed(read_recipe("cough"), augment={"household_share": 0, **augment})
        framing = build_encoder(recipe).framing
        sampler = RoomSampler(dataset, Surroundings({}, RATE), framing, recipe)
        return recipe, Crops(sampler, dataset.task, framing, "cpu")

    return crops


def high_share(sound):
    power = np.abs(np.fft.rfft(sound * np.hanning(sound.shape[-1]))) ** 2
    return power[..., power.shape[-1] * 5 // 8 :].sum(axis=-1) / power.sum(axis=-1)


def test_bandwidth_does_not_give_a_label_away(hiss_crops):
    def narrow_share(**augment):
        batch = hiss_crops(room_share=0, equaliser_db=0, **augment)[1].batch(range(60))
        clear = (batch.frames == 0).all(dim=2).all(dim=1)
        return np.mean(high_share(batch.waveform[clear].numpy()) < 0.02)

    assert narrow_share(narrow_share=0, scene_share=1) > 0.6
    assert narrow_share(narrow_share=0, scene_share=0) < 0.4  # A lone recording is left as it is.
    assert narrow_share(narrow_share=1, scene_share=0) > 0.7


def test_a_spoiled_crop_teaches_that_it_is_spoiled_and_no_finding(hiss_crops):
    recipe, crops = hiss_crops(spoiled_share=1)
    sound = crops.batch(range(40))
    spoiled = crops.batch(range(40), unheard_changes(recipe, np.random.default_rng(0)))
    assert (sound.quality[..., POOR] == 0).all()
    assert (spoiled.quality[..., POOR] != 0).all()
    assert (spoiled.quality[..., POOR] == 1).float().mean() > 0.6
    assert (spoiled.frames == UNKNOWN).all()
    assert spoiled.waveform.isfinite().all()
    assert (spoiled.waveform != sound.waveform).any(dim=1).all()
    untaught = changed(recipe, training={"quality_weight": 0})
    same = crops.batch(range(5), unheard_changes(untaught, np.random.default_rng(0)))
    assert torch.equal(same.waveform, sound.waveform[:5])


def test_validation_finds_fewer_events_as_false_ones_grow_likelier(cough_sets, start):
    own = [r for r in cough_sets.labelled("validation") if r.device == "coughvid" and r.labels]
    mislabelled = [replace(r, labels=frozenset(), events=(), id=f"{r.id} again") for r in own[:5]]

    def recall(recordings):
        dataset = replace(cough_sets, recordings=tuple(recordings))
        return Validation(dataset, start.network.framing, "own").recalls(start.network)["coughvid"]

    assert recall(own) > 0.85
    assert recall(own + mislabelled) < 0.5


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
