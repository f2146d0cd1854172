import signal

import numpy as np
import pytest

from helpers import RATE, chest, json_lines, run, spawn, write_wav

CONTRACT = {
    *("file", "decision", "label", "reason", "message", "probabilities", "findings", "confidence"),
    *("aleatoric", "epistemic", "unfamiliarity", "events", "judged_s", "model"),
}


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_wav(tmp_path / "wheeze.wav", chest(wheeze=True))
    write_wav(tmp_path / "brief.wav", chest(4, wheeze=True))
    write_wav(tmp_path / "silent.wav", np.zeros(10 * RATE))
    (tmp_path / "text.wav").write_text("not audio" * 20)


def test_json_keeps_to_the_contract():
    outcome = run("screen", "./wheeze.wav", "silent.wav", "--json", "--backend", "onnx")
    found, refused = json_lines(outcome.stdout)
    assert outcome.exit_code == 0
    assert CONTRACT <= set(found) == set(refused)
    assert (found["file"], found["decision"], found["label"]) == (
        "./wheeze.wav",
        "accept",
        "wheeze",
    )
    assert set(found["events"][0]) == {"start_s", "end_s", "label", "confidence"}
    assert set(found["model"]) == {"name", "hash", "sensor", "population", "validated", "certified"}
    assert (refused["reason"], refused["probabilities"]) == ("silent", None)


def test_an_unreadable_file_does_not_stop_the_others():
    outcome = run("screen", "text.wav", "wheeze.wav", "--json")
    broken, found = json_lines(outcome.stdout)
    assert (outcome.exit_code, set(broken), found["label"]) == (1, {"file", "error"}, "wheeze")


def test_people_see_findings_with_times_but_never_a_refused_guess(tmp_path):
    assert "wheeze at" in run("screen", "wheeze.wav").stdout
    loud = chest(wheeze=True)
    write_wav(tmp_path / "loud.wav", np.clip(loud / np.percentile(np.abs(loud), 98), -1, 1))
    assert json_lines(run("screen", "loud.wav", "--json").stdout)[0]["findings"]["wheeze"] > 0.5
    refusal = run("screen", "loud.wav").stdout
    assert "record again (clipped)" in refusal
    assert "wheez" not in refusal


@pytest.mark.parametrize(
    ("takes", "decision"),
    [
        ("silent.wav brief.wav", "rerecord"),
        ("silent.wav brief.wav wheeze.wav", "accept"),
        ("silent.wav brief.wav silent.wav", "partial"),
    ],
)
def test_takes_give_one_result(takes, decision):
    (line,) = json_lines(run("screen", "--takes", *takes.split(), "--json").stdout)
    assert (line["decision"], line["files"]) == (decision, takes.split())


def test_a_fourth_take_does_not_count():
    outcome = run("screen", "--takes", *["silent.wav"] * 3, "wheeze.wav", "--json")
    assert json_lines(outcome.stdout)[0]["reason"] == "attempts_exhausted"
    assert "Not screened: wheeze.wav" in outcome.stderr


def test_sites_are_reported_one_by_one(tmp_path):
    write_wav(tmp_path / "clear.wav", chest())
    call = [
        "screen",
        "--site",
        "left=silent.wav",
        "--site",
        "left=clear.wav",
        "--site",
        "right=wheeze.wav",
    ]
    (line,) = json_lines(run(*call, "--json").stdout)
    assert {name: (site["label"], site["takes"]) for name, site in line["sites"].items()} == {
        "left": ("normal", 2),
        "right": ("wheeze", 1),
    }
    assert line["label"] == "wheeze"
    assert "Wheezing heard at right" in run(*call).stdout


def test_a_site_that_cannot_be_read_keeps_the_chest_from_being_normal(tmp_path):
    write_wav(tmp_path / "clear.wav", chest())
    outcome = run("screen", "--site", "left=clear.wav", "--site", "right=text.wav", "--json")
    assert (outcome.exit_code, json_lines(outcome.stdout)[-1]["decision"]) == (1, "rerecord")


def test_unfamiliar_takes_name_the_sensor_and_adapt(model, tmp_path):
    for seed in range(3):
        write_wav(tmp_path / f"{seed}.wav", np.random.default_rng(seed).normal(0, 0.05, 9 * RATE))
    assert run("screen", "--takes", "0.wav", "silent.wav").stderr == ""
    for call in (["--takes"], []):
        hint = run("screen", *call, "0.wav", "1.wav", "2.wav").stderr
        assert model.info.sensor in hint
        assert "edgeuq adapt" in hint


@pytest.mark.parametrize(
    "call",
    [
        "screen",
        "screen wheeze.wav --mic",
        "screen --site left",
        "screen --mic --site left=wheeze.wav",
        "calibrate --out b --target-error 5",
        "listen",
        "monitor --input -",
        "monitor --input wheeze.wav --rate 8000",
        "monitor --input wheeze.wav --mic",
        "train lung",
    ],
)
def test_a_wrong_call_exits_with_2(call):
    outcome = run(*call.split())
    assert (outcome.exit_code, outcome.stdout) == (2, "")


def test_a_damaged_model_is_one_line_on_standard_error():
    outcome = run("screen", "wheeze.wav", "--model", "text.wav", "--json")
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    (line,) = outcome.stderr.splitlines()
    assert "text.wav is damaged or is not a bundle" in line


def test_several_jobs_print_what_one_does(tmp_path):
    folder = tmp_path / "many"
    folder.mkdir()
    for seed in range(7):
        write_wav(folder / f"{seed}.wav", chest(5 + seed, wheeze=seed % 2))
    (folder / "2.wav").write_text("no audio")
    (folder / "4.wav").write_bytes((folder / "4.wav").read_bytes()[:-9000])
    one, several = (spawn("screen", folder, "--json", "--jobs", jobs) for jobs in (1, 3))
    output, warnings = several.communicate()
    assert (output, warnings) == one.communicate()
    assert (len(json_lines(output)), several.returncode) == (7, 1)
    assert b"4.wav" in warnings


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_workers_end_with_the_command(tmp_path, stop):
    file = write_wav(tmp_path / "a.wav", chest(60))
    process = spawn("screen", *[file] * 5000, "--json", "--jobs", 2)
    process.stdout.readline()
    process.send_signal(stop)
    # A worker that was left would hold the pipes open.
    output, errors = process.communicate(timeout=60)
    assert len(output.splitlines()) < 4999
    assert b"Traceback" not in errors
