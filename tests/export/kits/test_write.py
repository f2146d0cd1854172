"""Writing kits: their folders, their vectors, and models other than the shipped ones."""

import json
import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

import pytest

import edgeuq
from edgeuq.bundle.spec import Assurance
from edgeuq.bundle.store import read_bundle, write_bundle
from edgeuq.bundle.task import Task
from edgeuq.result import Decision, Reason
from edgeuq_export.kits import write
from helpers import run
from kit_builds import call

RELEASE_1 = Path(__file__).parents[2] / "releases/1"


@pytest.fixture
def quickly(monkeypatch):
    """Leaves out the vectors of sound, which take most of the time."""
    monkeypatch.setattr(write, "add_audio_cases", lambda *_: None)


def test_the_vectors_cover_every_reason_rate_and_call(model_folders, name):
    script = (model_folders[name] / "vectors/cases.txt").read_text()
    reasons = set(re.findall(r'^finish .*?"reason":"(\w+)"', script, re.M))
    # These models can rule out each finding. The next test has one that cannot.
    assert set(get_args(Reason)) - reasons == {"cannot_rule_out"}
    assert set(re.findall(r'"decision":"(\w+)"', script)) == set(get_args(Decision))
    assert {"8000", "16000", "44100", "48000"} <= set(re.findall(r"-(\d+).wav", script))
    verbs = {line.split()[0] for line in script.splitlines() if line}
    assert {"gap", "outage", "resume", "monitor", "notice", "summary", "site", "examine"} < verbs


def test_a_users_own_model_keeps_its_names_thresholds_and_caveat(plain_program, kit, tmp_path):
    bundle = read_bundle(RELEASE_1 / "bundles/tiny")
    task = bundle.spec.task
    own = {name: f'{name} "é" {{sounds}}\\' for name in (*task.classes, *task.findings)}
    members = {own[c]: tuple(own[f] for f in names) for c, names in task.class_findings.items()}
    findings = tuple(own[name] for name in task.findings)
    source = replace(
        bundle.spec.sources[0],
        validated=Assurance(False, "Not validated."),
        absent=(0.2,) * (len(findings) - 1) + (0.0,),
        examination=0.85,
    )
    spec = replace(
        bundle.spec,
        task=Task(tuple(map(own.get, task.classes)), own[task.negative], findings, members, True),
        sources=(source,),
        sensor_kind="microphone",
        noise_margin_db=10,
    )
    write_bundle(replace(bundle, spec=spec), tmp_path / "own.edgeuq", {})
    folder = tmp_path / "kit"
    outcome = run("export", "--kit", folder, "--model", tmp_path / "own.edgeuq", "--platform", "c")
    assert outcome.exit_code == 0, outcome.output
    assert not (folder / "web").exists()
    script = (folder / "vectors/cases.txt").read_text()
    assert "not validated" in script and '"reason":"cannot_rule_out"' in script
    done = call(*plain_program, folder)
    assert done.returncode == 0, done.stderr


def test_a_kit_is_written_again_but_never_over_an_edit(tmp_path, quickly):
    def export(platform, *more):
        return run("export", "--kit", tmp_path, "--platform", platform, "--model", "lung", *more)

    (tmp_path / "notes.txt").write_text("mine")
    assert export("ios", "--model", "cough", "--graph", "onnx", "--graph", "tflite").exit_code == 0
    assert {path.name for path in tmp_path.glob("models/cough/model.*")} == {
        "model.onnx",
        "model.tflite",
    }
    assert export("android").exit_code == 0
    listed = json.loads((tmp_path / "kit.json").read_text())["files"]
    found = {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if path.is_file()}
    assert found == {*listed, "kit.json", "notes.txt"}
    assert {"README.md", "c/RULES.md", "MODEL_CARD.md", "c/edgeuq.h"} < found
    assert not any(name.endswith((".onnx", ".tflite")) for name in found)
    assert "Apache License" in (tmp_path / "c/LICENSE").read_text()

    (tmp_path / "c/edgeuq.c").write_text("/* mine */")
    assert "c/edgeuq.c" in export("c").stderr
    assert (tmp_path / "c/edgeuq.c").read_text() == "/* mine */"


def test_a_kit_is_not_taken_for_a_bundle(kit, tmp_path):
    assert "give --model the bundle" in run("export", "--kit", tmp_path, "--model", kit).stderr


def test_a_kit_holds_nothing_of_the_roster(kit, pinned):
    roster = (pinned["lung"] / "roster.json").read_text()
    salts_and_hashes = {text[:20].encode() for text in re.findall(r'"([\w+/=]{20,})"', roster)}
    content = b"".join(path.read_bytes() for path in kit.rglob("*") if path.is_file())
    assert salts_and_hashes
    assert [text for text in salts_and_hashes if text in content] == []


def test_every_package_has_edgeuqs_version(kit):
    version = edgeuq.__version__
    for package in ("web", "react-native"):
        assert json.loads((kit / package / "package.json").read_text())["version"] == version
    assert f"version: {version}" in (kit / "dart/pubspec.yaml").read_text()
    assert f"version = '{version}'" in (kit / "android/build.gradle").read_text()
    assert (
        f'EDGEUQ_VERSION "{version}"' in (kit / "ios/Sources/CEdgeUQ/include/edgeuq.h").read_text()
    )
