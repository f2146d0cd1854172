"""The commands of docs/training.md, on KAUH, with few steps of training."""

import json
import re
import shlex
from contextlib import chdir
from pathlib import Path

import pytest

import edgeuq
from edgeuq.bundle.store import locate, read_bundle
from helpers import REPO, run

PAGE = (REPO / "docs/training.md").read_text(encoding="utf-8")
STEPS = re.findall(r"```console\n\$ edgeuq ([^\n]+)\n(.*?)```", PAGE, re.DOTALL)
# What the page says of who is left out does not depend on the training, and must be exact.
ABOUT_PATIENTS = re.compile(r"Left out \d+ of the \d+ patients|has met \d+ of the \d+ patients")


@pytest.fixture(scope="module")
def walked(data_set, tmp_path_factory):
    folder = tmp_path_factory.mktemp("walk")
    (folder / "kauh").symlink_to(data_set("kauh"))
    outcomes = []
    with chdir(folder):
        exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], {})
        for command, _ in STEPS:
            few_steps = ["--steps", 5] * command.startswith("train")
            outcomes.append(run(*shlex.split(command), *few_steps, env={"EDGEUQ_DATA": "none"}))
    return folder, outcomes


def test_each_command_ends_as_the_page_shows(walked):
    assert len(STEPS) == 5
    for (command, shown), outcome in zip(STEPS, walked[1], strict=True):
        assert outcome.exit_code == int("Error:" in shown), f"{command}\n{outcome.output}"
        assert set(ABOUT_PATIENTS.findall(shown)) <= set(ABOUT_PATIENTS.findall(outcome.output))


def test_the_shipped_model_is_scored_with_what_a_paper_needs(walked):
    report = json.loads((walked[0] / "lung.json").read_text())
    flow = {row["step"]: row["patients"] for row in report["flow"]}
    assert (
        flow["all"] - flow["met"] - flow.get("unscored", 0) == flow["scored"] == report["patients"]
    )
    assert list(report["groups"]) == ["class", "age", "sex", "diagnosis"]
    assert report["predictive_values"][0]["prevalence"] == 0.1
    assert report["methods"]["versions"]["edgeuq"] == edgeuq.__version__
    assert "The ROC curve" in (walked[0] / "lung.html").read_text(encoding="utf-8")


def test_the_new_model_is_compared_with_its_start_and_inherits_its_roster(walked):
    folder, start = walked[0], read_bundle(locate("lung"))
    mine, report = read_bundle(folder / "mine"), (folder / "mine/evaluation.json").read_text()
    other = json.loads(report)["comparison"]
    assert (other["hash"], other["patients"]) == (start.hash, json.loads(report)["patients"])
    gain = other["this"]["auroc"]["value"] - other["other"]["auroc"]["value"]
    assert other["auroc_gain"]["value"] == pytest.approx(gain, abs=2e-4)
    assert (mine.spec.sensor, mine.spec.population) == (
        "Littmann 3200",
        "hospital patients in Jordan",
    )
    assert {g.sounds for g in start.roster.groups} < {g.sounds for g in mine.roster.groups}
    for path in (folder / "mine").iterdir():
        assert not re.search(rb"DP\d+_|Audio Files", path.read_bytes()), path.name


@pytest.mark.parametrize(
    ("command", "advice"),
    [
        ("evaluate --model mine", "edgeuq evaluate --model mine --data labels.csv"),
        ("evaluate --model mine.pt", "edgeuq export mine.pt --out BUNDLE"),
        ("evaluate --model lung", "edgeuq evaluate --model lung --data labels.csv"),
        ("evaluate --data labels.csv --label-column diagnosis", "edgeuq train labels.csv --out"),
        ("calibrate labels.csv --label-column diagnosis --out x", "edgeuq train labels.csv --out"),
        ("train lung --data labels.csv --out x", "edgeuq train labels.csv --out"),
        ("export lung --data labels.csv --out x", "edgeuq calibrate labels.csv --out"),
        ("train labels.csv --from mine --steps 1 --by ward --out x", "--from none|--by ward"),
    ],
)
def test_a_dead_end_names_the_command_that_would_work(walked, command, advice):
    with chdir(walked[0]):
        outcome = run(*command.split(), env={"EDGEUQ_DATA": "none"})
        assert (outcome.exit_code, Path("x").exists()) == (1, False)
    assert re.search(advice, outcome.stderr)
