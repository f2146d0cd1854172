"""The kits, built with real compilers and held to their vectors."""

import json
import re
import shutil
from pathlib import Path
from typing import get_args

import pytest

from agreement import agreement, write_real_vectors
from edgeuq.result import Reason
from helpers import need, run
from kit_builds import SANITISED, TOOLS, build_c, build_kotlin, call, can_build_c

pytestmark = pytest.mark.skip("the kits do not yet have the rules for noise and dead input")

NO_TOOLS = "this needs a C compiler, and the tools that scripts/test installs with micromamba"
MODELS = pytest.mark.parametrize("name", ["lung", "cough"])


@pytest.fixture(scope="module")
def c_program(kits):
    need(can_build_c(), NO_TOOLS)
    return build_c(kits["lung"], kits["lung"] / "c/conformance.c", *SANITISED)


@pytest.fixture(scope="module")
def kotlin_program(kits):
    need(can_build_c() and shutil.which("cmake") and (TOOLS / "bin/kotlinc").exists(), NO_TOOLS)
    return build_kotlin(kits["lung"])


@pytest.fixture(params=["c", "web", "kotlin"])
def program(request):
    return request.getfixturevalue(f"{request.param}_program")


def copy_of(kit, folder):
    shutil.copytree(kit / "vectors", folder / "vectors")
    for name in ("model.onnx", "decision.bin"):
        shutil.copy(kit / name, folder)
    return folder


@MODELS
def test_a_kit_gives_every_answer_of_its_vectors(program, kits, name):
    count = (kits[name] / "vectors/cases.txt").read_text().count("\nexpect ")
    done = call(*program, kits[name])
    assert (done.stdout, done.returncode) == (f"{count} of {count} agree\n", 0), done.stderr


def test_a_wrong_answer_is_noticed(program, kits, tmp_path):
    script = copy_of(kits["lung"], tmp_path) / "vectors/cases.txt"
    first_case = "\n\n".join(script.read_text().split("\n\n")[:2])
    script.write_text(first_case.replace("expect accept 0", "expect accept 1") + "\n")
    done = call(*program, tmp_path)
    assert (done.stdout.splitlines()[-1], done.returncode) == ("0 of 1 agree", 1)


def test_the_graph_of_another_model_is_refused(program, kits, tmp_path):
    shutil.copy(kits["cough"] / "model.onnx", copy_of(kits["lung"], tmp_path))
    assert "not the model.onnx that decision.bin was made for" in call(*program, tmp_path).stderr


def test_real_recordings_get_pythons_answers(
    c_program, web_program, kits, screener, sprsound, tmp_path
):
    files = [recording.path for recording in sprsound.labelled("validation")[::4]]
    kit = copy_of(kits["lung"], tmp_path)
    write_real_vectors(screener, files, screener.spec.framing.sample_rate, kit)
    for program in (c_program, web_program):
        assert agreement(program, kit)["same_answer"] >= 0.98 * len(files) > 40


def test_the_c_kit_refuses_bad_input_and_allocates_nothing_while_streaming(c_program, kits):
    wraps = "-Wl,--wrap=calloc,--wrap=malloc,--wrap=realloc"
    program = build_c(kits["lung"], Path(__file__).with_name("misuse.c"), *SANITISED, wraps)
    for kit in kits.values():
        done = call(*program, kit)
        assert (done.stdout, done.returncode) == ("all as expected\n", 0), done.stderr


@MODELS
def test_the_vectors_cover_every_reason_and_rate(kits, name):
    script = (kits[name] / "vectors/cases.txt").read_text()
    decisions, reasons = zip(*re.findall(r"^expect (\w+) \S+ (\S+)", script, re.M), strict=True)
    impossible = {"poor_quality"} if name == "cough" else set()
    assert set(reasons) == {"-", *get_args(Reason)} - impossible
    assert set(decisions) == {"accept", "rerecord", "refer"}
    assert set(re.findall(r"^audio .*-(\d+).wav", script, re.M)) == {"8000", "16000", "48000"}
    assert "\ngap " in script


def test_a_recalibrated_bundle_goes_to_a_phone_with_its_own_thresholds(c_program, kits, tmp_path):
    bundle, kit = tmp_path / "strict.edgeuq", tmp_path / "kit"
    assert run("calibrate", "--target-error", 0.02, "--out", bundle).exit_code == 0
    assert run("export", "--kit", kit, "--model", bundle, "--platform", "c").exit_code == 0
    assert not (kit / "web").exists()
    assert call(*c_program, kit).returncode == 0
    shutil.copy(kits["lung"] / "decision.bin", kit)
    assert "wrong answer" in call(*c_program, kit).stdout


def test_a_kit_is_written_again_but_never_over_an_edit(tmp_path):
    def export(platform):
        return run("export", "--kit", tmp_path, "--platform", platform)

    (tmp_path / "notes.txt").write_text("mine")
    assert export("ios").exit_code == export("android").exit_code == 0
    listed = json.loads((tmp_path / "kit.json").read_text())["files"]
    found = {str(path.relative_to(tmp_path)) for path in tmp_path.rglob("*") if path.is_file()}
    assert found == {*listed, "kit.json", "notes.txt"}
    assert {"README.md", "RULES.md", "MODEL_CARD.md", "model.tflite", "c/edgeuq.h"} < found

    (tmp_path / "c/edgeuq.c").write_text("/* mine */")
    assert "c/edgeuq.c" in export("c").stderr
    assert (tmp_path / "c/edgeuq.c").read_text() == "/* mine */"
