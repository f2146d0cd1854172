import io
import json
import signal
import subprocess

import numpy as np
import pytest

from edgeuq_device.monitor import Monitor
from edgeuq_device.sources import Gap, raw_pcm
from helpers import RATE, chest, json_lines, run, spawn, write_wav


def of_type(lines, kind):
    return [line for line in lines if line["type"] == kind]


def listen(screener, *chunks):
    monitor = Monitor(screener, RATE)
    return [line for chunk in chunks for line in monitor.push(chunk)] + list(monitor.finish())


def wheezing_from(start_s, end_s, seconds):
    audio, span = chest(seconds), slice(start_s * RATE, end_s * RATE)
    audio[span] = chest(seconds, wheeze=True)[span]
    return audio


def test_a_file_gives_every_window_one_episode_and_the_answer_of_screen(model, tmp_path):
    path = write_wav(tmp_path / "a.wav", wheezing_from(20, 36, seconds=56))
    lines = json_lines(run("monitor", "--input", path, "--json").stdout)
    starts = [line["start_s"] for line in of_type(lines, "window")]
    assert starts[:-1] == pytest.approx(np.arange(52) * 1.024)
    (episode,) = of_type(lines, "episode")
    assert (episode["id"], episode["label"]) == (1, "wheeze")
    assert (episode["start_s"], episode["end_s"]) == pytest.approx((20, 36), abs=2)
    assert (lines[0]["type"], lines[-1]["type"], lines[-1]["windows"]) == ("status", "summary", 53)
    assert model.screen(path).to_dict().items() <= lines[-1].items()
    assert "episode 1: wheeze from 0:00:2" in run("monitor", "--input", path).stdout


@pytest.mark.parametrize(
    ("pcm_format", "dtype", "scale"),
    [("s16le", "<i2", 1), ("s32le", "<i4", 65536), ("f32le", "<f4", 1 / 32768)],
)
def test_raw_pcm_gives_the_lines_of_the_file(tmp_path, pcm_format, dtype, scale):
    pcm = (np.stack([chest(wheeze=True)] * 2, axis=1) * 32768).astype(np.int16)
    from_file = run("monitor", "--input", write_wav(tmp_path / "a.wav", pcm), "--json").stdout
    options = f"--input - --rate {RATE} --channels 2 --format {pcm_format} --json"
    process = spawn("monitor", *options.split(), stdin=subprocess.PIPE)
    output, _ = process.communicate((pcm * float(scale)).astype(dtype).tobytes(), timeout=60)
    assert json_lines(output)[1:] == json_lines(from_file)[1:]


def test_a_pipe_may_cut_a_sample_in_two(capsys):
    class Trickle(io.BytesIO):
        def read1(self, _size):
            return self.read(3)

    pcm = np.arange(20, dtype="<i2").reshape(10, 2)
    chunks = list(raw_pcm(Trickle(pcm.tobytes() + b"x"), "s16le", channels=2))
    np.testing.assert_array_equal(np.concatenate(chunks) * 32768, pcm)
    assert "1 byte(s) into a frame" in capsys.readouterr().err


def test_lasting_doubt_prompts_twice_then_refers_and_an_answer_starts_afresh(screener):
    silence = np.zeros(60 * RATE)
    prompts = of_type(listen(screener, silence, chest(), silence), "prompt")
    assert [prompt["decision"] for prompt in prompts] == ["rerecord", "rerecord", "refer"] * 2
    assert [prompt["reason"] for prompt in prompts[:3]] == [
        "silent",
        "silent",
        "attempts_exhausted",
    ]


def test_lost_audio_is_reported_and_keeps_later_times_right(screener):
    lines = listen(screener, chest(), Gap(20 * RATE), chest(wheeze=True))
    assert of_type(lines, "status") == [{"type": "status", "state": "gap", "lost_s": 20}]
    assert of_type(lines, "episode")[0]["start_s"] > 29.5
    assert (lines[-1]["lost_s"], lines[-1]["end_s"]) == (20, 40)


def test_an_error_part_way_keeps_what_was_heard(tmp_path):
    path = write_wav(tmp_path / "a.wav", np.append(chest(20, wheeze=True), np.nan), subtype="FLOAT")
    outcome = run("monitor", "--input", path, "--json")
    assert (outcome.exit_code, json_lines(outcome.stdout)[-1]["label"]) == (1, "wheeze")
    assert "a.wav: the audio holds non-finite" in outcome.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_waiting_monitor_with_a_summary(number):
    with spawn(
        "monitor", "--input", "-", "--rate", RATE, "--json", stdin=subprocess.PIPE
    ) as process:
        process.stdin.write((chest(4) * 32768).astype("<i2").tobytes())
        process.stdin.flush()
        assert [json.loads(process.stdout.readline())["type"] for _ in "12"] == ["status", "window"]
        process.send_signal(number)
        assert process.wait(timeout=30) == 0
        assert json_lines(process.stdout.read())[-1]["type"] == "summary"
