"""That the benchmark runs and reports. Nothing here depends on a time."""

import json
import os
import platform
import shutil
import subprocess
import sys

import pytest

from edgeuq.bundle.store import locate, read_bundle
from helpers import REPO
from speed import report
from speed.contenders import FIVE, OURS, SOFTMAX, Contender, multiply_adds


def glance(folder, *arguments, without=()):
    hidden = f"import sys, pytest; sys.modules.update(dict.fromkeys({list(without)})); "
    command = [sys.executable, "-c", hidden + "sys.exit(pytest.main())", "--effort", "glance"]
    command += [f"--report={folder}", "-p", "no:cacheprovider", *arguments]
    env = {key: value for key, value in os.environ.items() if not key.startswith("PYTEST")}
    done = subprocess.run(command, cwd=REPO, capture_output=True, text=True, env=env)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((folder / "speed.json").read_text())


def test_plain_pytest_measures_a_users_bundle_without_torch(tmp_path):
    mine = shutil.copytree(locate("cough"), tmp_path / "mine")
    rows = "int8-window or test_monitor or test_limit"
    arguments = ("--benchmark", f"--model={mine}", "-k", rows)
    figures = glance(tmp_path, *arguments, without=["torch"])
    assert len({(row["method"], row["runtime"]) for row in figures["rows"]}) == 10
    assert all(row["generated"] == (row["method"] != OURS) for row in figures["rows"])
    assert {"times_silero", "times_bare", "limit_ms"} <= set(figures["product"][str(mine)])
    assert (tmp_path / "speed.png").read_bytes().startswith(b"\x89PNG")


def test_the_core_is_measured_beside_its_rivals_and_both_peers(tmp_path):
    figures = glance(tmp_path, "--benchmark", "--model=cough", "-k", "test_core.py")
    memory_kb = {row["method"]: row["memory_kb"] for row in figures["core"]}
    assert len(memory_kb) == 6
    assert memory_kb[f"{FIVE}, one front end"] < memory_kb[f"{FIVE}, separate models"]
    measured = set(figures["product"]["cough"])
    assert {"core_times_silero", "wasm_times_silero"} <= measured
    assert "core_times_ten_vad" in measured or platform.machine() != "x86_64"


def test_rows_that_need_more_are_left_out_with_a_note(tmp_path):
    arguments = ("benchmarks", "--benchmark-only", "-k", "lung and onnx-int8-window")
    figures = glance(tmp_path, *arguments, without=["torch", "onnx", "matplotlib"])
    assert [row["method"] for row in figures["rows"]] == [OURS]
    assert "for want of onnx" in (tmp_path / "speed.md").read_text()


def test_an_ensemble_shares_its_front_end_and_a_stream_repeats_nothing(screener):
    def cost(method, form):
        return multiply_adds(Contender(method, "onnx", "int8", form).graph(screener.bundle))

    assert 3 < cost(FIVE, "window") / cost(SOFTMAX, "window") < 4.9
    assert cost(OURS, "hop") < 0.45 * cost(OURS, "window")


@pytest.mark.parametrize("name", ["lung", "cough"])
def test_the_committed_results_are_of_the_shipped_bundles(name):
    speed, agreement = (
        json.loads((REPO / f"benchmarks/results/{file}.json").read_text())
        for file in ("speed", "agreement")
    )
    assert speed["product"][name]["hash"] == agreement[name]["hash"]
    assert agreement[name]["hash"] == read_bundle(locate(name)).hash


def test_the_manual_holds_the_committed_results():
    page = (REPO / "docs/speed.md").read_text("utf-8")
    assert report.with_tables(page) == page
