"""A model card is generated, and names from a user's table stay text in it."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from edgeuq.bundle.store import EVALUATION, MODEL_CARD, locate, read_bundle, write_bundle
from edgeuq.bundle.task import Task
from edgeuq_training.reports.blocks import Table
from edgeuq_training.reports.markdown import markdown
from edgeuq_training.reports.model_card import card_files, model_card
from helpers import run

RENDERER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
NAME = "<img src=x> [a](b) *c* _d_ ~~e~~ | &amp;\n# f"
SHOWN = "&lt;img src=x&gt; [a](b) *c* _d_ ~~e~~ | &amp;amp; # f"
PIECES = [*"<>[]()*_~|&#\\!-+=:/\n ", "a", "<b>", "&lt;", "word " * 19]


@pytest.mark.parametrize("name", ["lung", "cough"])
def test_a_shipped_card_is_what_its_bundle_generates(name):
    """A line added by hand would be lost at the next export."""
    folder = locate(name)
    files = card_files(read_bundle(folder).spec, json.loads((folder / EVALUATION).read_text()))
    assert (folder / MODEL_CARD).read_text() == files.pop(MODEL_CARD)
    assert set(files) == {path.name for path in folder.glob("*.svg")}


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_name_is_rendered_as_it_was_written(name):
    text = f"Of {name} here"
    tokens = RENDERER.parse(markdown([text, Table(["Group"], [[text]])]))
    paragraph, _, cell = (token.children for token in tokens if token.type == "inline")
    for parts in (paragraph, cell):
        assert {part.type for part in parts} <= {"text", "softbreak"}
        assert "".join(part.content or " " for part in parts).split() == text.split()


def assert_only_text(card, times):
    page = RENDERER.render(card)
    assert page.count(SHOWN) >= times
    assert not any(tag in page for tag in ("<img", "<em>c", '<a href="b"', "<h1>f"))


def test_the_card_of_a_trained_model(screener):
    spec, report = screener.spec, json.loads((locate("lung") / "evaluation.json").read_text())
    members = {NAME if k == "normal" else k: v for k, v in spec.task.class_findings.items()}
    task = Task(tuple(members), NAME, spec.task.findings, members)
    report["task"]["negative"] = NAME
    report["groups"]["device"][NAME] = report["groups"]["class"]["normal"]
    named = replace(spec, name=NAME, sensor=NAME, population=NAME, task=task)
    assert_only_text(model_card(named, report), times=7)


@pytest.mark.parametrize("field", ["name", "sensor"])
def test_the_card_of_a_calibrated_model(screener, tmp_path, field):
    spec = replace(screener.spec, **{field: NAME})
    write_bundle(replace(screener.bundle, spec=spec), tmp_path / "a", {})
    run("calibrate", "--model", tmp_path / "a", "--out", tmp_path / "b")
    assert_only_text((tmp_path / "b/MODEL_CARD.md").read_text(), times=1)
