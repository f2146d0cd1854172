"""The server without a browser: who may ask, health, and `edgeuq serve`."""

import json
import signal
import socket
import subprocess
from contextlib import ExitStack, contextmanager
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from prometheus_client.parser import text_string_to_metric_families

from edgeuq_device.monitor import snapshot
from helpers import chest, json_lines, run, spawn, write_wav
from nights import COUGH, LUNG, STORED, store_nights
from pages import get, site
from rigs import RATE, RunningMonitor, wait_until

TOKEN = "a-token-of-some-length"
SECOND = RATE * 2


@contextmanager
def served(*flags, **options):
    with spawn("serve", "--port", 0, *flags, **options) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()
        assert (process.wait(), process.stderr.read()) == (0, b"")


@pytest.fixture
def url(tmp_path, screener):
    with site(store_nights(tmp_path / "h.db", range(20), "<i>x"), screener) as (address, _):
        yield address


def test_every_route_needs_the_token(tmp_path, screener):
    with site(tmp_path / "h.db", screener, token=TOKEN) as (url, _):
        routes = (
            "/",
            "/metrics",
            "/api/nights?token=wrong",
            "/report.html",
            "/history.csv",
            "/clip",
        )
        assert {get(url, route)[0] for route in routes} == {401}
        assert get(url, "/api/review?id=1", "POST")[0] == get(url, "/", "POST")[0] == 401
        assert get(url, "/metrics", Authorization=f"Bearer {TOKEN}", Host="bed.example")[0] == 200
        assert get(url, f"/?token={TOKEN}")[0] == 303


def test_other_hosts_and_origins_are_refused(url):
    assert get(url, "/api/live", Host="localhost:9")[0] == 200
    assert get(url, "/api/reset", "POST", Origin=url.rstrip("/"))[0] == 200
    for headers in (
        {"Host": "other.example"},
        {"Host": "127.0.0.1.example"},
        {"Host": "["},
        {"Origin": "null"},
        {"Origin": "http://other.example"},
    ):
        assert get(url, "/api/live", **headers)[0] == 403
        assert get(url, "/api/take", "POST", **headers)[0] == 403


def test_a_wrong_address_is_explained_and_a_label_stays_text(url):
    for route, status, words in (
        ("/../cli.py", 404, "no such page"),
        ("/api/take", 404, "no such page"),
        ("/clip?name=../h.db", 404, "no longer kept"),
        ("/sheet.html?id=7", 404, "no longer kept"),
        ("/?night=2026-02-30", 400, "must be a date"),
        ("/report.html?since=2026-03-02&until=2026-03-01", 400, "must not be after"),
        ("/sheet.html?id=x", 400, "whole number"),
        ("/?night=2020-01-01", 200, "Nothing is stored for this night"),
        ("/report.html?since=2027-01-01", 200, "No night is stored"),
        ("/", 200, "&lt;i&gt;x"),
        ("/report.html", 200, "&lt;i&gt;x"),
    ):
        answer = get(url, route)
        assert (answer[0], words in answer[1], "<i>x" in answer[1]) == (status, True, False), route
    assert json.loads(get(url, "/api/nights?night=2026-03-01")[1])["night"] == "2026-03-01"


def test_a_wrong_age_or_a_stethoscopes_sound_check_starts_nothing(url):
    for route in (
        "take?age=-1",
        "take?age=nan",
        "take?age=131",
        f"take?patient={'x' * 81}",
        "check",
    ):
        assert get(url, f"/api/{route}", "POST")[0] == 400
    assert json.loads(get(url, "/api/live")[1])["guide"]["phase"] == "idle"


def test_a_clip_can_be_fetched_in_parts_as_safari_does(tmp_path, screener):
    name = "000000001-0123abcd.flac"
    (tmp_path / "h.db.clips").mkdir()
    (tmp_path / "h.db.clips" / name).write_text("0123456789")
    with site(store_nights(tmp_path / "h.db", [0]), screener) as (url, _):
        assert get(url, f"/clip?name={name}", Range="bytes=2-4") == (206, "234")


def test_a_history_that_cannot_be_read_fails_a_download_before_it_starts(tmp_path, screener):
    (tmp_path / "h.db").write_text("notes " * 999)
    with site(tmp_path / "h.db", screener) as (url, _):
        assert [get(url, route)[0] for route in ("/", "/history.csv", "/fhir.json")] == [
            200,
            503,
            503,
        ]


def test_slow_clients_do_not_block_health(url):
    with ExitStack() as stack:
        for _ in range(50):
            slow = stack.enter_context(socket.create_connection(("127.0.0.1", urlsplit(url).port)))
            slow.sendall(b"GET / HTTP/1.1\r\nHost: local")
        assert json.loads(get(url, "/health")[1])["state"] == "not_hearing"


def test_beyond_loopback_there_must_be_a_token(tmp_path):
    (tmp_path / "c.toml").write_text('[page]\nserve = true\nhost = "0.0.0.0"')
    for command in (("serve", "--host", "0.0.0.0"), ("monitor", "--config", tmp_path / "c.toml")):
        outcome = run(*command)
        assert (outcome.exit_code, "needs a token" in outcome.stderr) == (2, True)


def test_a_monitor_takes_its_token_from_the_environment(tmp_path, monkeypatch):
    (config := tmp_path / "c.toml").write_text("[page]\nserve = true\nport = 0")
    monkeypatch.setenv("EDGEUQ_TOKEN", TOKEN)
    with RunningMonitor("--config", config) as monitor:
        url = monitor.wait_for("serving")["url"]
        assert [get(url, f"/api/live?token={token}")[0] for token in ("", TOKEN)] == [401, 200]


def test_serve_starts_with_no_history_and_knows_at_once_that_a_monitor_died(tmp_path, audio_server):
    def live():
        return json.loads(get(url, "/api/live")[1])

    db = tmp_path / "new/h.db"
    with served("--db", db, env=audio_server.env) as url:
        assert "No nights yet" in get(url, "/")[1]
        with RunningMonitor("--db", db, "--started", "2026-03-01T22:00"):
            wait_until(lambda: live()["model"], "the monitor")
            get(url, "/api/take", "POST")
            assert "no sound" in wait_until(lambda: live()["guide"]["trouble"], "the fault")
        assert (live()["detail"], get(url, "/health")[0]) == ("No monitor is running.", 503)
        notes = json_lines(run("history", "--db", db, "--json", "--list", "notes").stdout)
        assert [note["kind"] for note in notes] == ["guided"]


def test_serve_follows_a_monitor_that_starts_after_it(tmp_path, monkeypatch):
    def live():
        return json.loads(get(url, "/api/live")[1])

    def playing(pcm, detail):
        return wait_until(lambda: monitor.feed(pcm) or detail in live()["detail"], detail)

    with served("--db", db := tmp_path / "h.db") as url:
        assert "stethoscope" in live()["guide"]["instruction"]
        with RunningMonitor(
            "--db", db, "--model", COUGH, "--started", "2026-03-01T22:00"
        ) as monitor:
            playing(bytes(SECOND), "The microphone gives no sound")
            playing((b"\xff\x7f" * 20 + b"\x00\x80" * 20) * 400, "too loud")
            assert live()["title"] == "Cannot tell"
            assert "stethoscope" not in live()["guide"]["instruction"]
            assert (tmp_path / "h.db.live").stat().st_mode & 0o777 == 0o600
            monkeypatch.setattr(snapshot, "STUCK_S", 0)
            assert snapshot.read_shared(db)["detail"] == "The monitor is stuck."


def test_the_alert_goes_when_a_silent_microphone_is_plugged_in_again(tmp_path, audio_server):
    def live():
        return json.loads(get(url, "/api/live")[1])

    (config := tmp_path / "c.toml").write_text("[page]\nserve = true\nport = 0")
    coughs, rate = soundfile.read(STORED / "audio/coughs.flac")
    sound = write_wav(tmp_path / "a.wav", np.resize(coughs, 120 * rate), rate)
    audio_server.start()
    flags = ("--mic", "--model", COUGH, "--config", config)
    with RunningMonitor(*flags, env=audio_server.env) as monitor:
        url = monitor.wait_for("serving")["url"]
        assert wait_until(lambda: live()["prompt"], "the alert")["reason"] == "silent"
        audio_server.stop()
        # It is held, so that it never hears the silence before the coughs begin.
        monitor.process.send_signal(signal.SIGSTOP)
        audio_server.start()
        with subprocess.Popen(["paplay", "-d", "vmic", sound], env=audio_server.env) as player:
            monitor.process.send_signal(signal.SIGCONT)
            wait_until(lambda: live()["counts"]["cough"] > 1, "two coughs")
            player.terminate()
        assert live()["prompt"] is None


def test_serve_opens_the_microphone_for_a_take_and_stores_it(tmp_path, audio_server):
    audio_server.start()
    db = tmp_path / "h.db"
    flags = ("--db", db, "--model", LUNG)
    with served(*flags, env=audio_server.env) as url:
        get(url, "/api/take", "POST")
        audio_server.play(write_wav(tmp_path / "a.wav", chest(16, wheeze=True)))
        wait_until(lambda: json.loads(get(url, "/api/live")[1])["guide"]["sheet"], "the answer")
    (stored,) = json_lines(run("history", "--db", db, "--json", "--list", "guided").stdout)
    assert stored["title"].startswith("Wheezing heard")


def test_health_and_metrics(episode, tmp_path):
    (config := tmp_path / "c.toml").write_text("[page]\nserve = true\nport = 0")
    with RunningMonitor("--config", config, "--started", "2026-03-01T22:00") as monitor:
        url = monitor.wait_for("serving")["url"]
        assert "No history is being kept" in get(url, "/")[1]
        monitor.feed(episode)
        monitor.wait_for("episode")
        wait_until(lambda: get(url, "/health")[0] == 200, "health")
        monitor.feed(bytes(12 * SECOND))
        wait_until(lambda: get(url, "/health")[0] == 503, "ill health")
        families = text_string_to_metric_families(get(url, "/metrics")[1])
        values = {(s.name, *s.labels.values()): s.value for f in families for s in f.samples}
        assert values["edgeuq_episodes_total", "wheeze"] == 1
        assert values["edgeuq_state", "not_hearing"] == 1
        assert 20 < values["edgeuq_seconds_total", "listening"] < 34

        config.write_text(f"[page]\nserve = true\nport = {urlsplit(url).port}")
        other = run(
            "monitor",
            "--model",
            LUNG,
            "--input",
            "-",
            "--rate",
            RATE,
            "--config",
            config,
            input=episode,
        )
    assert "There is no page" in other.stdout
    assert "episode 1: wheeze" in other.stdout
