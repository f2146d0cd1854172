"""`edgeuq doctor`: does this device hear, compute correctly, and keep up?"""

import sys
import time
from pathlib import Path
from typing import Any

import click
import numpy as np

from edgeuq import Model
from edgeuq.audio import synth
from edgeuq.cli.common import json_option, mic_option, print_json, print_row, verdict
from edgeuq.errors import install_hint
from edgeuq.screening.monitor.timeline import level_dbfs
from edgeuq.screening.screener import Screener, load_screener
from edgeuq_device.capture.microphone import Microphone, MicrophoneError, list_inputs
from edgeuq_device.capture.sources import replay
from edgeuq_device.cli.guided import level_meter, record_take
from edgeuq_device.cli.options import config_option, settings_from
from edgeuq_device.config import Config, PromptSettings
from edgeuq_device.monitor.engine import Monitor

_SPEED_RATE, _SPEED_S = 48000, 30
_LEAST_SPEED = 2.0
_SWAPS, _BLOCK_DEVICES = Path("/proc/swaps"), Path("/sys/block")


@click.command()
@config_option
@click.option("--model", metavar="NAME|PATH", help="[default: the config's, or cough]")
@mic_option
@json_option
def doctor(config: Path | None, model: str | None, mic: str | None, as_json: bool) -> None:
    """Check the model, the speed and the microphone. Exits with 1 if a check fails.

    Stop the service first, since it holds the microphone.
    """
    settings = settings_from(config, installed=True, model=model, mic=mic)
    unset = not (model or config) and settings.model == Config.model and not settings.history.path
    screener = load_screener("cough" if unset else settings.model, settings.backend)
    checks: dict[str, dict[str, Any]] = {}

    def report(name: str, ok: bool, words: str, **facts: Any) -> None:
        checks[name] = {"ok": ok, "message": words, **facts}
        if not as_json:
            print_row(name.replace("_", "-"), f"{'ok' if ok else 'FAILED'}: {words}")

    failed = screener.self_test()
    outcome = f"differs in {', '.join(failed)}" if failed else "passed"
    report("self_test", not failed, f"the {screener.spec.name} model's self-test {outcome}")
    speed = _speed(screener)
    words = f"{speed:.0f} times faster than real time, on synthetic 48 kHz audio"
    report("speed", speed >= _LEAST_SPEED, words, times_real_time=round(speed, 1))
    if _SWAPS.exists():
        areas = [line.split()[0] for line in _SWAPS.read_text().splitlines()[1:]]
        on_disk = [area for area in areas if _reaches_disk(area)]
        words = "audio in memory cannot reach a disk"
        if on_disk:
            words = f"note that audio in memory can reach a disk, by {', '.join(on_disk)}"
        report("swap", True, words, on_disk=on_disk)
    try:
        inputs = list_inputs()
        report(
            "inputs",
            bool(inputs),
            ", ".join(inputs) or "no microphone was found: plug one in",
            names=inputs,
        )
        if inputs:
            _listen(screener, settings.microphone, report)
    except MicrophoneError as error:
        report("microphone", False, str(error))
    except ModuleNotFoundError:
        report("microphone", False, install_hint("sounddevice", "a microphone"))
    healthy = all(check["ok"] for check in checks.values())
    if as_json:
        print_json({"ok": healthy, "model": screener.spec.name, **checks})
    if not healthy:
        raise click.exceptions.Exit(1)


def _reaches_disk(area: str) -> bool:
    """Tell whether swap reaches a disk.

    Compressed swap stays in memory, unless it has a device to write back to.
    """
    backing = _BLOCK_DEVICES / Path(area).name / "backing_dev"
    in_memory = not backing.exists() or backing.read_text().strip() == "none"
    return not (area.startswith("/dev/zram") and in_memory)


def _speed(screener: Screener) -> float:
    """Measure the speed of the monitor's whole path."""
    second = synth.chest(1, _SPEED_RATE, seed=0)[:, None]
    monitor, started = Monitor(screener, PromptSettings(), 0), time.perf_counter()
    for item in replay("synthetic", _SPEED_RATE, [second] * _SPEED_S):
        list(monitor.push(item))
    return _SPEED_S / (time.perf_counter() - started)


def _listen(screener: Screener, name: str, report: Any) -> None:
    spec, model = screener.spec, Model(screener)
    ask = "Hold the stethoscope on the chest, and breathe deeply"
    if not spec.on_chest:
        ask = (
            "Lie in the bed and cough two or three times" if spec.task.counted else "Make the sound"
        )
    if sys.stdin.isatty() and sys.stderr.isatty():
        click.echo("Press Enter for the listening test.", err=True)
        sys.stdin.readline()
    microphone = Microphone(name)
    stream, audio = record_take(model, microphone, spec.take_s, f"{ask}: listening")
    floor, peak = np.percentile(list(map(level_dbfs, audio)), [10, 100]).tolist()
    stream.flush()
    result = stream.summary()
    words = (
        f"{microphone.name} at {microphone.sample_rate} Hz, from {floor:.0f} to {level_meter(peak)}"
    )
    usable = result.reason not in ("silent", "clipped")
    report("level", usable, words, floor_dbfs=round(floor, 1), peak_dbfs=round(peak, 1))
    if spec.task.counted and result.label == spec.task.negative:
        report(
            "test", False, "no cough was heard. Move the microphone nearer the bed, and uncover it"
        )
    else:
        heard = result.message if spec.task.counted or not result.label else verdict(result)
        report(
            "test",
            result.decision == "accept",
            heard,
            events=len(result.events) if result.label else 0,
        )
