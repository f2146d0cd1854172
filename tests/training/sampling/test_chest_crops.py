"""What a stethoscope's training crops teach, on synthetic audio."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from edgeuq.data.dataset import Annotation
from edgeuq.inference.backend import NOT_CHEST, POOR
from edgeuq_training.augment.chest import AUGMENTATIONS
from edgeuq_training.datasets.frame_labels import SOMEWHERE, UNKNOWN, frame_targets
from edgeuq_training.datasets.sprsound import TASK
from edgeuq_training.nn.encoders import build_encoder
from edgeuq_training.sampling.chest import _chances
from helpers import changed


def crops_of(recipe, material, share, change=lambda recording: recording):
    recipe = changed(recipe, augment=dict.fromkeys(AUGMENTATIONS, share))
    recordings = tuple(map(change, material.manifest.recordings))
    material = replace(material, manifest=replace(material.manifest, recordings=recordings))
    return material.crops(recipe, build_encoder(recipe).framing)


def test_a_crop_is_the_same_from_its_number(tiny_recipe, material):
    other_seed = changed(tiny_recipe, training={"seed": 9})
    first = crops_of(tiny_recipe, material, 0.4).batch([*range(40), 0])
    second = crops_of(other_seed, material, 0.4).batch([0, *reversed(range(40))])
    assert all(torch.equal(a, b.flip(0)) for a, b in zip(first, second, strict=True))
    assert len(first.waveform.unique(dim=0)) == 40
    assert first.waveform.isfinite().all()


def test_a_weak_source_is_never_taught_as_normal(tiny_recipe, material):
    def weak(recording):
        return replace(recording, source="circor", weak=True, timed=False, labels=frozenset())

    recipe = replace(tiny_recipe, sources={"own": 0, "circor": 1})
    batch = crops_of(recipe, material, 0, lambda r: weak(replace(r, events=()))).batch(range(20))
    for marks in (batch.frames, batch.findings, batch.classes, batch.quality[..., POOR]):
        assert (marks == UNKNOWN).all()
    assert (batch.quality[..., NOT_CHEST] == 0).all()


def test_with_both_findings_an_unmarked_one_is_unknown(material):
    events = (Annotation(0, 1, "normal"), Annotation(1, 2, "wheeze"), Annotation(2, 3, "crackle"))

    def marks(*labels, **changes):
        recording = replace(material.manifest.recordings[0], labels=frozenset(labels), **changes)
        return frame_targets(recording, TASK, np.arange(4) + 0.5).findings.T.tolist()

    assert TASK.findings == ("crackle", "wheeze")
    wheeze = [0, 1, UNKNOWN, UNKNOWN]
    assert marks("crackle", "wheeze", events=events) == [[0, UNKNOWN, 1, UNKNOWN], wheeze]
    assert marks("wheeze", events=events[:2]) == [[0] * 4, wheeze]
    assert marks("wheeze", events=(), timed=False) == [[0] * 4, [SOMEWHERE] * 4]


def test_each_source_has_its_weight_and_the_same_share_of_findings(material):
    own = material.manifest.labelled("train")
    joined = [replace(r, source="kauh") for r in own[:3]]
    chances = _chances(own + joined, {"own": 0.8, "kauh": 0.2})
    abnormal = chances * [bool(r.labels) for r in own + joined]
    assert (chances[:-3].sum(), chances[-3:].sum()) == pytest.approx((0.8, 0.2))
    assert abnormal[:-3].sum() / 0.8 == pytest.approx(abnormal[-3:].sum() / 0.2)
