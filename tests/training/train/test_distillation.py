from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.errors import DataError
from edgeuq_training.config.sections import Teacher
from edgeuq_training.nn.checkpoint import save_checkpoint
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.sampling.crops import Crops
from edgeuq_training.train import loop
from edgeuq_training.train.predictions import teachers_logits, unheard_changes
from edgeuq_training.train.validation import recording_scores
from helpers import changed


def test_predictions_are_the_teachers_mean_for_that_very_crop_and_are_made_once(
    tiny_recipe, material, monkeypatch
):
    monkeypatch.setattr("edgeuq_training.train.predictions._CHUNK", 8)
    recipe = changed(
        tiny_recipe, training={"epochs": 1, "steps_per_epoch": 2}, distillation={"crops": 20}
    )
    recipe = replace(recipe, teachers=(Teacher("t", 2, width=8, training=recipe.training),))
    teachers = loop.train_teachers(recipe, material)
    crops = material.crops(recipe, teachers[0].network.framing)
    logits, waveform = teachers_logits(teachers, recipe, crops, material), crops.batch([19, 3])[0]
    first, second = (teacher.network.eval()(waveform).frames for teacher in teachers)
    assert len(logits) == 20
    torch.testing.assert_close(logits[[19, 3]], (first + second) / 2)

    monkeypatch.setattr(Crops, "batch", lambda *_: pytest.fail("a crop was made again"))
    again = changed(recipe, training={"seed": 1, "learning_rate": 0.1})
    teachers = loop.train_teachers(again, material)
    assert torch.equal(teachers_logits(teachers, again, crops, material), logits)
    next(material.work.glob("predictions-*/0.pt")).write_bytes(b"cut short")
    with pytest.raises(DataError, match=r"0\.pt is damaged: delete it"):
        teachers_logits(teachers, recipe, crops, material)


def test_a_student_follows_its_teacher_with_no_labels(tiny_recipe, material, tmp_path):
    """The teacher is made to hear the findings backwards, so no label could have taught this."""
    training = {"epochs": 1, "steps_per_epoch": 120}
    recipe = changed(tiny_recipe, training=training, distillation={"labels": 0.0, "crops": 200})
    recipe = replace(recipe, teachers=(Teacher("t", width=16, training=recipe.training),))
    (teacher,) = loop.train_teachers(recipe, material)
    teacher.network.frame_head.weight.data *= -1
    save_checkpoint(teacher, next(material.work.glob("t-*.pt")))
    student = loop.train(recipe, material, tmp_path / "a.pt")

    def centred_scores(network):
        sounds = (r.read_at(4000) for r in material.manifest.labelled("test"))
        scores = torch.stack([torch.tensor(recording_scores(network, s, False)) for s in sounds])
        return (scores - scores.mean(dim=0)).flatten()

    both = torch.stack([centred_scores(student.network), centred_scores(teacher.network)])
    assert both.corrcoef()[0, 1] > 0.9


def test_a_tone_that_no_teacher_heard_changes_the_sound_and_no_finding(tiny_recipe, material):
    recipe = replace(
        changed(tiny_recipe, distillation={"tone_share": 1.0}), teachers=(Teacher("t"),)
    )
    crops = material.crops(recipe, build_encoder(recipe).framing)
    heard = crops.batch(range(8))
    with_tones = crops.batch(range(8), unheard_changes(recipe, np.random.default_rng(0)))
    assert (heard.waveform != with_tones.waveform).any(dim=1).all()
    assert torch.equal(heard.frames, with_tones.frames)
