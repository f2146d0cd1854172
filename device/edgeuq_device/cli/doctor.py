"""`edgeuq doctor`: does this device hear, compute correctly, and keep up?"""

import sys
import time
from dataclasses import astuple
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
from edgeuq_device.capture.take import SOUND_CHECK, SOUND_CHECK_S, Recording
from edgeuq_device.cli.guided import level_meter, record
from edgeuq_device.cli.options import config_option, db_option, history_path, settings_from
from edgeuq_device.config import Config, PromptSettings
from edgeuq_device.history import edits
from edgeuq_device.history.files import is_claimed, require_history
from edgeuq_device.history.sound_checks import SoundChecks
from edgeuq_device.monitor.engine import Monitor

_SPEED_RATE, _SPEED_S = 48000, 30
_LEAST_SPEED = 2.0
_AROUND_A_TAKE_S = 5.0  # to open the microphone, and for a last cough to end
_SWAPS, _BLOCK_DEVICES = Path("/proc/swaps"), Path("/sys/block")


@click.command()
@config_option
@click.option("--model", metavar="NAME|PATH", help="[default: the config's, or cough]")
@mic_option
@db_option
@click.option(
    "--sound-check",
    is_flag=True,
    help="Measure a few coughs from the bed, and keep their level in the history for the monitor.",
)
@json_option
def doctor(
    config: Path | None,
    model: str | None,
    mic: str | None,
    db: Path | None,
    sound_check: bool,
    as_json: bool,
) -> None:
    """Check the model, the speed and the microphone. Exits with 1 if a check fails.

    Stop the service first, since it holds the microphone.
    """
    settings = settings_from(config, installed=True, db=db, model=model, mic=mic)
    unset = settings.model == Config.model and (db or not settings.history.path)
    name = "cough" if unset and not (model or config) else settings.model
    screener = load_screener(name, settings.backend)
    counts = screener.spec.task.counted and not screener.spec.on_chest
    if sound_check and not counts:
        raise click.UsageError("--sound-check is for a model that counts, such as cough")
    path = history_path(settings) if sound_check or settings.history.path else None
    if path:
        require_history(path)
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
            if sys.stdin.isatty() and sys.stderr.isatty():
                if counts and path and not sound_check:
                    question = "Do a sound check? It takes half a minute, in the bed."
                    sound_check = click.confirm(question, default=True, err=True)
                click.echo("Press Enter for the listening test.", err=True)
                sys.stdin.readline()
            _listen(screener, Microphone(settings.microphone), path, sound_check, report)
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


def _listen(
    screener: Screener, microphone: Microphone, path: Path | None, check: bool, report: Any
) -> None:
    spec, model = screener.spec, Model(screener)
    ask = "Lie in the bed and cough two or three times." if spec.task.counted else "Make the sound."
    if spec.on_chest:
        ask = "Hold the stethoscope on the chest, and breathe deeply."
    take = Recording(model, SOUND_CHECK_S if check else spec.take_s)
    if path and is_claimed(path):
        edits.note_take(path, time.time(), take.left_s + _AROUND_A_TAKE_S)
    record(take, microphone, f"{SOUND_CHECK if check else ask} Listening")
    floor, peak = np.percentile(list(map(level_dbfs, take.audio)), [10, 100]).tolist()
    result = take.finish().summary()
    words = f"{microphone.name} at {take.rate} Hz, from {floor:.0f} to {level_meter(peak)}"
    usable = result.reason not in ("silent", "clipped")
    report("level", usable, words, floor_dbfs=round(floor, 1), peak_dbfs=round(peak, 1))
    if check and path:
        level_db, words = astuple(model.sound_check(np.concatenate(take.audio), take.rate))
        if level_db is not None:
            SoundChecks(str(path)).add(microphone.name, model.info.hash, level_db)
        report("sound_check", level_db is not None, words, cough_db=level_db)
    elif spec.task.counted and (result.label == spec.task.negative or result.cause == "noise"):
        words = "no cough was heard. Move the microphone nearer the bed, and uncover it"
        report("test", False, words)
    else:
        heard = result.message if spec.task.counted or not result.label else verdict(result)
        answered = result.decision in ("accept", "partial")
        report("test", answered, heard, events=len(result.events) if result.label else 0)
