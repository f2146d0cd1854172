"""MQTT, on threads of its own. The history is the outbox, so an outage loses no episode."""

import json
import queue
import re
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from paho.mqtt import client as paho
from paho.mqtt.enums import CallbackAPIVersion

from edgeuq.bundle.spec import Spec
from edgeuq.screening.monitor.engine import Line, status
from edgeuq_device.config import Config, ConfigError
from edgeuq_device.history.nights import Row
from edgeuq_device.history.queries import open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.history.store import Store
from edgeuq_device.monitor.snapshot import Live
from edgeuq_device.mqtt.home_assistant import Presence, discovery

_KEEP_ALIVE_S = 30
_RECONNECT_S = (1, 30)
_STATE_EVERY_S = 30.0
_BATCH = 100
_DRAIN_S = 3.0
_DENIED_RETRY_S = 5.0
_STATE_KEYS = (
    "state detail noisy level_dbfs counts verdicts validated breaths_per_minute microphone_moved"
)


def topic_level(name: str) -> str:
    """Make any name one level of a topic, and no two the same."""
    return re.sub(
        r"[^A-Za-z0-9-]", lambda found: f"_{found[0].encode(errors='replace').hex()}", name
    )


class Publisher:
    """A publisher delivers episodes at least once and in order.

    Only `close` waits for the network.
    """

    def __init__(self, config: Config, live: Live, spec: Spec) -> None:
        settings, level = config.mqtt, topic_level(config.device_name)
        self._base, self._path, self._live = (
            f"{settings.prefix}/{level}",
            Path(config.history.path),
            live,
        )
        self._discovery = discovery(
            settings.discovery_prefix, self._base, level, config.device_name, spec
        )
        self._cursor: tuple[str, int] | None = None  # a history's name, and its last delivered id
        self._cursor_lock = threading.Lock()
        self._presence = Presence()
        self._status_topic = settings.discovery_prefix and f"{settings.discovery_prefix}/status"
        self._wake, self._stop, self._drained = (threading.Event() for _ in range(3))
        self._news: queue.SimpleQueue[Line] = queue.SimpleQueue()
        self._told, self._told_at, self._fault = "", 0.0, ""
        self._would_leak_password = settings.would_leak_password
        self._address = (settings.host, settings.port or (8883 if settings.tls else 1883))

        self._denials: dict[int, str] = {}  # why the broker denied a message, by the message's id
        self._denied = False

        # Before MQTT 5 a broker acknowledges even what it denies.
        self._client = client = paho.Client(CallbackAPIVersion.VERSION2, protocol=paho.MQTTv5)
        if settings.username:
            client.username_pw_set(settings.username, settings.password)
        if settings.tls:
            try:
                # Not Python's default context, which from 3.13 refuses a CA with no key usage.
                client.tls_set(settings.ca_file or None)
            except OSError as error:
                raise ConfigError(f"cannot use mqtt.ca_file {settings.ca_file}: {error}") from None
        client.will_set(f"{self._base}/availability", "offline", qos=1, retain=True)
        client.reconnect_delay_set(*_RECONNECT_S)
        client.max_queued_messages_set(_BATCH)
        client.on_connect, client.on_message = self._on_connect, self._on_home_assistant
        client.on_publish = self._on_publish
        client.on_connect_fail = lambda *_: self._failed(
            "it is away, or its certificate is not trusted"
        )
        client.on_disconnect = lambda *_: self._failed("the connection was lost")

    @property
    def connected(self) -> bool:
        return self._client.is_connected()

    @property
    def delivering(self) -> bool:
        return self.connected and not self._denied

    def start(self) -> None:
        if self._would_leak_password:
            self._failed(
                "the password would cross the network in clear: set mqtt.tls = true, or "
                "mqtt.send_password_in_clear = true"
            )
            return
        self._client.connect_async(*self._address, _KEEP_ALIVE_S, clean_start=True)
        # Only this thread writes to the socket. Nothing joins it, since a connection can hang.
        self._client.loop_start()
        threading.Thread(target=self._deliver, daemon=True).start()

    def follow(self, store: Store) -> None:
        """Follow a history. One that replaces another is delivered from its start."""
        delivered = store.open_outbox()
        with self._cursor_lock:
            if not self._cursor or self._cursor[0] != store.name:
                self._cursor = (store.name, delivered)
        self._wake.set()

    def delivered(self) -> int | None:
        return self._cursor[1] if self._cursor else None

    def see(self, line: Line) -> None:
        if line["type"] == "episode":
            self._drained.clear()
        if line["type"] in ("episode", "status"):
            self._wake.set()
        elif line["type"] == "prompt" and self.connected:  # a late prompt would only confuse
            self._client.publish(f"{self._base}/prompt", json.dumps(line))

    def news(self) -> Iterator[Line]:
        while not self._news.empty():
            yield self._news.get()

    def close(self) -> None:
        """Wait a moment for the outbox. What is left in it goes when the monitor next runs."""
        self._drained.clear()
        self._wake.set()
        if not (self._fault or self._denied):
            self._drained.wait(_DRAIN_S)
        self._stop.set()
        if self.connected:
            self._acknowledged(self._publish("availability", "offline", retain=True), patience_s=1)
            self._client.disconnect()

    def _on_connect(
        self, client: paho.Client, _data: Any, _flags: Any, reason: Any, *_: Any
    ) -> None:
        if reason.is_failure:
            self._failed(str(reason))
            return
        for topic, config in self._discovery.items():
            client.publish(topic, json.dumps(config), retain=True)
        client.publish(f"{self._base}/availability", "online", retain=True)
        if self._status_topic:
            self._presence.doubt(self._cursor)
            client.subscribe(self._status_topic, qos=1)
        self._fault, self._told, self._denied = "", "", False
        self._news.put(status("broker_connected", "Connected to the MQTT broker."))
        self._wake.set()

    def _on_publish(self, _client: paho.Client, _data: Any, mid: int, reason: Any, _: Any) -> None:
        if reason.is_failure:
            self._denials[mid] = str(reason)

    def _on_home_assistant(self, _client: paho.Client, _data: Any, message: Any) -> None:
        self._presence.hear(message.payload, message.retain, self._cursor)

    def _failed(self, cause: str) -> None:
        if not (self._fault or self._stop.is_set()):
            host, port = self._address
            words = (
                f"Not connected to the MQTT broker at {host}:{port} ({cause}). Episodes will wait."
            )
            self._news.put(status("broker_away", words))
        self._fault = cause

    def _deliver(self) -> None:
        while not self._stop.is_set():
            self._wake.wait(1)
            self._wake.clear()
            if self.connected and (missed_from := self._presence.take_missed()):
                self._told = ""
                with self._cursor_lock:
                    if self._cursor and self._cursor[0] == missed_from[0]:
                        self._cursor = missed_from
            while self.connected and (cursor := self._cursor) and not self._stop.is_set():
                self._tell_state()
                if not (episodes := self._undelivered(*cursor)):
                    if not self._wake.is_set():
                        self._drained.set()
                    break
                for episode in episodes:
                    if not self._send(cursor[0], episode):
                        break

    def _undelivered(self, name: str, after: int) -> list[Row]:
        try:
            with open_history(self._path) as history:
                return list(history.episodes_after(after, _BATCH)) if history.name == name else []
        except HistoryError:  # the recorder reports it
            return []

    def _send(self, name: str, episode: Row) -> bool:
        """Send one episode at a time, which keeps the order.

        None is retained: a stale one misleads.
        """
        del episode["clip"]
        payload = {**episode, "event_type": episode["label"], "device": self._live.name}
        if not self._acknowledged(message := self._publish("episode", json.dumps(payload))):
            return False
        if why := self._denials.pop(message.mid, ""):
            if not self._denied:
                words = (
                    f"The MQTT broker denies {self._base}/episode ({why}). Episodes will wait. "
                    "Check its access rules."
                )
                self._news.put(status("broker_denied", words))
            self._denied = True
            self._stop.wait(_DENIED_RETRY_S)
            return False
        if self._denied:
            self._news.put(status("broker_connected", "The MQTT broker takes episodes again."))
        self._denied = False
        with self._cursor_lock:
            if self._cursor and self._cursor[0] == name:
                self._cursor = (name, episode["id"])
        return True

    def _publish(self, leaf: str, payload: str, retain: bool = False) -> paho.MQTTMessageInfo:
        return self._client.publish(f"{self._base}/{leaf}", payload, qos=1, retain=retain)

    def _acknowledged(
        self, message: paho.MQTTMessageInfo, patience_s: float = _KEEP_ALIVE_S
    ) -> bool:
        try:
            message.wait_for_publish(patience_s)
            return message.is_published()
        except (RuntimeError, ValueError):  # not connected, or paho's queue is full
            time.sleep(0.2)
            return False

    def _tell_state(self) -> None:
        now = self._live.now()
        news = f"{now['state']} {now['breaths_per_minute']}"
        if news == self._told and time.monotonic() - self._told_at < _STATE_EVERY_S:
            return
        self._told, self._told_at = news, time.monotonic()
        seconds = now["seconds"]
        facts = {
            **{key: now[key] for key in _STATE_KEYS.split()},
            "episodes": sum(now["counts"].values()),
            "judged_percent": round(
                100 * seconds["listening"] / max(1e-9, sum(seconds.values())), 1
            ),
        }
        self._client.publish(f"{self._base}/state", json.dumps(facts))
