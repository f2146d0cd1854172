"""Using a release's stored files as a program would: by command line, HTTP and MQTT.

A release's make.py records through these functions, and the tests ask again through the same.
"""

import csv
import hashlib
import json
import os
import shlex
import shutil
import tempfile
import time
from contextlib import chdir, contextmanager
from functools import cache, cached_property
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import soundfile
import soxr
from click.testing import CliRunner

from edgeuq.cli import main
from rigs import RATE, Broker, RunningMonitor, wait_until

TOKEN = "the-token-of-the-stored-config"
STORED_BROKER_PORT = "port = 18830"
# What comes out of a graph may move this far from one processor to another. What is read may not.
TOLERANCE = 0.01


@contextmanager
def in_utc():
    """A history is printed in the machine's time zone, and the stored answers are in UTC."""
    before = os.environ.get("TZ")
    os.environ["TZ"] = "UTC"
    time.tzset()
    try:
        yield
    finally:
        del os.environ["TZ"]
        os.environ.update({} if before is None else {"TZ": before})
        time.tzset()


def ask(folder, command):
    """What a command prints in `folder`, as lists of objects by their kind."""
    words = shlex.split(command)
    with chdir(folder), in_utc():
        outcome = CliRunner().invoke(main, words[1:])
    assert outcome.stdout, f"{command} printed nothing: {outcome.output}"
    lines, printed = outcome.stdout.splitlines(), {"exit_status": outcome.exit_code}
    if "--csv" in words:
        return printed | {"row": list(csv.DictReader(lines))}
    if "--fhir" in words:
        resources = [entry["resource"] for entry in json.loads(outcome.stdout)["entry"]]
        return printed | {"Observation": [r for r in resources if "effectivePeriod" in r]}
    for line in map(json.loads, lines):
        printed.setdefault(kind_of(line), []).append(_with_clip_read(line, folder))
    return printed


def kind_of(line):
    return line["state"] if line.get("type") == "status" else line.get("type", "line")


def _with_clip_read(line, folder):
    """A clip stands for its audio, so that one which is named but lost is noticed."""
    if not line.get("clip"):
        return line
    (path,) = Path(folder).rglob(Path(line["clip"]).name)
    samples, _ = soundfile.read(path, dtype="int16")
    return line | {"clip": hashlib.sha256(samples.astype("<i2").tobytes()).hexdigest()}


def fetch(url, path):
    request = Request(url.split("?")[0].rstrip("/") + path)
    request.add_header("Authorization", f"Bearer {TOKEN}")
    with build_opener(ProxyHandler({})).open(request, timeout=60) as reply:
        return {reply.headers.get_content_type(): json.load(reply)}


class Release:
    """A release's folder. Everything runs on a copy, since opening a file may migrate it."""

    def __init__(self, stored, scratch):
        self.stored, self._scratch = stored, scratch
        self.folder = self._copy(stored)
        self.ask = cache(lambda command: ask(self.folder, command))

    def _copy(self, folder):
        return shutil.copytree(folder, Path(tempfile.mkdtemp(dir=self._scratch), "copy"))

    def read(self, name):
        return json.loads((self.stored / name).read_text())

    def answers(self, kind):
        return self.read("answers.json")[kind]

    @cached_property
    def service(self):
        """A monitor on the stored config and history: its folder, and all that it tells."""
        folder = self._copy(self.stored)
        config = folder / "config.toml"
        with Broker() as broker, in_utc():
            broker.start()
            messages, text = broker.subscribe("#"), config.read_text()
            assert STORED_BROKER_PORT in text
            config.write_text(text.replace(STORED_BROKER_PORT, f"port = {broker.port}"))
            with RunningMonitor("--config", config) as monitor:
                told = _visit(monitor, folder, messages)
                assert monitor.finish() == 0
            wait_until(lambda: any(m.payload == b"offline" for m in messages), "the farewell")
        for line in monitor.lines:
            del line["seen"]  # The rig adds it.
            told.setdefault(f"monitor {kind_of(line)}", []).append(line)
        for message in messages:
            text = message.payload.decode()
            payload = json.loads(text) if text.startswith("{") else {text: None}
            told.setdefault(f"MQTT {message.topic}", []).append(payload)
        return folder, told


def _visit(monitor, folder, messages):
    """The monitor hears a wheeze and then clipping, and is asked about the stored night."""

    def play(*names):
        for name in names:
            samples, rate = soundfile.read(folder / f"audio/{name}.flac", dtype="int16")
            monitor.feed(soxr.resample(samples, rate, RATE).astype("<i2").tobytes())

    play("wheeze")
    url = monitor.wait_for("serving")["url"]
    paths = ("/api/nights?night=2026-03-01", "/api/live")
    told = {f"GET {path}": [fetch(url, path)] for path in paths}
    wait_until(lambda: play("normal") or monitor.of("broker_connected"), "the broker")
    play("normal")
    monitor.wait_for("episode")
    play(*["clipped"] * 4)
    wait_until(lambda: any(m.topic.endswith("/prompt") for m in messages), "a prompt by MQTT")
    return told


def differences(stored, now, tolerance=0.0, path=""):
    """Where `now` lacks or contradicts what was stored. It may have more keys."""
    if isinstance(stored, dict) and isinstance(now, dict):
        for key, value in stored.items():
            if key in now:
                yield from differences(value, now[key], tolerance, f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(stored, list) and isinstance(now, list | tuple):
        if len(stored) != len(now):
            yield f"{path} had {len(stored)} items and has {len(now)}"
        for index, pair in enumerate(zip(stored, now, strict=False)):
            yield from differences(*pair, tolerance, f"{path}[{index}]")
    else:
        numbers = {type(stored), type(now)} <= {int, float}
        if not (abs(stored - now) <= tolerance if numbers else stored == now):
            yield f"{path} was {stored!r} and is {now!r}"
