"""What is so right now, for the page, the metrics and MQTT. Other threads only read it."""

import time
from dataclasses import dataclass, field
from typing import Any

from edgeuq_device.monitor.engine import Line, Monitor
from edgeuq_device.monitor.state import STATES, WORDS

_STUCK_S = 30.0


@dataclass
class Live:
    """`facts` is replaced whole and never changed, so a reader needs no lock."""

    name: str
    model: dict[str, Any]
    facts: dict[str, Any] = field(default_factory=dict)
    _state: str = "not_hearing"
    _detail: str = "Starting."
    _answered: bool = False  # since the source was opened
    _label: str | None = None
    _prompt: Line | None = None
    _gaps: int = 0
    _updated: float = field(default_factory=time.monotonic)

    def see(self, line: Line) -> None:
        match line:
            case {"type": "status", "state": "gap"}:
                self._gaps += 1
            case {"type": "status", "state": state} if state in STATES:
                self._state, self._detail = state, line["message"]
                self._answered = self._answered and "source" not in line
                if state == "listening" and "source" not in line:
                    self._prompt = None
            case {"type": "window", "label": str(label)}:
                self._answered, self._label = True, label
            case {"type": "prompt"}:
                self._prompt = {key: line[key] for key in ("decision", "reason", "message")}

    def update(self, monitor: Monitor, **more: Any) -> None:
        state, detail = self._state, self._detail
        if state == "listening" and not self._answered:
            state, detail = "cannot_tell", "Starting."
        found = (
            self._label
            if state == "listening" and self._label != monitor.spec.task.negative
            else None
        )
        self._updated = time.monotonic()
        self.facts = {
            "state": state,
            "title": f"Listening, heard: {found}" if found else WORDS[state],
            "detail": "" if state == "listening" else detail,
            "prompt": self._prompt,
            "level_dbfs": round(monitor.level_dbfs, 1),
            "counts": dict(monitor.counts),
            "seconds": dict(monitor.timeline.seconds),
            "gaps": self._gaps,
            **more,
        }

    def now(self) -> dict[str, Any]:
        """A stale "nothing found" would mislead, so a loop that has stopped is not hearing."""
        facts = {"name": self.name, "model": self.model, **self.facts}
        if time.monotonic() - self._updated > _STUCK_S:
            facts |= silence("The monitor is stuck.")
        return facts


def silence(detail: str) -> dict[str, Any]:
    return {
        "state": "not_hearing",
        "title": WORDS["not_hearing"],
        "detail": detail,
        "level_dbfs": None,
    }
