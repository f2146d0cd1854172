"""The examples that users copy: the public API's, the manual's, and the HTTP endpoint."""

import base64
import dataclasses
import doctest
import inspect
import json
import pathlib
import subprocess
import sys
import urllib.error
import urllib.request
import warnings

import numpy
import pytest

import edgeuq
from helpers import RATE, REPO, chest, write_wav

IMPORTED = {module.__name__: module for module in (edgeuq, json, numpy, pathlib, warnings)}


def public_things():
    for name in edgeuq.__all__:
        thing = getattr(edgeuq, name)
        yield name, thing
        for member, value in vars(thing).items():
            if not member.startswith("_") and (inspect.isroutine(value) or type(value) is property):
                yield f"{name}.{member}", getattr(thing, member)


PUBLIC = dict(public_things())


@pytest.fixture
def wheeze(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return write_wav(tmp_path / "wheeze.wav", chest(wheeze=True) * 8)


@pytest.mark.parametrize("name", PUBLIC)
def test_it_is_documented_and_its_example_runs(name, wheeze):
    thing = PUBLIC[name]
    text = inspect.getdoc(thing)
    described = (
        [f.name for f in dataclasses.fields(thing)] if dataclasses.is_dataclass(thing) else []
    )
    if inspect.isroutine(thing):
        described = set(inspect.signature(thing).parameters) - {"self"}
        assert "Returns:" in text
    assert [word for word in described if f"\n    {word}: " not in text] == []
    example = doctest.DocTestParser().get_doctest(text, dict(IMPORTED), name, None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


def test_the_manuals_python_sessions_run(wheeze, tmp_path):
    write_wav(tmp_path / "silent.wav", numpy.zeros(10 * RATE))
    text = (REPO / "docs/api.md").read_text().replace("```", "")
    example = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, None)
    failed, tried = doctest.DocTestRunner().run(example)
    assert tried and not failed


@pytest.fixture(scope="module")
def post():
    command = [sys.executable, REPO / "examples/endpoint.py", "0"]
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def posted(audio, takes=None):
        text = base64.b64encode(audio).decode() if isinstance(audio, bytes) else audio
        try:
            reply = direct.open(url, json.dumps({"audio": text, "takes": takes}).encode(), 60)
        except urllib.error.HTTPError as error:
            reply = error
        with reply:
            return reply.status, json.load(reply)

    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        url = server.stdout.readline().strip()
        yield posted
        server.kill()


def test_the_endpoint_carries_retakes_across_requests(post, wheeze, tmp_path):
    model = edgeuq.load(REPO / "edgeuq/models/lung")  # The endpoint's process has this one.
    silence = write_wav(tmp_path / "silence.wav", numpy.zeros(9 * RATE))
    takes, reply = model.takes(), {"takes": None}
    for count, path in enumerate((silence, silence, wheeze), start=1):
        status, reply = post(path.read_bytes(), reply["takes"])
        assert (status, reply["result"]["takes"]) == (200, count)
        assert edgeuq.Result.from_dict(reply["result"]) == takes.add(path)


def test_the_endpoint_names_what_is_wrong_with_a_request(post, wheeze):
    for audio, takes, status, words in (
        (b"no audio " * 20, None, 422, "not an audio file"),
        (wheeze.read_bytes(), {"takes": []}, 422, "not a saved series"),
        (None, None, 400, "base64"),
    ):
        got, reply = post(audio, takes)
        assert (got, words in reply["error"]) == (status, True)
