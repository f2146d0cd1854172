from dataclasses import replace
from pathlib import Path

import pytest

from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq.errors import DataError
from edgeuq_training.datasets.sprsound import TASK

GOOD = Recording("a", Path("a.wav"), "1", 9.0, "p", "d", frozenset({"wheeze"}), split="train")


def test_every_problem_is_listed_at_once():
    events = (
        Annotation(2, 1, "wheeze"),
        Annotation(8, 12, "normal"),
        Annotation(0, 1, "crackle"),
        Annotation(0, 1, "snore"),
    )
    recordings = (
        GOOD,
        replace(GOOD, events=events),
        replace(GOOD, id="b", split="test", labels=frozenset({"cough"})),
        replace(GOOD, id="c", patient="", audio_sha256="2", split="dev"),
    )
    with pytest.raises(DataError) as caught:
        Dataset(TASK, recordings)
    for words in (
        "a: event at 2-1 s does not end after",
        "outside the 9 s",
        "which the recording's label lacks",
        "unknown label 'snore'",
        "b: label 'cough'",
        "c: no patient",
        "split 'dev'",
        "a: listed 2 times",
        "patient p is in test and train",
        "the same audio is in test and train",
    ):
        assert words in str(caught.value)


def test_the_hash_follows_labels_and_not_paths():
    original = Dataset(TASK, (GOOD,)).sha256()
    assert Dataset(TASK, (replace(GOOD, path=Path("moved.wav")),)).sha256() == original
    assert Dataset(TASK, (replace(GOOD, labels=frozenset()),)).sha256() != original
