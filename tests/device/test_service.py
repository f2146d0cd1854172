"""The config, the unit and systemd's protocol."""

import os
import shutil
import socket
import subprocess
import tempfile
from dataclasses import fields, is_dataclass, replace

import pytest

from edgeuq_device.cli import doctor
from edgeuq_device.cli.options import settings_from
from edgeuq_device.config import Config, ConfigError, read_config
from helpers import chest, need, run, spawn, write_wav
from nights import STORED
from rigs import RunningMonitor


def test_setup_asks_for_the_sensor_and_keeps_a_config(tmp_path):
    assert "microphone" in run("setup", "--root", tmp_path, input="stethoscope\n").stdout
    path = tmp_path / "etc/edgeuq/config.toml"
    config = read_config(path)
    assert (config.model, config.clips.keep, config.page.host) == ("lung", False, "127.0.0.1")
    assert (path.stat().st_mode & 0o007, len(config.page.token)) == (0, 43)
    run("setup", "--root", tmp_path, "--sensor", "microphone")
    assert read_config(path) == config
    tables = [Config(), *filter(is_dataclass, vars(Config()).values())]
    keys = [key.name for table in tables for key in fields(table)]
    assert all(f"\n{key} = " in path.read_text() or f"[{key}]" in path.read_text() for key in keys)


@pytest.mark.parametrize("text", [(STORED / "installed.toml").read_text(), "[page]\nserve = true"])
def test_an_upgrade_adds_a_token_and_changes_nothing_else(tmp_path, text):
    (path := tmp_path / "etc/edgeuq/config.toml").parent.mkdir(parents=True)
    path.write_text(text)
    old = read_config(path)
    assert run("setup", "--root", tmp_path).exit_code == 0
    new = read_config(path)
    assert (len(new.page.token), path.stat().st_mode & 0o007) == (43, 0)
    assert replace(new, page=replace(new.page, token="")) == old


def test_systemd_accepts_the_unit(tmp_path):
    need(shutil.which("systemd-analyze"), "systemd is not installed")
    run("setup", "--root", tmp_path, "--sensor", "microphone")
    unit = tmp_path / "etc/systemd/system/edgeuq.service"
    settings = unit.read_text().splitlines()
    assert "Wants=modprobe@snd.service" in settings
    assert any(line.startswith("After=modprobe@snd.service") for line in settings)
    assert not any(line.startswith("Memory") for line in settings)  # Pi OS ignores them
    for check in (["verify"], ["security", "--offline=true", "--threshold=25"]):
        done = subprocess.run(["systemd-analyze", *check, unit], capture_output=True, text=True)
        assert (done.returncode, "edgeuq" in done.stderr) == (0, False), done.stderr


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ('modle = "cough"', "unknown key modle; did you mean model"),
        ("[history]\nmax_mbs = 5", "history.max_mbs; did you mean history.max_mb"),
        ('quiet_hours = "22:00-07:00"', "did you mean prompts.quiet_hours"),
        ("[mqt]", "did you mean mqtt"),
        ("[page]\nzzz = 1", "the keys there are serve, host"),
        ('[prompts]\nquiet_hours = "10pm-7"', "prompts.quiet_hours must look like"),
        ('[page]\nport = "80"', "page.port must be a whole number"),
        ('[page]\ntoken = "short"', "page.token must be 16"),
        ('[mqtt]\nprefix = "a/#"', "mqtt.prefix may hold only"),
        ("format_version = 3", "format_version is 3"),
        ("\n[page", "line 2|end of document"),
    ],
)
def test_a_wrong_config_names_the_key(tmp_path, text, words):
    (tmp_path / "c.toml").write_text(text)
    with pytest.raises(ConfigError, match=words):
        read_config(tmp_path / "c.toml")


def test_a_config_saved_on_windows_with_a_path_beside_it(tmp_path):
    (tmp_path / "c.toml").write_text('[history]\npath = "é.db"\n', "utf-8-sig", newline="\r\n")
    assert read_config(tmp_path / "c.toml").history.path == str(tmp_path / "é.db")


def test_ready_then_the_watchdog_from_the_loop_then_stopping(episode):
    with (
        tempfile.TemporaryDirectory() as folder,
        socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd,
    ):
        systemd.bind(f"{folder}/notify")
        systemd.settimeout(60)
        env = os.environ | {"NOTIFY_SOCKET": f"{folder}/notify", "WATCHDOG_USEC": "600000000"}
        with RunningMonitor(env=env) as monitor:
            monitor.feed(episode[:100_000])
            monitor.finish()
        heard = list(iter(lambda: systemd.recv(999).decode(), "STOPPING=1"))
    assert [message.partition("=")[0] for message in heard] == ["READY", "STATUS", "WATCHDOG"]


def test_an_error_is_the_last_that_is_printed(tmp_path):
    flags = ("--input", write_wav(tmp_path / "a.wav", chest(1)), "--backend", "tflite")
    _, errors = spawn("monitor", *flags, "--db", tmp_path).communicate(timeout=120)
    assert errors.decode() == f"Error: {tmp_path} is a folder: name a file for the history\n"


def test_swap_reaches_a_disk_unless_it_is_compressed_memory_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(doctor, "_BLOCK_DEVICES", tmp_path)
    for name, backing in (("zram0", "none"), ("zram1", "/dev/loop0")):
        (tmp_path / name).mkdir()
        (tmp_path / name / "backing_dev").write_text(f"{backing}\n")
    areas = ("/dev/zram0", "/dev/zram1", "/var/swap")
    assert list(map(doctor._reaches_disk, areas)) == [False, True, True]


def test_the_service_takes_the_cheaper_back_end_unless_its_config_names_one(tmp_path):
    run("setup", "--root", tmp_path, "--sensor", "microphone")
    (tmp_path / "c.toml").write_text('backend = "onnx"')
    paths = (tmp_path / "etc/edgeuq/config.toml", tmp_path / "c.toml", None)
    assert [settings_from(path).backend for path in paths] == ["tflite", "onnx", ""]
