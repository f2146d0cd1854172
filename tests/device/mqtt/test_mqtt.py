"""Against a real Mosquitto."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
from contextlib import closing

import pytest
from hypothesis import given
from hypothesis import strategies as st
from paho.mqtt import publish

import trials
from edgeuq_device.config import read_config
from edgeuq_device.mqtt import home_assistant
from edgeuq_device.mqtt.client import topic_level
from rigs import RunningMonitor, wait_until

STRICT_AS_PYTHON_3_13 = """
import ssl
def strict(*arguments, usual=ssl.create_default_context, **options):
    context = usual(*arguments, **options)
    context.verify_flags |= ssl.VERIFY_X509_STRICT
    return context
ssl.create_default_context = strict
"""


def config(folder, port, more=""):
    text = (
        f'name = "Bed 3/#+"\n[history]\npath = "h.db"\n[mqtt]\nhost = "127.0.0.1"\nport = {port}\n'
    )
    (folder / "c.toml").write_text(text + more)
    return folder / "c.toml"


def payloads(messages, leaf):
    return [message.payload.decode() for message in messages if message.topic.endswith(leaf)]


def test_discovery_a_last_will_and_no_retained_finding(broker, tmp_path, episode):
    broker.start()
    seen = broker.subscribe("#")
    with RunningMonitor("--config", config(tmp_path, broker.port)) as monitor:
        monitor.feed(episode * 2)
        wait_until(lambda: '"breaths_per_minute": 30' in str(payloads(seen, "/state")), "a rate")
        sent = json.loads(wait_until(lambda: payloads(seen, "/episode"), "an episode")[0])
        assert (sent["uid"], sent["event_type"]) == (monitor.wait_for("episode")["uid"], "wheeze")
    wait_until(lambda: payloads(seen, "/availability") == ["online", "offline"], "the last will")

    retained = broker.subscribe("#")
    wait_until(lambda: len(retained) >= 7, "the retained messages")
    assert sorted(m.topic.rpartition("/")[2] for m in retained) == ["availability"] + ["config"] * 6
    topics, state = {message.topic for message in seen}, json.loads(payloads(seen, "/state")[-1])
    for entity in map(json.loads, payloads(retained, "/config")):
        assert {entity["state_topic"], entity["availability_topic"]} <= topics
        assert entity["device"]["name"] == "Bed 3/#+"
        if template := entity.get("value_template"):
            assert template.strip("{} ").removeprefix("value_json.") in state


@pytest.mark.usefixtures("broker")
def test_every_episode_arrives_in_order_after_an_outage_and_a_kill(tmp_path):
    figures = trials.broker_outages(tmp_path, episodes=2)
    assert (figures["announced"], figures["delivered"], figures["in_order"]) == (6, 6, True)


def test_a_home_assistant_that_comes_back_late_gets_what_waited(broker, tmp_path, episode):
    with RunningMonitor("--config", config(tmp_path, broker.port)) as monitor:
        monitor.feed(episode * 2)
        monitor.wait_for("episode", 2)
        broker.start()
        wait_until(lambda: monitor.feed(bytes(64_000)) or delivered(tmp_path) == 2, "the outbox")
        seen = broker.subscribe("edgeuq/+/episode")
        publish.single("homeassistant/status", "online", hostname="127.0.0.1", port=broker.port)
        wait_until(lambda: len(seen) == 2, "the episodes again")
    assert [json.loads(message.payload)["id"] for message in seen] == [1, 2]


def delivered(folder):
    with closing(sqlite3.connect(folder / "h.db")) as database:
        return database.execute("SELECT delivered FROM identity").fetchone()[0]


def test_only_what_home_assistant_may_have_missed_is_sent_again(monkeypatch):
    monkeypatch.setattr(home_assistant, "_SUBSCRIBING_S", 0)
    presence = home_assistant.Presence()
    presence.doubt(("h", 1), for_s=-1)  # long ago, and it never announced itself
    presence.hear(b"online", True, ("h", 5))
    assert presence.take_missed() is None
    presence.hear(b"offline", False, ("h", 7))
    presence.doubt(("h", 8))
    presence.hear(b"online", False, ("h", 9))
    assert [presence.take_missed() for _ in range(2)] == [("h", 7), None]


def test_tls_with_a_ca_made_as_mosquittos_manual_says_and_credentials(broker, tmp_path, episode):
    certificate, users = broker.folder / "ca.crt", broker.folder / "users"
    (broker.folder / "names").write_text("subjectAltName=IP:127.0.0.1")
    for command in (
        "req -new -x509 -extensions v3_ca -nodes -subj /CN=ca -keyout ca.key -out ca.crt",
        "req -new -nodes -subj /CN=127.0.0.1 -keyout key -out csr",
        "x509 -req -in csr -CA ca.crt -CAkey ca.key -CAcreateserial -extfile names -out crt",
    ):
        subprocess.run(["openssl", *command.split()], cwd=broker.folder, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "ward", "right"], check=True)
    broker.start(
        f"certfile {broker.folder}/crt\nkeyfile {broker.folder}/key\npassword_file {users}"
    )
    (tmp_path / "sitecustomize.py").write_text(STRICT_AS_PYTHON_3_13)
    paths = os.pathsep.join([str(tmp_path), os.environ.get("PYTHONPATH", "")])
    strict = os.environ | {"PYTHONPATH": paths}

    def log_in(client):
        client.tls_set(str(certificate))
        client.username_pw_set("ward", "right")

    seen = broker.subscribe("edgeuq/+/episode", log_in)
    trusting = f'ca_file = "{certificate}"'
    for password, trust, words in (
        ("wrong", trusting, "Not authorized"),
        ("right", "", "not trusted"),
    ):
        more = f'tls = true\nusername = "ward"\npassword = "{password}"\n{trust}'
        with RunningMonitor("--config", config(tmp_path, broker.port, more)) as monitor:
            wait_until(lambda m=monitor: m.feed(episode) or m.of("broker_away"), "a refusal")
            assert words in monitor.of("broker_away")[0]["message"]
            monitor.wait_for("episode")
    assert not seen
    with RunningMonitor("--config", config(tmp_path, broker.port, more + trusting), env=strict):
        assert json.loads(wait_until(lambda: seen, "what had waited")[0].payload)["id"] == 1


def test_a_password_leaves_the_machine_in_clear_only_on_request(broker, tmp_path, episode):
    users = broker.folder / "users"
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "ward", "right"], check=True)
    broker.start(f"password_file {users}")
    seen = broker.subscribe("edgeuq/+/episode", lambda c: c.username_pw_set("ward", "right"))
    path = config(tmp_path, broker.port, 'username = "ward"\npassword = "right"\n')
    assert not read_config(path).mqtt.would_leak_password
    # This short form reaches the same broker, but the config takes it for another machine's name.
    text = "format_version = 1\n" + path.read_text().replace("127.0.0.1", "127.1")
    path.write_text(text)
    with RunningMonitor("--config", path) as monitor:
        monitor.feed(episode)
        assert "send_password_in_clear" in monitor.wait_for("broker_away")["message"]
        assert (monitor.finish(), len(monitor.of("episode")), seen) == (0, 1, [])
    path.write_text(text + "send_password_in_clear = true")
    with RunningMonitor("--config", path):
        assert json.loads(wait_until(lambda: seen, "what had waited")[0].payload)["id"] == 1


def test_episodes_that_the_broker_denies_wait_until_it_allows_them(broker, tmp_path, episode):
    (rules := broker.folder / "rules").write_text("topic read #\n")
    # This is Mosquitto's default. With no limit, Debian's 2.0.11 drops a client at any denial.
    broker.start(f"allow_anonymous true\nacl_file {rules}\nmax_queued_messages 1000")
    seen = broker.subscribe("edgeuq/+/episode")
    with RunningMonitor("--config", config(tmp_path, broker.port)) as monitor:
        monitor.feed(episode * 2)
        wait_until(lambda: monitor.feed(bytes(8000)) or monitor.of("broker_denied"), "a denial")
        assert monitor.finish() == 0
    assert ["Not authorized" in line["message"] for line in monitor.of("broker_denied")] == [True]
    assert (len(monitor.of("episode")), delivered(tmp_path), seen) == (2, 0, [])

    with RunningMonitor("--config", config(tmp_path, broker.port)) as monitor:
        wait_until(lambda: monitor.feed(bytes(8000)) or monitor.of("broker_denied"), "a denial")
        rules.write_text("topic readwrite edgeuq/+/episode\n")  # The other topics stay denied.
        broker.process.send_signal(signal.SIGHUP)
        wait_until(lambda: len(seen) == 2, "what had waited")
        monitor.finish()
    assert ([json.loads(m.payload)["id"] for m in seen], delivered(tmp_path)) == ([1, 2], 2)


def test_a_broker_that_never_answers_holds_nothing_up(tmp_path, episode):
    with (
        socket.create_server(("127.0.0.1", 0)) as mute,
        RunningMonitor("--config", config(tmp_path, mute.getsockname()[1])) as monitor,
    ):
        monitor.feed(episode * 2)
        assert (monitor.finish(), len(monitor.of("episode"))) == (0, 2)


@given(st.lists(st.text(min_size=1), min_size=2, max_size=2, unique=True))
def test_any_name_is_one_level_of_its_own(names):
    first, second = map(topic_level, names)
    assert first != second
    assert not set(first) & set("/#+$\0 ")
