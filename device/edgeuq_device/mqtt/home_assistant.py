"""The entities that Home Assistant discovers, and the episodes that it may have missed."""

import math
import threading
import time
from typing import Any

import edgeuq
from edgeuq.bundle.spec import Spec
from edgeuq.screening.monitor.state import STATES

_EXPIRE_S = 100  # three missed states
_SUBSCRIBING_S = 3.0  # it announces itself before all of its entities have subscribed
_DOUBT_S = 3600.0  # if it has not announced itself by then, it was there all along or is not used

Cursor = tuple[str, int]  # a history's name, and the id of the last episode that was delivered


class Presence:
    """Home Assistant gets only what is sent while it is subscribed, and says when it is back.

    So what was sent since it left, or since the monitor itself reconnected, is then sent again.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._since: Cursor | None = None
        self._until, self._due = 0.0, math.inf

    def doubt(self, cursor: Cursor | None, for_s: float = _DOUBT_S) -> None:
        """Note that what follows `cursor` may not reach Home Assistant."""
        with self._lock:
            if not self._since or time.monotonic() > self._until:
                self._since = cursor
            self._until, self._due = max(self._until, time.monotonic() + for_s), math.inf

    def hear(self, status: bytes, retained: bool, cursor: Cursor | None) -> None:
        if status == b"offline":
            self.doubt(cursor, math.inf)
        elif status == b"online":
            with self._lock:
                # A retained "online" is old, but it does end an absence that was announced.
                if not retained or self._until == math.inf:
                    self._due = time.monotonic() + _SUBSCRIBING_S

    def take_missed(self) -> Cursor | None:
        """Return where to send again from, once, when it has come back."""
        with self._lock:
            if time.monotonic() < self._due:
                return None
            since = self._since if self._due <= self._until else None
            self._since, self._until, self._due = None, 0.0, math.inf
            return since


def discovery(
    prefix: str, base: str, level: str, name: str, spec: Spec
) -> dict[str, dict[str, Any]]:
    """Return each topic's config. No text of a user's is in a template."""

    def sensor(title: str, key: str, **more: Any) -> dict[str, Any]:
        source = {"state_topic": f"{base}/state", "value_template": f"{{{{ value_json.{key} }}}}"}
        return {"name": title, **source, "expire_after": _EXPIRE_S, **more}

    entities = {
        ("sensor", "state"): sensor("State", "state", device_class="enum", options=STATES),
        ("sensor", "episodes"): sensor("Episodes", "episodes", state_class="total_increasing"),
        ("sensor", "judged"): sensor("Time judged", "judged_percent", unit_of_measurement="%"),
        ("event", "episode"): {
            "name": "Episode",
            "state_topic": f"{base}/episode",
            "event_types": spec.task.findings,
        },
    }
    if spec.on_chest:
        rate = {"unit_of_measurement": "breaths/min", "state_class": "measurement"}
        entities["sensor", "breathing"] = sensor("Breathing rate", "breaths_per_minute", **rate)
        entities["sensor", "detail"] = sensor("Detail", "detail")
    device = {
        "identifiers": [f"edgeuq_{level}"],
        "name": name,
        "model": "edgeuq",
        "sw_version": edgeuq.__version__,
    }
    shared = {"device": device, "availability_topic": f"{base}/availability"}
    return {
        f"{prefix}/{kind}/edgeuq_{level}/{key}/config": {
            **own,
            **shared,
            "unique_id": f"edgeuq_{level}_{key}",
        }
        for (kind, key), own in entities.items()
        if prefix
    }
