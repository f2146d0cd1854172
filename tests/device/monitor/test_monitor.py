import datetime
import itertools
import json
import signal
import subprocess
from dataclasses import replace
from types import SimpleNamespace

import numpy as np
import pytest

from edgeuq import Model
from edgeuq.audio import synth
from edgeuq.screening.monitor.items import Chunk, Gap, Opened, Pause
from edgeuq.screening.screener import load_screener
from edgeuq_device.capture.microphone import Microphone
from edgeuq_device.capture.sources import replay, replay_file
from edgeuq_device.config import Config, PromptSettings
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.monitor.prompts import Prompter
from edgeuq_device.service import Service
from helpers import RATE, chest, json_lines, run, spawn, write_wav
from nights import LUNG, through_an_unknown_stethoscope


def of_type(lines, kind):
    return [line for line in lines if line["type"] == kind]


def listen(screener, *chunks, prompts=None, started_at=0):
    monitor = Monitor(screener, prompts or PromptSettings(), started_at)
    items = [Chunk(c[:, None]) if isinstance(c, np.ndarray) else c for c in chunks]
    lines = [line for item in (Opened("test", RATE), *items) for line in monitor.push(item)]
    return lines + list(monitor.finish())


def wheezing_from(start_s, end_s, seconds):
    audio, span = chest(seconds), slice(start_s * RATE, end_s * RATE)
    audio[span] = chest(seconds, wheeze=True)[span]
    return audio


def test_a_file_gives_every_window_one_episode_and_the_answer_of_screen(screener, tmp_path):
    path = write_wav(tmp_path / "a.wav", wheezing_from(20, 36, seconds=56))
    lines = json_lines(run("monitor", "--model", LUNG, "--input", path, "--json").stdout)
    starts = [line["start_s"] for line in of_type(lines, "window")]
    assert starts[:-1] == pytest.approx(np.arange(52) * 1.024)
    (episode,) = of_type(lines, "episode")
    assert (episode["id"], episode["label"]) == (1, "wheeze")
    assert (episode["start_s"], episode["end_s"]) == pytest.approx((20, 36), abs=2)
    assert (lines[0]["type"], lines[-1]["type"], lines[-1]["windows"]) == ("status", "summary", 53)
    summary, judged_s = lines[-1], lines[-1]["listening_s"]
    monitored = {"counts": {"crackle": 0, "wheeze": 1}, "noisy_s": 0, "judged_s": judged_s}
    monitored["per_hour"] = summary["per_judged_hour"]
    assert (Model(screener).screen(path).to_dict() | monitored).items() <= summary.items()
    assert (
        "episode 1: wheeze from 0:00:2" in run("monitor", "--model", LUNG, "--input", path).stdout
    )


@pytest.mark.parametrize(
    ("pcm_format", "dtype", "scale"),
    [("s16le", "<i2", 1), ("s32le", "<i4", 65536), ("f32le", "<f4", 1 / 32768)],
)
def test_raw_pcm_gives_the_lines_of_the_file(tmp_path, pcm_format, dtype, scale):
    pcm = (np.stack([chest(wheeze=True)] * 2, axis=1) * 32768).astype(np.int16)
    from_file = run(
        "monitor", "--model", LUNG, "--input", write_wav(tmp_path / "a.wav", pcm), "--json"
    ).stdout
    options = f"--input - --rate {RATE} --channels 2 --format {pcm_format} --json"
    process = spawn("monitor", "--model", LUNG, *options.split(), stdin=subprocess.PIPE)
    output, _ = process.communicate((pcm * float(scale)).astype(dtype).tobytes(), timeout=60)
    assert json_lines(output)[1:] == json_lines(from_file)[1:]


def prompts_for(screener, *reasons, chance=0.55, **settings):
    """One window a second. None is a window with an answer."""
    prompter = Prompter(screener.spec, PromptSettings(**settings))
    findings = dict.fromkeys(screener.spec.task.findings, 0.1) | {
        screener.spec.task.findings[0]: chance
    }
    source = screener.spec.sources[-1].name
    answer = replace(Model(screener).screen([], RATE), findings=findings, source=source)
    windows = (
        replace(answer, decision="rerecord" if reason else "accept", reason=reason, end_s=end_s)
        for end_s, reason in enumerate(reasons)
    )
    windows = (replace(window, cause=window.reason) for window in windows)
    dawn = datetime.datetime(2026, 3, 1, 6, 59).timestamp()
    return [due[1] for window in windows if (due := prompter.add(window, dawn + window.end_s))]


def test_lasting_doubt_prompts_twice_then_refers_and_an_answer_starts_afresh(screener):
    doubt = ["low_confidence"] * 60
    prompts = prompts_for(screener, *doubt, *[None] * 3, *doubt)
    assert [prompt.decision for prompt in prompts] == ["rerecord", "rerecord", "refer"] * 2


@pytest.mark.parametrize(
    ("reason", "chance"), [("low_confidence", 0.3), ("unfamiliar", 0.9), ("poor_quality", 0.9)]
)
def test_only_something_that_was_heard_leads_to_a_referral(screener, reason, chance):
    prompts = prompts_for(screener, *[reason] * 200, chance=chance)
    assert [prompt.decision for prompt in prompts] == ["rerecord"] * 3


def test_not_hearing_is_a_fault_of_the_device_and_never_a_referral(screener):
    (prompt,) = of_type(listen(screener, np.zeros(90 * RATE)), "prompt")
    assert (prompt["decision"], prompt["reason"]) == ("rerecord", "silent")
    assert "clinician" not in prompt["message"]
    crackling_cable = ["silent", "silent", "unfamiliar"] * 60
    assert [prompt.reason for prompt in prompts_for(screener, *crackling_cable)] == ["silent"]
    for cause in ("noise", "spoiled"):
        assert [p.decision for p in prompts_for(load_screener("cough"), *[cause] * 200)] == [
            "rerecord"
        ]


def test_a_finding_that_the_stethoscope_cannot_rule_out_is_never_a_referral():
    prompts = prompts_for(through_an_unknown_stethoscope(), *["low_confidence"] * 200, chance=0.9)
    assert [prompt.decision for prompt in prompts] == ["rerecord"] * 3


def test_a_guided_recording_is_no_part_of_the_night_and_no_gap(screener):
    lines = listen(screener, np.zeros(10 * RATE), Pause(6), Pause(7), np.zeros(10 * RATE))
    assert [lines[-1][key] for key in ("guided_s", "gaps", "lost_s", "end_s")] == [13, 0, 0, 33]


def test_prompts_are_rate_limited_and_wait_for_the_end_of_quiet_hours(screener):
    flapping = (["low_confidence"] * 12 + [None] * 5) * 6
    assert len(prompts_for(screener, *flapping, most_per_hour=2)) == 2
    prompts = prompts_for(screener, *["unfamiliar"] * 200, after_s=20, quiet_hours="22:00-07:00")
    assert [prompt.end_s for prompt in prompts] == pytest.approx([60, 80, 100], abs=2)


def test_the_three_states_and_the_time_in_each(screener):
    lines = listen(screener, chest(20), synth.doorbell(30, RATE), np.zeros(40 * RATE), chest(30))
    states = [line["state"] for line in of_type(lines, "status") if line["state"] != "wrong_sensor"]
    assert [states[0], *states[1:3], states[-1]] == [
        "listening",
        "cannot_tell",
        "not_hearing",
        "listening",
    ]
    seconds = [lines[-1][f"{state}_s"] for state in ("listening", "cannot_tell", "not_hearing")]
    assert sum(seconds) == pytest.approx(120, abs=0.01)
    assert seconds == pytest.approx([48, 33, 39], abs=5)
    assert lines[-1]["judged_share"] == pytest.approx(seconds[0] / 120, abs=0.001)


def test_a_pause_in_a_wheeze_does_not_split_its_episode(screener):
    wheeze = chest(12, wheeze=True)
    (episode,) = of_type(listen(screener, wheeze, chest(6), wheeze), "episode")
    assert episode["end_s"] - episode["start_s"] > 25


def test_lost_audio_is_one_gap_that_no_window_spans(screener):
    outage = [Gap(10, "no_microphone", message="unplugged")] * 2
    lines = listen(
        screener, chest(), *outage, Opened("other", 2 * RATE), chest(10, 2 * RATE, 0, True)
    )
    (gap,) = [line for line in lines if line.get("state") == "gap"]
    assert (gap["start_s"], gap["end_s"], gap["cause"]) == (10, 30, "no_microphone")
    assert not [w for w in of_type(lines, "window") if w["start_s"] < 29.9 and w["end_s"] > 10]
    assert of_type(lines, "episode")[0]["start_s"] > 30
    assert (lines[-1]["lost_s"], lines[-1]["not_hearing_s"], lines[-1]["end_s"]) == (20, 20, 40)


@pytest.mark.parametrize("jump_s", [86400, -3600, 0.9])
def test_a_clock_that_jumps_moves_later_minutes_and_loses_no_time(screener, jump_s):
    monitor, lines, start = Monitor(screener, PromptSettings(), 1.8e9), [], 1.8e9
    for item in [Opened("test", RATE)] + [
        Chunk(chest(1)[:, None], start + i + jump_s * (i > 10)) for i in range(1, 21)
    ]:
        lines += monitor.push(item)
    list(monitor.finish())
    assert [line["jump_s"] for line in lines if "jump_s" in line] == [jump_s] * (abs(jump_s) > 1)
    minutes = monitor.timeline.take_minutes()
    assert sum(sum(minute.seconds.values()) for minute in minutes) == pytest.approx(20)
    assert minutes[-1].number == (start + 20 + jump_s) // 60


def test_minutes_do_not_pile_up_where_there_is_no_history(screener):
    monitor = Monitor(screener, PromptSettings(), started_at=0)
    silence = replay("silence", RATE, [np.zeros((290 * RATE, 1), np.float32)])
    Service(Config(), screener, monitor, lambda line: None).run(silence)
    assert [minute.number for minute in monitor.timeline.take_minutes()] == [4]


def test_a_reader_that_falls_behind_is_told_how_much_was_dropped():
    blocks = iter([(1.0, 0, bytes(3200)), (9.0, 4000, bytes(3200)), None])
    microphone = Microphone("")
    microphone.sample_rate, microphone.channels = RATE, 1
    microphone._capture = SimpleNamespace(next=lambda timeout_s: next(blocks))
    _, gap, _ = itertools.islice(microphone.chunks(), 3)
    assert (gap.seconds, gap.cause) == (0.5, "overrun")


def test_a_file_is_regrouped_with_no_sample_lost_or_moved():
    sound = np.arange(99_000, dtype=np.float32)[:, None]
    blocks = [*np.array_split(sound, [7, 30_000, 33_000, 36_000]), np.zeros((5, 2), np.float32)]
    _, *chunks, stereo = replay_file("a", 1000, blocks)
    np.testing.assert_array_equal(np.concatenate([chunk.samples for chunk in chunks]), sound)
    assert (max(len(chunk.samples) for chunk in chunks), stereo.samples.shape) == (10_000, (5, 2))


def test_an_error_part_way_keeps_what_was_heard(tmp_path):
    path = write_wav(tmp_path / "a.wav", np.append(chest(20, wheeze=True), np.nan), subtype="FLOAT")
    outcome = run("monitor", "--model", LUNG, "--input", path, "--json")
    assert (outcome.exit_code, json_lines(outcome.stdout)[-1]["label"]) == (1, "wheeze")
    assert "a.wav: the audio holds non-finite" in outcome.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_a_waiting_monitor_with_a_summary(number):
    with spawn(
        "monitor", "--model", LUNG, "--input", "-", "--rate", RATE, "--json", stdin=subprocess.PIPE
    ) as process:
        process.stdin.write((chest(4) * 32768).astype("<i2").tobytes())
        process.stdin.flush()
        assert [json.loads(process.stdout.readline())["type"] for _ in "12"] == ["status", "window"]
        process.send_signal(number)
        assert process.wait(timeout=30) == 0
        assert json_lines(process.stdout.read())[-1]["type"] == "summary"
