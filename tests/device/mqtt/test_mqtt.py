"""Against a real Mosquitto."""

import json
import socket
import subprocess

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trials
from edgeuq_device.mqtt.client import topic_level
from rigs import RunningMonitor, wait_until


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
        monitor.feed(episode)
        sent = json.loads(wait_until(lambda: payloads(seen, "/episode"), "an episode")[0])
        assert (sent["uid"], sent["event_type"]) == (monitor.wait_for("episode")["uid"], "wheeze")
    wait_until(lambda: payloads(seen, "/availability") == ["online", "offline"], "the last will")

    retained = broker.subscribe("#")
    wait_until(lambda: len(retained) >= 5, "the retained messages")
    assert sorted(m.topic.rpartition("/")[2] for m in retained) == ["availability"] + ["config"] * 4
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


def test_tls_and_credentials(broker, tmp_path, episode):
    key, certificate, users = (broker.folder / name for name in ("key", "certificate", "users"))
    request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test"
    request += " -addext subjectAltName=IP:127.0.0.1"
    subprocess.run(
        [*request.split(), "-keyout", key, "-out", certificate], check=True, capture_output=True
    )
    subprocess.run(["mosquitto_passwd", "-b", "-c", users, "ward", "right"], check=True)
    broker.start(f"certfile {certificate}\nkeyfile {key}\npassword_file {users}")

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
    with RunningMonitor("--config", config(tmp_path, broker.port, more + trusting)):
        assert json.loads(wait_until(lambda: seen, "what had waited")[0].payload)["id"] == 1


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
