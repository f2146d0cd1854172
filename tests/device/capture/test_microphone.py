"""PortAudio against a real PulseAudio server, whose null sink stands in for a microphone."""

import json
import os
import pty
import signal
import time
from types import SimpleNamespace

import pytest

import trials
from edgeuq_device.monitor.snapshot import read_shared
from helpers import RATE, chest, json_lines, spawn, write_wav
from nights import COUGH, LUNG, STORED
from pinned import BUNDLES, RELEASE_2
from rigs import RunningMonitor, wait_until


@pytest.fixture
def pulse(audio_server):
    audio_server.start()
    children = []

    def edgeuq(*arguments, **options):
        children.append(spawn(*arguments, env=audio_server.env, **options))
        return children[-1]

    yield SimpleNamespace(edgeuq=edgeuq, play=audio_server.play, env=audio_server.env)
    for child in children:
        child.kill()
        child.communicate()


@pytest.mark.parametrize("label", ["normal", "crackle", "wheeze"])
def test_a_played_recording_gives_the_finding_of_its_file(pulse, model, label):
    path = RELEASE_2 / f"audio/{label}.flac"
    process = pulse.edgeuq("monitor", "--model", BUNDLES / "lung", "--mic", "--json")
    assert json.loads(process.stdout.readline())["state"] == "listening"
    pulse.play(path)
    time.sleep(1.5)
    process.send_signal(signal.SIGINT)
    summary = json_lines(process.communicate(timeout=30)[0])[-1]
    expected = model.screen(path)
    assert summary["label"] == expected.label == label
    assert summary["confidence"] == pytest.approx(expected.confidence, abs=0.15)


def test_a_silent_take_is_asked_for_again_and_the_next_is_accepted(pulse, tmp_path):
    path = write_wav(tmp_path / "a.wav", chest(wheeze=True), RATE)
    flags = ("--site", "left", "--report", tmp_path / "sheet.html", "--json")
    process = pulse.edgeuq("screen", "--model", LUNG, "--mic", "pulse", *flags)
    _, length, *prompts = [process.stderr.readline().decode() for _ in range(5)]
    assert "about three breaths" in length
    assert ["Take 1" in prompts[0], "silent" in prompts[1], "Take 2" in prompts[2]] == [True] * 3
    pulse.play(path)
    (result,) = json_lines(process.communicate(timeout=60)[0])
    assert (process.returncode, result["label"]) == (0, "wheeze")
    assert 'class="mark"' in (tmp_path / "sheet.html").read_text()


def test_three_silent_takes_end_the_series_with_no_referral(pulse):
    output, prompts = pulse.edgeuq("screen", "--mic", "--json").communicate(timeout=120)
    assert json_lines(output)[0]["decision"] == "partial"
    assert prompts.count(b"recording for") == 3


def test_a_terminal_gets_a_countdown_and_a_level_meter(pulse, tmp_path):
    ours, theirs = pty.openpty()
    pulse.edgeuq("screen", "--mic", stdin=theirs, stderr=theirs)
    os.close(theirs)
    with os.fdopen(ours, "r+b", buffering=0) as terminal:

        def wait_for(words):
            seen = b""
            while words not in seen:
                seen += terminal.read(1)

        wait_for(b"press Enter")
        terminal.write(b"\n")
        wait_for(b"Starting in 1")
        wait_for(b"-90 dBFS")
        pulse.play(write_wav(tmp_path / "a.wav", chest(2)))
        wait_for(b"[##########")


def test_an_unknown_name_lists_the_inputs(pulse):
    process = pulse.edgeuq("monitor", "--mic", "no such thing")
    _, errors = process.communicate(timeout=60)
    assert process.returncode == 1
    assert b"The inputs are: " in errors
    assert b"pulse" in errors


def test_a_microphone_that_is_absent_at_first_and_then_stalls(audio_server):
    with RunningMonitor("--mic", "--model", "cough", env=audio_server.env) as monitor:
        assert monitor.wait_for("not_hearing")["reason"] == "no_microphone"
        audio_server.start()
        assert monitor.wait_for("not_hearing", 2)["reason"] == "silent"
        audio_server.process.send_signal(signal.SIGSTOP)
        time.sleep(4)
        audio_server.process.send_signal(signal.SIGCONT)
        assert monitor.wait_for("gap", 2)["lost_s"] > 3.5
        resumed_s = monitor.of("gap")[1]["end_s"]
        wait_until(lambda: monitor.window["end_s"] > resumed_s, "a window")


@pytest.mark.usefixtures("audio_server")
def test_each_restart_of_the_audio_server_is_a_stored_gap(tmp_path):
    figures = trials.audio_server_restarts(tmp_path, times=2)
    assert (figures["restarts"], figures["gaps_stored"]) == (2, 2)


def test_the_doctor_hears_a_test_cough_and_fails_without_one(pulse, cough_sets):
    silent = pulse.edgeuq("doctor")
    words = silent.communicate(timeout=120)[0].decode()
    assert (silent.returncode, words.count("ok: "), words.count("FAILED")) == (1, 4, 2)

    process = pulse.edgeuq("doctor", "--json")
    assert b"cough two or three times" in process.stderr.readline()
    pulse.play(next(r for r in cough_sets.labelled("validation") if r.timed).path)
    (report,) = json_lines(process.communicate(timeout=60)[0])
    assert (process.returncode, report["test"]["events"] > 0) == (0, True)
    assert "pulse" in report["inputs"]["names"]


def test_the_doctors_sound_check_is_kept_for_that_microphone_alone(pulse, tmp_path):
    db, coughs = tmp_path / "h.db", STORED / "audio/coughs.flac"
    process = pulse.edgeuq("doctor", "--sound-check", "--db", db, "--model", COUGH, "--json")
    assert b"cough five times" in process.stderr.readline()
    pulse.play(coughs)
    (report,) = json_lines(process.communicate(timeout=90)[0])
    assert (process.returncode, report["sound_check"]["cough_db"] < 0) == (0, True)

    (config := tmp_path / "c.toml").write_text('[history]\npath = "h.db"')
    for source, used in ((["--mic"], True), ([], False)):
        flags = (*source, "--config", config, "--model", COUGH)
        with RunningMonitor(*flags, env=pulse.env) as monitor:
            monitor.feed(bytes(0 if source else 200_000))
            wait_until(lambda: monitor.window["end_s"] > 2, "a window")
            assert bool(read_shared(db)["sound_check"]) == used
