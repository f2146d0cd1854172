"""PortAudio against a real PulseAudio server, whose null sink stands in for a microphone."""

import json
import os
import pty
import shutil
import signal
import subprocess
import tempfile
import time
from types import SimpleNamespace

import pytest

from helpers import RATE, chest, json_lines, need, spawn, write_wav


@pytest.fixture
def pulse():
    need(shutil.which("pulseaudio") and shutil.which("paplay"), "PulseAudio is not installed")
    # Not tmp_path: a socket's path must be short.
    with tempfile.TemporaryDirectory() as home:
        environment = os.environ | {
            "HOME": home,
            "XDG_RUNTIME_DIR": home,
            "PULSE_SERVER": f"unix:{home}/socket",
            "PULSE_SOURCE": "vmic.monitor",
        }
        server = subprocess.Popen(
            [
                *("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", "--disable-shm"),
                *("-L", f"module-native-protocol-unix socket={home}/socket"),
                *("-L", "module-null-sink sink_name=vmic rate=16000 channels=1 norewinds=1"),
            ],
            env=environment,
            stderr=subprocess.DEVNULL,
        )
        children = [server]

        def tool(*command):
            return subprocess.run(command, env=environment, capture_output=True, timeout=60)

        def edgeuq(*arguments, **options):
            children.append(spawn(*arguments, env=environment, **options))
            return children[-1]

        try:
            deadline = time.monotonic() + 30
            while tool("pactl", "info").returncode:
                assert time.monotonic() < deadline, "PulseAudio did not start"
                time.sleep(0.1)
            yield SimpleNamespace(
                edgeuq=edgeuq,
                play=lambda path: tool("paplay", "-d", "vmic", path).check_returncode(),
                server=server,
            )
        finally:
            for child in reversed(children):
                child.kill()
                child.communicate()


@pytest.mark.parametrize("label", ["normal", "crackle", "wheeze"])
def test_a_real_recording_gives_the_finding_of_its_file(pulse, model, clear_test_cases, label):
    path = clear_test_cases[label][0].path
    process = pulse.edgeuq("monitor", "--mic", "--json")
    assert json.loads(process.stdout.readline())["state"] == "listening"
    pulse.play(path)
    time.sleep(1)
    process.send_signal(signal.SIGINT)
    summary = json_lines(process.communicate(timeout=30)[0])[-1]
    expected = model.screen(path)
    assert summary["label"] == expected.label == label
    assert summary["confidence"] == pytest.approx(expected.confidence, abs=0.15)


def test_a_silent_take_is_asked_for_again_and_the_next_is_accepted(pulse, tmp_path):
    path = write_wav(tmp_path / "a.wav", chest(wheeze=True), RATE)
    process = pulse.edgeuq("screen", "--mic", "pulse", "--json")
    prompts = [process.stderr.readline().decode() for _ in range(3)]
    assert ["Take 1" in prompts[0], "silent" in prompts[1], "Take 2" in prompts[2]] == [True] * 3
    pulse.play(path)
    (result,) = json_lines(process.communicate(timeout=60)[0])
    assert (process.returncode, result["label"]) == (0, "wheeze")


def test_three_silent_takes_end_in_a_referral(pulse):
    output, prompts = pulse.edgeuq("screen", "--mic", "--json").communicate(timeout=120)
    assert json_lines(output)[0]["decision"] == "refer"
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


def test_a_microphone_that_goes_away_is_an_error_and_not_a_hang(pulse):
    process = pulse.edgeuq("monitor", "--mic", "--json")
    process.stdout.readline()
    pulse.server.kill()
    output, errors = process.communicate(timeout=60)
    assert (process.returncode, json_lines(output)[-1]["type"]) == (1, "summary")
    assert b"gave no audio" in errors
