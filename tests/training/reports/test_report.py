"""The report's metrics, its page, and `screen --plot`."""

import base64
import json
import re
from dataclasses import replace
from xml.etree import ElementTree

import matplotlib.image
import numpy as np
import pytest
import scipy.stats
from hypothesis import given
from hypothesis import strategies as st
from sklearn.calibration import calibration_curve
from sklearn.metrics import brier_score_loss, confusion_matrix, log_loss, recall_score

from edgeuq.data.dataset import Annotation
from edgeuq_training.datasets.sprsound import TASK, read_sprsound
from edgeuq_training.evaluation import accuracy, breakdown, challenge, metrics
from edgeuq_training.plots import simplex
from edgeuq_training.reports.html import html_report
from helpers import REPO, chest, json_lines, run, write_wav


@pytest.fixture
def report():
    return json.loads((REPO / "edgeuq/models/lung/evaluation.json").read_text())


def test_the_figures_match_scikit_learns(screener):
    cohort = screener.bundle.cohort
    truth, chances = cohort.abnormal, cohort.chance_abnormal
    right, confidence = metrics.yes_or_no(truth, chances)
    expected = {
        "sensitivity": recall_score(truth, chances >= 0.5),
        "specificity": recall_score(~truth, chances < 0.5),
        "brier": brier_score_loss(truth, chances),
        "log_loss": log_loss(truth, chances),
        "mce": np.abs(np.subtract(*calibration_curve(right, confidence, n_bins=10))).max(),
    }
    figures = accuracy.probability_figures(cohort)
    assert {name: figures[name]["value"] for name in expected} == pytest.approx(expected, abs=1e-4)

    true_classes, given_classes = cohort.truth @ [1, 2], (cohort.findings >= 0.5) @ [1, 2]
    counts = [list(row.values()) for row in breakdown.confusion(cohort, TASK).values()]
    assert counts == confusion_matrix(true_classes, given_classes).tolist()
    exact = challenge.recording_scores(cohort, TASK)["recording_class"]["sensitivity"]["value"]
    micro = recall_score(true_classes, given_classes, labels=[1, 2, 3], average="micro")
    assert exact == pytest.approx(micro, abs=1e-4)


@given(st.floats(0, 1), st.floats(0.01, 1))
def test_sprsounds_score_is_the_mean_of_two_means(sensitivity, specificity):
    both = [sensitivity, specificity]
    expected = (np.mean(both) + scipy.stats.hmean(both)) / 2
    assert metrics.sprsound_score(*both) == pytest.approx(expected)


def test_risk_follows_confidence_and_ties_share_their_errors():
    right = np.array([True, False, True, False])
    assert metrics.risk_curve(right, np.array([0.9, 0.6, 0.7, 0.8])) == pytest.approx(
        [0, 1 / 2, 1 / 3, 1 / 2]
    )
    assert metrics.risk_curve(right, np.full(4, 0.8)).tolist() == [0.5] * 4


def test_an_event_is_scored_by_its_own_frames_and_not_by_its_length(synthetic_sprsound, screener):
    framing = screener.spec.framing
    events = [
        (0.0, 0.3, "normal"),
        (1, 2, "wheeze"),
        (1, 2, "crackle"),
        (3, 3.4, "normal"),
        (3.6, 5.6, "normal"),
    ]
    recording = replace(
        read_sprsound(synthetic_sprsound).recordings[0],
        events=tuple(Annotation(*e) for e in events),
    )
    times_s = np.array([framing.frame_centre_s(frame) for frame in range(80)])
    logits = np.where((times_s > 0.9) & (times_s < 2.1), 2.0, -5.0)[:, None] * np.ones(2)
    logits[0] = -9
    breaths = challenge.breaths_of([recording], [logits], TASK, framing)
    assert breaths.logits[:, 0].tolist() == [-9, 2, -5, -5]
    assert breaths.truth.sum(axis=1).tolist() == [0, 2, 0, 0]
    scores = challenge.event_scores(breaths, challenge.fit_limits(breaths), TASK)
    assert [task["score"]["value"] for task in scores.values()] == [1, 1]


def test_each_grouping_holds_every_recording_once(report, sprsound):
    for groups in report["groups"].values():
        assert sum(group["recordings"] for group in groups.values()) == report["recordings"]
    youngest = [r for r in sprsound.labelled("test") if float(r.id.split("_")[1]) < 3]
    assert report["groups"]["age"]["0 to under 3"]["recordings"] == len(youngest)
    assert report["events"] + report["events_not_scored"] == 1429


def test_a_users_names_stay_text_in_the_page(report):
    name = r"<script>alert('$\frac$')</script> & 肺"
    report["model"]["name"] = name
    report["groups"]["device"][name] = report["groups"]["class"]["normal"]
    report["foreign"][name] = report["foreign"]["esc10"]
    page = html_report(report)
    assert "<script" not in page
    assert "<code>--prevalence</code>" in page
    assert page.count("&lt;script&gt;") == 4
    charts = [
        ElementTree.fromstring(base64.b64decode(code))
        for code in re.findall(r'base64,([^"]+)', page)
    ]
    assert len(charts) == 4 + ("roc" in report)
    assert name in list(charts[-1].itertext())


def test_the_drawn_density_is_scipys_dirichlet_of_the_summed_classes():
    alpha, names = simplex.three_outcomes(np.array([9.0, 2.0, 3.0, 1.5]), 1, TASK)
    assert alpha.tolist() == [9, 4.5, 2]
    assert names == ["normal", "wheeze", "crackle\nalone"]
    points = np.random.default_rng(0).dirichlet([1, 1, 1], 20)
    np.testing.assert_allclose(
        simplex.log_density(points, alpha), scipy.stats.dirichlet(alpha).logpdf(points.T)
    )


def test_screen_draws_a_picture_and_answers_as_before(tmp_path):
    file = write_wav(tmp_path / r"$\x$ 肺.wav", chest(wheeze=True))
    outcome = run("screen", file, "--json", "--plot", tmp_path / "a.svg")
    assert json_lines(outcome.stdout) == json_lines(run("screen", file, "--json").stdout)
    words = " ".join(ElementTree.parse(tmp_path / "a.svg").getroot().itertext())
    for expected in (f"{file.name}: wheeze", "epistemic", "unfamiliarity", "Dirichlet at"):
        assert expected in words
    assert "not a finding" not in words


def test_a_refusals_picture_says_that_it_is_no_finding(tmp_path):
    run(
        "screen",
        write_wav(tmp_path / "a.wav", chest(wheeze=True) * 300),
        "--plot",
        tmp_path / "a.svg",
    )
    assert "what is drawn is not a finding" in (tmp_path / "a.svg").read_text()


def test_each_file_that_can_be_drawn_gets_a_picture_of_its_own(tmp_path):
    sounds = {"x/a.wav": chest(), "y/A.wav": np.zeros(80000), "short.wav": chest(1)}
    files = [write_wav(tmp_path / name, samples) for name, samples in sounds.items()]
    outcome = run("screen", *files, "--plot", tmp_path / "plots")
    assert outcome.exit_code == 0
    assert "short.wav: there is nothing to plot in under 5.0 s" in outcome.stderr
    assert {path.name for path in (tmp_path / "plots").iterdir()} == {"a.png", "A-2.png"}
    assert matplotlib.image.imread(tmp_path / "plots/a.png").std() > 0.1


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["a.wav", "b.wav", "--plot", "one.png"], "needs a folder"),
        (["--plot", "a.wav", "b.wav"], "give a folder or a name ending in .png"),
        (["--plot", "a.wav"], "give the files before --plot"),
        (["a.wav", "--takes", "--plot"], "single files"),
    ],
)
def test_a_wrong_call_for_a_plot_is_explained(arguments, words):
    outcome = run("screen", *arguments)
    assert outcome.exit_code == 2
    assert words in outcome.stderr
