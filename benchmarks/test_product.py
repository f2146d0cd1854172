"""The whole product, as its users start it."""

import shutil
import sys
import time
from importlib.util import find_spec
from timeit import timeit

import numpy as np
import pytest
import soundfile

from edgeuq.audio import synth
from edgeuq.inference.backend import BACKENDS
from speed import processes, references
from speed.contenders import OURS, Contender, multiply_adds
from speed.processes import cost_of

_TAKE_S = 10


def _write_breathing(path, seconds, rate=48000):
    takes = [synth.chest(_TAKE_S, rate, seed, wheeze=seed == 0) * 4 for seed in range(6)]
    with soundfile.SoundFile(path, "w", rate, 1, "PCM_16") as file:
        for index in range(seconds // _TAKE_S):
            file.write(takes[index % len(takes)])
    return path


@pytest.fixture
def scratch(tmp_path):
    yield tmp_path
    shutil.rmtree(tmp_path)  # pytest would keep hundreds of MB


def _rounds(benchmark, call, count):
    """What each call gave."""
    benchmark.group, given = "the whole product", []
    benchmark.pedantic(lambda: given.append(call()), rounds=count)
    return np.array(given)


def _monitor(model, file, backend="onnx"):
    flags = ("--model", model, "--input", file, "--backend", backend, "--json")
    return cost_of("-m", "edgeuq", "monitor", *flags)


@pytest.mark.parametrize("backend", BACKENDS)
def test_monitor(model, backend, effort, beside_peers, note, leave_out, scratch):
    """Start-up is taken off, as it is for the peers."""
    if backend == "tflite" and not find_spec("ai_edge_litert"):
        leave_out("rows on LiteRT", "ai-edge-litert")
    seconds = 60 if effort == "glance" else 1200
    long = _write_breathing(scratch / "long.wav", seconds + _TAKE_S)
    short = _write_breathing(scratch / "short.wav", _TAKE_S)

    def measure():
        whole, start = _monitor(model, long, backend), _monitor(model, short, backend)
        cpu_ms = 1000 * (whole.cpu_s - start.cpu_s) / seconds
        return {"monitor_cpu_ms": cpu_ms, "monitor_mb": whole.peak_mb}

    measured = beside_peers(measure, "monitor_cpu_ms", "litert_" * (backend == "tflite"))
    if backend == "onnx":
        bare_mb = processes.bare_runtime("onnx").peak_mb
        note(bare_mb=bare_mb, times_bare=measured["monitor_mb"] / bare_mb)


def test_limit(benchmark, bundle, note, leave_out):
    if not find_spec("onnx"):
        leave_out("the matmul limit", "onnx")
    rate = _rounds(benchmark, references.multiply_adds_a_second, 3).max()
    count = multiply_adds(Contender(OURS, "onnx", "int8", "hop").graph(bundle))
    count /= bundle.spec.framing.hop_s
    note(million_multiply_adds=count / 1e6, limit_ms=1000 * count / rate)


@pytest.mark.parametrize("backend", BACKENDS)
def test_float_against_int8(benchmark, bundle, backend, effort, note, leave_out):
    if not (find_spec("onnx") and (backend == "onnx" or find_spec("ai_edge_litert"))):
        leave_out("float against int8", "the benchmark extra")
    pair = [Contender(OURS, backend, precision, "hop") for precision in ("float", "int8")]
    hops = [contender.start(bundle, contender.file(bundle)) for contender in pair]
    float_s, int8_s = _rounds(
        benchmark,
        lambda: [timeit(hop, timer=time.thread_time, number=10) for hop in hops],
        1 if effort == "glance" else 50,
    ).T
    note(**{f"{backend}_float_over_int8": np.median(float_s / int8_s)})


def test_ten_hours(benchmark, model, effort, note, leave_out, scratch):
    if effort != "full":
        leave_out("ten hours of audio", "--effort full")
    files = [_write_breathing(scratch / f"{hours}.wav", hours * 3600, 8000) for hours in (1, 10)]
    ((one, ten),) = _rounds(benchmark, lambda: [_monitor(model, f).peak_mb for f in files], 1)
    note(one_hour_mb=one, ten_hours_mb=ten)


def test_start_to_exit(benchmark, model, effort, note, scratch):
    file = _write_breathing(scratch / "take.wav", _TAKE_S)
    commands = (
        ("-m", "edgeuq", "screen", file, "--model", model),
        ("-c", processes.IMPORTS["onnx"]),
    )
    screen_s, imports_s = _rounds(
        benchmark, lambda: [cost_of(*c).wall_s for c in commands], 1 if effort == "glance" else 15
    ).T
    note(screen_ms=1000 * np.median(screen_s), times_imports=np.median(screen_s / imports_s))


def test_all_cores(benchmark, model, effort, note, scratch):
    file = _write_breathing(scratch / "0.wav", 3 * _TAKE_S, 8000)
    for number in range(1, 30 if effort == "glance" else 200):
        shutil.copy(file, scratch / f"{number}.wav")
    screen = ("-m", "edgeuq", "screen", scratch, "--model", model, "--json")
    ((one_s, all_s),) = _rounds(
        benchmark, lambda: (cost_of(*screen, "--jobs", 1).wall_s, cost_of(*screen).wall_s), 1
    )
    note(all_cores_gain=one_s / all_s)


def test_live_microphone(benchmark, model, effort, note, leave_out, scratch):
    """On a PulseAudio of its own, never on a real microphone. The server's time is not counted."""
    tools = shutil.which("pulseaudio") and find_spec("sounddevice") and find_spec("paho")
    if sys.platform != "linux" or not tools:
        leave_out("the live microphone", "Linux, PulseAudio and the device extra")
    from rigs import AudioServer, RunningMonitor, wait_until

    backend = "tflite" if find_spec("ai_edge_litert") else "onnx"  # as the service chooses
    seconds, file_s = (_TAKE_S, 60) if effort == "glance" else (40, 1200)
    sound = _write_breathing(scratch / "room.wav", seconds)
    long = _write_breathing(scratch / "long.wav", seconds + file_s)
    # ALSA would otherwise load every plug-in on this machine, FFmpeg among them, to list it.
    (scratch / "alsa.conf").write_text("pcm.!default { type pulse }\nctl.!default { type pulse }\n")
    with AudioServer(rate=48000) as server:
        server.start()
        env = server.env | processes.SETTINGS | {"ALSA_CONFIG_PATH": str(scratch / "alsa.conf")}
        with RunningMonitor("--mic", "--model", model, "--backend", backend, env=env) as monitor:
            wait_until(lambda: monitor.window["end_s"], "a window")

            def clocks():
                return np.array([processes.cpu_s_with_children(monitor.process.pid), time.time()])

            def listen():
                before = clocks()
                server.play(sound)
                return clocks() - before

            ((cpu_s, wall_s),) = _rounds(benchmark, listen, 1)
            assert monitor.window["end_s"] > wall_s - _TAKE_S / 2
            summed_mb, shared_once_mb = processes.peak_mb_with_children(monitor.process.pid)
    whole, start = (_monitor(model, file, backend).cpu_s for file in (long, sound))
    note(live_share=cpu_s / wall_s, live_over_file=cpu_s / wall_s / ((whole - start) / file_s))
    note(live_summed_mb=summed_mb, live_mb=shared_once_mb)
