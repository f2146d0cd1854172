"""A plain install in a new environment, used from outside the checkout."""

import re
import shutil
import subprocess
import sys

import pytest

from edgeuq.audio import synth
from helpers import REPO, json_lines, need, write_wav
from pinned import RELEASE_2


def call(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a commit, so that the test covers changes that are not committed yet."""
    need(shutil.which("git") and (REPO / ".git").exists(), "this needs git and a clone")
    folder = tmp_path_factory.mktemp("repository")
    git = ["git", "--git-dir", folder / ".git", "--work-tree", REPO]
    call("git", "init", folder, check=True)
    call(*git, "add", "--all", cwd=REPO, check=True)
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    call(*git, *identity, "commit", "--no-gpg-sign", "--message", "Snapshot", check=True)
    return folder


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_a_plain_install_screens_without_torch(repository, tmp_path, route):
    call(sys.executable, "-m", "venv", tmp_path / "venv", check=True)
    pip, python, edgeuq = (tmp_path / "venv/bin" / name for name in ("pip", "python", "edgeuq"))
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        call(pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, REPO, check=True)
        (source,) = tmp_path.glob("edgeuq-*.whl")
    call(pip, "install", "--constraint", REPO / "constraints.txt", source, check=True)

    (packages,) = tmp_path.glob("venv/lib/*/site-packages")
    names = {path.name for path in packages.iterdir()}
    assert not names & {
        "torch",
        "scipy",
        "pandas",
        "matplotlib",
        "flask",
        "training",
        "export",
        "device",
    }
    assert (packages / "edgeuq/models/lung/MODEL_CARD.md").exists()
    assert (packages / "edgeuq_training/recipes/presets/paper-7s.toml").exists()
    assert (packages / "edgeuq_training/checkpoints/cough.pt").exists()

    def use(*arguments):
        return call(edgeuq, *arguments, cwd=tmp_path)

    write_wav(tmp_path / "a.wav", synth.chest(10, 8000, seed=0, wheeze=True))
    assert "partial" in use("demo").stdout
    assert json_lines(use("screen", "a.wav", "--json").stdout)[0]["label"] == "wheeze"
    assert json_lines(use("monitor", "--input", "a.wav", "--json").stdout)[-1]["label"] == "wheeze"
    assert json_lines(use("screen", "a.wav", "--model", "cough", "--json").stdout)[0]["findings"]
    (tmp_path / "t.csv").write_text("file,label\na.wav,wheeze\n")
    assert json_lines(use("data", "check", "t.csv", "--json").stdout)[0]["recordings"] == 1
    (tmp_path / "t.xlsx").write_bytes(b"PK\x03\x04")
    assert "'xlsx' extra" in use("data", "check", "t.xlsx").stderr
    assert call(python, "-m", "edgeuq", "train", "--help", cwd=tmp_path).returncode == 0
    assert "'train' extra" in use("train", "lung", "--out", "b").stderr
    assert use("export", "--kit", "kit", "--model", "cough").returncode == 0
    assert all(
        (tmp_path / "kit" / name).exists() for name in ("c/edgeuq.c", "web/core/edgeuq.wasm")
    )
    (tmp_path / "t.csv").write_text("file,label\na.wav,normal\n")
    scored = use("evaluate", "--data", "t.csv")
    assert re.search(
        r"Verdict.*targets did not hold.*a\.wav +\| normal +\| wheeze present", scored.stdout, re.S
    ), scored.stderr
    assert "MISSED" in (tmp_path / "edgeuq-report.html").read_text()
    assert "'train' extra" in use("experiment", "maps").stderr
    assert "'plot' extra" in use("screen", "a.wav", "--plot").stderr
    assert (packages / "edgeuq_training/experiments/plan.toml").exists()
    assert "'device' extra" in use("monitor", "--mic").stderr
    assert "'device' extra" in use("serve").stderr
    assert use("monitor", "--input", "a.wav", "--db", "h.db").returncode == 0
    stored = ("--model", RELEASE_2 / "bundles/lung", "--input", RELEASE_2 / "audio/wheeze.flac")
    assert use("monitor", *stored, "--db", "old.db").returncode == 0
    assert json_lines(use("history", "--db", "old.db", "--json").stdout)[0]["label"] == "wheeze"
    assert use("setup", "--root", ".", "--sensor", "microphone").returncode == 0
    assert (packages / "edgeuq_device/page/static/app.js").exists()
