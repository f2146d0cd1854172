"""The lung model's published figures are those that its files give, and both are good enough."""

import json

import pytest

from edgeuq.bundle.store import locate
from helpers import REPO, run


def test_the_shipped_figures_reproduce_and_meet_the_requirements(data_set, screener, tmp_path):
    for name in ("sprsound", "esc10", "fsdd", "coswara", "icbhi", "kauh", "circor", "donateacry"):
        data_set(name)
    checkpoint = REPO / "training/edgeuq_training/checkpoints/lung.pt"
    outcome = run("evaluate", "--json", "--checkpoint", checkpoint, "--out", tmp_path)
    report = json.loads(outcome.stdout)
    shipped = json.loads((locate("lung") / "evaluation.json").read_text())
    assert report["model"] == shipped["model"]
    assert (report["split"], report["recordings"]) == ("test", shipped["recordings"])
    for name, figure in shipped["figures"].items():
        # Float against int8 moves an AUROC by 0.001 and a share by 0.011, and another processor's
        # int8 kernels differ by less. One recording that changes bin can move the worst bin more.
        limit = {"auroc": 0.002, "mce": 0.03, "abnormal_accepted_as_normal": 0}.get(name, 0.012)
        assert report["figures"][name]["value"] == pytest.approx(figure["value"], abs=limit), name
    scores = (found["scores"]["event_binary"]["score"]["value"] for found in (report, shipped))
    assert next(scores) == pytest.approx(next(scores), abs=0.005)
    assert (tmp_path / "edgeuq-report.html").exists()
    # These limits are needs, and stay where they are whatever a model reaches.
    assert report["figures"]["auroc"]["value"] >= 0.885
    assert report["figures"]["auroc_lost_to_int8"]["value"] <= 0.002
    assert report["figures"]["accepted"]["value"] >= 0.55
    for figures in (report["figures"], report["joined"]["kauh"]["figures"]):
        assert figures["abnormal_accepted_as_normal"]["value"] <= 0.02
    assert report["joined"]["circor"]["likelier_than_not"]["wheeze"]["value"] <= 0.04
    assert report["foreign"]["all"]["accepted"] <= 1
    assert set(report["foreign"]) == {"esc10", "fsdd", "coswara", "all"}
    assert all(row["auroc"]["value"] >= 0.98 for row in report["foreign"].values())
    assert len(screener.bundle.graphs["model.onnx"]) <= 300_000


@pytest.fixture
def joined():
    return json.loads((locate("lung") / "evaluation.json").read_text())["joined"]


NONE_IS_NORMAL = pytest.mark.xfail(strict=True, reason="it cannot rule out an adult's crackles")


@pytest.mark.parametrize("least", [1 / 3, pytest.param(0.4, marks=NONE_IS_NORMAL)])
def test_enough_adults_get_a_label(joined, least):
    assert joined["kauh"]["figures"]["accepted"]["value"] >= least


@pytest.mark.xfail(strict=True, reason="chests with no labels are not made familiar")
def test_few_chests_at_a_heart_screening_are_unfamiliar(joined):
    assert joined["circor"]["unfamiliar"]["value"] <= 0.04


@pytest.fixture
def cough_reports():
    folders = (locate("cough"), REPO / "tests/releases/2/bundles/cough")
    return [json.loads((folder / "evaluation.json").read_text()) for folder in folders]


def test_the_cough_model_is_small_and_counts_no_more_false_coughs_than_release_2(cough_reports):
    new, old = cough_reports
    assert new["meetings"]["not_coughs"]["counted"] <= old["meetings"]["not_coughs"]["counted"]
    assert new["false_events"]["all"]["count"] <= old["false_events"]["all"]["count"]
    assert (locate("cough") / "model.onnx").stat().st_size <= 400_000


def test_it_finds_more_far_coughs_than_release_2(cough_reports):
    new, old = (report["meetings"]["table_top"]["counted"] for report in cough_reports)
    assert new > old


@pytest.mark.xfail(strict=True, reason="it takes some snorts for coughs")
def test_it_counts_no_more_false_coughs_in_a_night_than_release_2(cough_reports):
    new, old = (report["nights"]["agreement"]["false_an_hour"] for report in cough_reports)
    assert new <= old
