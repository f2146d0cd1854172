"""What a service needs: results and takes that survive JSON, and rows for a spreadsheet."""

import csv
import io
import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import edgeuq
from edgeuq.inference import tflite_backend
from helpers import RATE, chest, run, write_wav

WHEEZE, SILENCE = chest(wheeze=True) * 8, np.zeros(9 * RATE)
CLIPPED = (chest() * 1000).clip(-1, 1)


def through_json(value):
    return json.loads(json.dumps(value, allow_nan=False))


def as_javascript_writes_it(value):
    """Whole numbers lose their point, and a database may reorder the keys."""
    text = json.dumps(value, sort_keys=True)
    return json.loads(text, parse_float=lambda x: int(n) if (n := float(x)) % 1 == 0 else n)


@pytest.mark.parametrize("samples", [WHEEZE, SILENCE, CLIPPED, WHEEZE[:0]], ids=len)
def test_from_dict_reverses_to_dict(model, cough, samples):
    for screener in (model, cough):
        stream = screener.stream(RATE)
        for result in (screener.screen(samples, RATE), *stream.push(samples)[-1:]):
            assert edgeuq.Result.from_dict(through_json(result.to_dict())) == result
            line = {"file": "a.wav", **as_javascript_writes_it(result.to_dict())}
            assert edgeuq.Result.from_dict(line) == result


@pytest.mark.parametrize(
    ("content", "words"),
    [("{}", "is a dict"), ({}, "decision is missing"), ({"takes": "two"}, "whole number")],
)
def test_what_is_no_result_is_refused(content, words):
    with pytest.raises(edgeuq.EdgeUQError, match=words):
        edgeuq.Result.from_dict(content)


def test_a_wrong_value_in_a_result_is_named(model):
    content = model.screen(WHEEZE, RATE).to_dict()
    content["events"][0]["end_s"] = "soon"
    with pytest.raises(edgeuq.EdgeUQError, match=r"events\[0\].end_s must be a number"):
        edgeuq.Result.from_dict(content)


@pytest.mark.parametrize(
    "series",
    [(SILENCE, CLIPPED, SILENCE), (CLIPPED, CLIPPED, WHEEZE), (chest(), WHEEZE[:0], WHEEZE)],
    ids=["referred", "repeated", "pooled"],
)
def test_a_restored_series_answers_as_an_unbroken_one(model, cough, series):
    for screener in (model, cough):
        unbroken, saved = screener.takes(), screener.takes().to_dict()
        for samples in series:
            restored = screener.takes(as_javascript_writes_it(through_json(saved)))
            assert restored.add(samples, RATE) == unbroken.add(samples, RATE)
            saved = restored.to_dict()


@pytest.fixture(scope="module")
def saved(model):
    takes = model.takes()
    takes.add(WHEEZE, RATE)
    return takes.to_dict()


def test_a_foreign_newer_or_damaged_series_is_refused(model, cough, saved):
    with pytest.raises(edgeuq.EdgeUQError, match="of the model"):
        cough.takes(saved)
    for content, words in (
        (saved | {"version": 3}, "upgrade edgeuq"),
        (saved | {"takes": []}, "checksum"),
        (json.dumps(saved)[:-9], "damaged"),
        (model.screen(WHEEZE, RATE).to_dict(), "not a saved series"),
        ([saved], "not a saved series"),
    ):
        with pytest.raises(edgeuq.EdgeUQError, match=words):
            model.takes(content)


@settings(max_examples=100)
@given(st.floats(0, 1), st.sampled_from([*'019.,"[]{}e-', "null", ""]))
def test_a_mangled_series_is_refused_or_unchanged(model, saved, share, piece):
    text = json.dumps(saved)
    at = int(share * len(text))
    try:
        restored = model.takes(text[:at] + piece + text[at + 1 :])
    except edgeuq.EdgeUQError:
        return
    assert restored.to_dict() == saved


def test_csv_has_one_safe_row_for_each_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = ["=1+1.wav", 'a,"b"\n.wav', "@absent.wav"]
    write_wav(tmp_path / names[0], WHEEZE)
    write_wav(tmp_path / names[1], CLIPPED)
    outcome = run("screen", *names, "--csv")
    heard, refused, absent = csv.DictReader(io.StringIO(outcome.stdout))
    assert [heard["file"], refused["file"], absent["file"]] == [
        "'=1+1.wav",
        names[1],
        "'@absent.wav",
    ]
    assert (heard["label"], heard["duration_s"]) == ("wheeze", "10.0")
    assert float(heard["probability_wheeze"]) > 0.5
    assert (refused["reason"], refused["probability_wheeze"]) == ("clipped", "")
    assert (outcome.exit_code, "cannot open" in absent["error"]) == (1, True)
    assert run("screen", names[0], "--csv", "--json").exit_code == 2


def test_tflite_runtime_with_numpy_2_names_the_cause(monkeypatch):
    monkeypatch.setattr(tflite_backend, "find_spec", lambda name: name == "tflite_runtime")
    monkeypatch.setattr(np, "__version__", "2.1.0")
    with pytest.raises(edgeuq.EdgeUQError, match=r"numpy 2\.1\.0.*numpy<2.*ai-edge-litert"):
        edgeuq.load("lung", "tflite")
