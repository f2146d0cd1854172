"""What is so right now, for the page, the metrics and MQTT. Other threads only read it."""

import time
from dataclasses import dataclass, field
from typing import Any

from edgeuq.screening.monitor.engine import Line
from edgeuq.screening.monitor.state import STATES, WORDS, is_noisy
from edgeuq_device.monitor.engine import Monitor

_STUCK_S = 30.0
_OUTAGES = ("no_microphone", "stalled")
_WHY: dict[str | None, str] = {
    "silent": "The {sensor} gives no sound. Check that it is connected and not muted.",
    "clipped": "The sound is too loud, which distorts it.",
    "poor_quality": "The breathing cannot be heard clearly.",
    "unfamiliar": "This is unlike the sound that the model knows.",
    "low_confidence": "The sound is not clear enough for an answer.",
}


@dataclass
class Live:
    """`facts` is replaced whole and never changed, so a reader needs no lock."""

    name: str
    model: dict[str, Any]
    facts: dict[str, Any] = field(default_factory=dict)
    _state: str = "not_hearing"
    _reason: str | None = None  # of the latest window that was refused
    _outage: str = ""  # why no audio is coming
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
                self._state = state
                self._outage = line["message"] if line.get("reason") in _OUTAGES else ""
                self._reason = None if "source" in line else self._reason
                self._answered = self._answered and "source" not in line
                if state == "listening" and "source" not in line:
                    self._prompt = None
            case {"type": "window", "label": str(label)}:
                self._answered, self._label = True, label
            case {"type": "window", "reason": reason}:
                self._reason, self._outage = reason, ""
            case {"type": "prompt"}:
                self._prompt = {key: line[key] for key in ("decision", "reason", "message")}

    def update(self, monitor: Monitor, **more: Any) -> None:
        state, spec = self._state, monitor.spec
        if state == "listening" and not self._answered:
            state = "cannot_tell"
        noisy = state == "cannot_tell" and is_noisy(self._reason, spec) and not monitor.paused
        title, detail = WORDS[state], self._outage or _WHY.get(self._reason, "Starting.")
        if monitor.paused:
            title, detail = "Guided recording", "The night's count is paused."
        elif noisy:
            title, detail = "Too noisy to count", "Noise would hide a cough, so this is not judged."
        elif state == "listening":
            heard, detail = spec.task.class_findings[self._label or spec.task.negative], ""
            title = f"Listening, heard: {' and '.join(heard)}" if heard else title
        self._updated = time.monotonic()
        self.facts = {
            "state": state,
            "title": title,
            "detail": detail.replace("{sensor}", spec.sensor_kind),
            "noisy": noisy,
            "prompt": self._prompt,
            "level_dbfs": round(monitor.level_dbfs, 1),
            "counts": dict(monitor.counts),
            "seconds": dict(monitor.timeline.seconds),
            "noisy_s": monitor.timeline.causes_s["noisy"],
            "gaps": self._gaps,
            **more,
        }

    def now(self) -> dict[str, Any]:
        """Give the state.

        A stale "nothing found" would mislead, so a loop that has stopped is not hearing.
        """
        facts = {"name": self.name, "model": self.model, **self.facts}
        if time.monotonic() - self._updated > _STUCK_S:
            facts |= silence("The monitor is stuck.")
        return facts


def silence(detail: str) -> dict[str, Any]:
    return {
        "state": "not_hearing",
        "title": WORDS["not_hearing"],
        "detail": detail,
        "noisy": False,
        "level_dbfs": None,
    }
