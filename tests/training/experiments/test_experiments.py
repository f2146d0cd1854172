"""Each experiment on a tiny plan and synthetic audio, and the committed results."""

import json
import re

import numpy as np
import pytest

from edgeuq.audio import synth
from edgeuq.calibration.labelled import read_windows
from edgeuq.inference.onnx_backend import onnx_session
from edgeuq.numerics import sigmoid
from edgeuq_training.experiments import confidence, covid
from edgeuq_training.experiments.tables import with_tables
from edgeuq_training.experiments.traces import trace_graph, trace_network
from edgeuq_training.nn.checkpoint import load_checkpoint
from helpers import REPO, TINY_RECIPE, TINY_TEACHERS, run, write_sprsound, write_wav

RESULTS = REPO / "benchmarks/results"
TRAINING = "epochs = 1, batch_size = 8, windows_per_crop = 1, learning_rate = 0.01"
BRIEF_COVID = "epochs = 1\nsteps_per_epoch = 30"
PLAN = f"""
recipe = "tiny.toml"
student = "taught.toml"
seeds = 1
ensembles = [2]
dropout_passes = 2
member = {{ name = "m", width = 16, training = {{ steps_per_epoch = 80, {TRAINING} }} }}

[[encoders]]
name = "pase"
width = 8
encoder = {{ kind = "pase", narrowing = 8, speed_up = 8 }}
training = {{ steps_per_epoch = 3, {TRAINING} }}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("experiments")
    write_sprsound(folder / "sprsound")
    for number in range(4):
        write_wav(folder / f"esc10/bell/4-{number}-A.wav", synth.doorbell(5, 4000 + 900 * number))
    (folder / "tiny.toml").write_text(TINY_RECIPE)
    (folder / "taught.toml").write_text(TINY_RECIPE + TINY_TEACHERS)
    (folder / "plan.toml").write_text(PLAN)
    return folder


@pytest.fixture
def experiment(folder, monkeypatch):
    monkeypatch.setattr("edgeuq_training.evaluation.metrics._RESAMPLES", 20)
    monkeypatch.setattr("edgeuq_training.nn.matrix.fitting._STEPS", 40)

    def results(name, *more):
        paths = ("--plan", folder / "plan.toml", "--work", folder / "work", "--out", folder)
        outcome = run("experiment", name, *paths, *more, env={"EDGEUQ_DATA": str(folder)})
        assert outcome.exit_code == 0, outcome.output
        assert "| ---" in outcome.stdout
        return json.loads((folder / f"{name}.json").read_text())

    return results


def test_every_rival_learns_and_exports(experiment, folder):
    results = experiment("methods")
    rows = results["rows"]
    assert len(rows) == 7
    assert min(row["auroc"]["value"] for row in rows.values()) > 0.7
    assert rows["Ours"]["unfamiliar_auroc"]["value"] > 0.9
    assert results["variances"]["Dirichlet ensemble of 2"]["chests"]["epistemic"] > 0

    graphs = {p.stem: onnx_session(p.read_bytes()) for p in (folder / "work/graphs").iterdir()}
    window = {"waveform": synth.chest(3.072, 4000, seed=0, wheeze=True)[None]}
    varies = {
        n for n, g in graphs.items() if (g.run(None, window)[0] != g.run(None, window)[0]).any()
    }
    assert (len(graphs), varies) == (7, {"mc-dropout"})


def test_the_ablation_changes_the_model_at_each_row_and_trains_nothing_twice(experiment, folder):
    # In so few steps no layer reaches the usual cap, which would then change nothing.
    capped = TINY_RECIPE.replace("[network]", "[network]\nnorm_cap = 1.5")
    (folder / "capped.toml").write_text(capped)
    (plan := folder / "capped-plan.toml").write_text(PLAN.replace("tiny.toml", "capped.toml"))
    first = experiment("ablation", "--plan", plan)
    assert len({json.dumps(row) for row in first["rows"].values()}) == 5
    saved = {path: path.stat().st_mtime_ns for path in (folder / "work").rglob("*.pt")}
    assert experiment("ablation", "--plan", plan) == first
    assert {path: path.stat().st_mtime_ns for path in (folder / "work").rglob("*.pt")} == saved


def test_an_encoder_is_reported_with_and_without_the_distance_head(experiment):
    results = experiment("encoders")
    assert list(results["rows"]["pase"]) == ["Dirichlet", "both", "distance alone"]
    assert results["budgets"]["pase"]["training_crops"] == 3 * 8


def test_the_student_is_set_beside_its_teacher_and_twin(experiment):
    # That bundle has the tiny plan's windows, and the shipped one has longer ones.
    results = experiment("students", "--model", REPO / "tests/releases/1/bundles/lung")
    rows, difference = results["rows"], results["differences"]["Student less undistilled twin"]
    assert not results["bundle_is_of_this_student"]
    assert rows["Student"]["parameters"] == rows["Undistilled twin"]["parameters"]
    gain = rows["Student"]["brier"]["value"] - rows["Undistilled twin"]["brier"]["value"]
    assert difference["brier"]["value"] == pytest.approx(gain, abs=2e-4) != 0


def test_the_matrix_table_has_digits_and_both_shares_of_the_patients(experiment):
    results = experiment("matrix")
    rows = results["rows"]
    assert rows["20%"].keys() == rows["80%"].keys()
    assert rows["20%"] != rows["80%"]
    assert rows["80%"]["Logistic regression"]["balanced_accuracy"]["value"] > 0.6
    assert results["digits"]["Logistic regression"]["accuracy"]["value"] > 0.9


def test_each_shift_changes_what_every_method_answers(experiment, folder, data_set):
    for name in ("icbhi", "rooms", "donateacry"):
        (folder / name).symlink_to(data_set(name))
    *shifts, together = experiment("shift")["rows"].values()
    assert len(shifts) == 5
    assert list(together)[:4] == ["Softmax", "MC dropout", "Ensemble of 2", "Ours"]
    assert len({json.dumps(shift["Ours"]) for shift in shifts}) > 2
    clean, other_stethoscope, *_ = (shift["Ours"]["answered"]["value"] for shift in shifts)
    assert other_stethoscope < clean / 2
    assert (folder / "shift.png").read_bytes().startswith(b"\x89PNG")


def test_covid_is_scored_within_each_source(experiment, folder, monkeypatch):
    # The sound tells only the source, and so do most labels.
    lines = ["file,covid19,source"]
    for number in range(120):
        called = number % 2
        write_wav(folder / f"covid/{number}.wav", synth.chest(4, 4000, number, wheeze=bool(called)))
        positive = called if number % 10 < 8 else 1 - called
        lines.append(f"{number}.wav,{positive},{'call' if called else 'app'}")
    (table := folder / "covid/labels.csv").write_text("\n".join(lines))
    brief = covid.RECIPE.read_text()
    (recipe := folder / "covid.toml").write_text(brief.replace("epochs = 4", BRIEF_COVID))
    monkeypatch.setattr(covid, "RECIPE", recipe)
    rows = experiment("covid", "--data", table)["rows"]
    assert list(rows) == ["app", "call", "both"]
    assert list(rows["app"]) == ["Softmax", "MC dropout", "Ensemble of 2", "Ours"]
    assert rows["both"]["Ours"]["auroc"]["value"] > 0.65


def test_on_the_maps_only_distance_doubts_what_is_far_away(experiment, folder):
    rows = experiment("maps")["rows"]
    assert min(row["accuracy"] for row in rows.values()) > 0.95
    assert rows["Ours"]["sure_far"] < 0.05 < 0.5 < rows["Softmax"]["sure_far"]
    assert (folder / "maps.png").read_bytes().startswith(b"\x89PNG")


def test_a_trace_holds_what_the_runtime_hears(screener):
    spec = screener.spec
    # These are whole hops, since the runtime would add a last window for the rest.
    count = spec.framing.window_samples + 4 * spec.framing.hop_samples
    audio = synth.chest(count / 4000, 4000, seed=1, crackles=True)
    evidence = list(
        read_windows(screener.backend, spec.framing, audio, 4000).evidence(screener.bundle)
    )
    trace = trace_graph(screener.bundle.graphs["model.onnx"], spec.framing, [audio])
    belief = confidence.with_distance(trace, screener.bundle.familiarity)
    np.testing.assert_allclose(belief.scores, [e.heard.scores for e in evidence], atol=0.05)
    np.testing.assert_allclose(
        belief.strangeness["distance"], [e.heard.unfamiliarity for e in evidence], atol=0.05
    )
    network = load_checkpoint(
        REPO / "training/edgeuq_training/checkpoints/lung.pt"
    ).network.for_export()
    # Of one window, since the float network's context would otherwise span the whole clip.
    window = [audio[: spec.framing.window_samples]]
    exact = trace_network(network, window, features=False)
    trace = trace_graph(screener.bundle.graphs["model.onnx"], spec.framing, window)
    assert np.abs(sigmoid(exact.frames) - sigmoid(trace.frames)).mean() < 0.03


def test_the_manuals_tables_are_those_of_the_committed_results():
    page = (REPO / "docs/experiments.md").read_text(encoding="utf-8")
    assert re.findall(r"<!-- results: (\w+)", page) == ["methods"]
    assert with_tables(page, RESULTS) == page, "run scripts/tables"
