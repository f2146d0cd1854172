"""What is so right now, for the page, the metrics and MQTT. Other threads only read it."""

import json
import mmap
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from edgeuq.privacy import private
from edgeuq.screening import messages
from edgeuq.screening.monitor.engine import Line
from edgeuq.screening.monitor.state import STATES, WORDS
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.monitor.verdicts import phrases

STUCK_S = 15.0
_SHARED_BYTES = 1 << 14
_OUTAGES = ("no_microphone", "stalled")
_WHY: dict[str | None, str] = {
    "silent": "The {sensor} gives no sound. Check that it is connected and not muted.",
    "clipped": "The sound is too loud, which distorts it.",
    "poor_quality": "The breathing cannot be heard clearly.",
    "unfamiliar": "This is unlike the sound that the model knows.",
    "low_confidence": "The sound is not clear enough for an answer.",
    "cannot_rule_out": "Nothing can be ruled out with this {sensor}.",
    "noise": "Nothing shows that a cough would be heard above the room's noise. Do a sound check, "
    "and turn off any fan or move the microphone nearer.",
    "spoiled": "The recorder spoils the sound. Check its sample rate, its format and its cable.",
}


@dataclass
class Live:
    """`facts` is replaced whole and never changed, so a reader needs no lock."""

    name: str
    model: dict[str, Any]
    facts: dict[str, Any] = field(default_factory=dict)
    _state: str = "not_hearing"
    _reason: str | None = None  # of the latest window that was refused
    _cause: str | None = None
    _outage: str = ""  # why no audio is coming
    _answer: Line = field(default_factory=dict)  # the latest window that had one
    _prompt: Line | None = None
    _gaps: int = 0
    _shared: mmap.mmap | None = None

    def see(self, line: Line) -> None:
        match line:
            case {"type": "status", "state": "gap"}:
                self._gaps += 1
            case {"type": "status", "state": state} if state in STATES:
                self._state = state
                self._outage = line["message"] if line.get("reason") in _OUTAGES else ""
                if "source" in line:
                    self._reason, self._cause, self._answer = None, None, {}
            case {"type": "window", "decision": "accept" | "partial", "verdicts": said} if set(
                said.values()
            ) != {"unsure"}:
                self._answer = line
                if self._state == "listening":
                    self._prompt = None
            case {"type": "window", "reason": reason}:
                self._reason, self._cause, self._outage = reason, line["cause"], ""
                hearing = self._state != "not_hearing" and reason not in ("silent", "too_short")
                if hearing and self._prompt and self._prompt["reason"] == "silent":
                    self._prompt = None
            case {"type": "prompt"}:
                self._prompt = {key: line[key] for key in ("decision", "reason", "message")}

    def update(self, monitor: Monitor, **more: Any) -> None:
        state, spec = self._state, monitor.spec
        if state == "listening" and not self._answer:
            state = "cannot_tell"
        noisy = state == "cannot_tell" and self._cause == "noise" and not monitor.paused
        why = _WHY.get(self._cause) or _WHY.get(self._reason, "Starting.")
        why = _WHY["silent"] if state == "not_hearing" and self._reason else why
        title, detail, answer = WORDS[state], self._outage or why, {}
        if monitor.paused:
            title, detail = "Guided recording", "The night's count is paused."
        elif noisy:
            title = "Not counting"
        elif state == "listening":
            answer = self._answer
            first, *rest = phrases(answer["verdicts"])
            if answer["label"] != spec.task.negative:
                title = f"Listening, {first[0].lower()}{first[1:]}"
            caveat = [] if answer["model"]["validated"] else [messages.caveat(spec)]
            detail = " ".join([*(f"{text}." for text in rest), *caveat])
        self.facts = {
            "name": self.name,
            "model": self.model,
            "updated": time.monotonic(),
            "state": state,
            "title": title,
            "detail": detail.replace("{sensor}", spec.sensor_kind),
            "noisy": noisy,
            "verdicts": answer.get("verdicts"),
            "validated": answer["model"]["validated"] if answer else None,
            "breaths_per_minute": monitor.breaths_per_minute,
            "microphone_moved": monitor.microphone_moved,
            "prompt": self._prompt,
            "level_dbfs": round(monitor.level_dbfs, 1),
            "counts": dict(monitor.counts),
            "seconds": dict(monitor.timeline.seconds),
            "noisy_s": monitor.timeline.causes_s["noisy"],
            "gaps": self._gaps,
            **more,
        }
        if self._shared and len(line := f"{json.dumps(self.facts)}\n".encode()) <= _SHARED_BYTES:
            self._shared[: len(line)] = line

    def now(self) -> dict[str, Any]:
        return _unless_stale(self.facts)

    @contextmanager
    def shared(self, history: Path) -> Iterator[None]:
        """Keep the facts in a file for `edgeuq serve`. It is mapped, which spares an SD card."""
        with ExitStack() as stack:
            with suppress(OSError), private(path := _shared_path(history)).open("w+b") as file:
                stack.callback(path.unlink, missing_ok=True)
                file.write(b"\n" * _SHARED_BYTES)
                file.flush()
                self._shared = stack.enter_context(mmap.mmap(file.fileno(), _SHARED_BYTES))
            yield


def read_shared(history: Path) -> dict[str, Any]:
    """Return the facts of the monitor that is running with this history."""
    for _ in range(3):  # A read can meet a write.
        with suppress(OSError, ValueError), _shared_path(history).open("rb") as file:
            return _unless_stale(json.loads(file.readline()))
    return silence("The monitor has not said how it is.")


def _shared_path(history: Path) -> Path:
    return Path(f"{history.resolve()}.live")


def _unless_stale(facts: dict[str, Any]) -> dict[str, Any]:
    """A stale "nothing found" would mislead, so a loop that has stopped is not hearing."""
    facts = dict(facts)
    stuck = time.monotonic() - facts.pop("updated") > STUCK_S
    return facts | silence("The monitor is stuck.") if stuck else facts


def silence(detail: str) -> dict[str, Any]:
    return {
        "state": "not_hearing",
        "title": WORDS["not_hearing"],
        "detail": detail,
        "noisy": False,
        **dict.fromkeys(("prompt", "level_dbfs", "verdicts", "validated", "breaths_per_minute")),
    }
