"""What each route answers."""

import json
from collections.abc import Callable
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq_device.history.queries import open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.page.guide import Guide
from edgeuq_device.page.metrics import exposition

_STATIC = Path(__file__).parent / "static"
_FILES = {
    "/": ("index.html", "text/html"),
    "/app.js": ("app.js", "text/javascript"),
    "/style.css": ("style.css", "text/css"),
}
_TREND_NIGHTS = 14


class Reply(NamedTuple):
    status: HTTPStatus
    content_type: str
    body: bytes


def as_json(content: Any, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(status, "application/json", json.dumps(content).encode())


def refusal(status: HTTPStatus, why: str) -> Reply:
    return as_json({"error": why}, status)


class Site:
    def __init__(self, history: str, now: Callable[[], dict[str, Any]], guide: Guide) -> None:
        self._history, self._now, self._guide = history, now, guide

    def answer(self, method: str, route: str, query: dict[str, str]) -> Reply:
        match method, route:
            case "GET", _ if route in _FILES:
                name, kind = _FILES[route]
                return Reply(HTTPStatus.OK, f"{kind}; charset=utf-8", (_STATIC / name).read_bytes())
            case "GET", "/api/live":
                return as_json({**self._now(), "guide": self._guide.view()})
            case "GET", "/api/nights":
                return self._nights(query.get("night"))
            case "GET", "/health":
                return self._health()
            case "GET", "/metrics":
                return Reply(HTTPStatus.OK, *exposition(self._now()))
            case "POST", "/api/take" | "/api/reset":
                (self._guide.start if route == "/api/take" else self._guide.reset)()
                return as_json(self._guide.view())
        return refusal(HTTPStatus.NOT_FOUND, "no such route")

    def _health(self) -> Reply:
        now = self._now()
        healthy = now["state"] != "not_hearing" and not now.get("storage_fault")
        facts = {
            key: now.get(key) for key in ("state", "detail", "storage_fault", "broker_connected")
        }
        return as_json(
            {"healthy": healthy, **facts},
            HTTPStatus.OK if healthy else HTTPStatus.SERVICE_UNAVAILABLE,
        )

    def _nights(self, wanted: str | None) -> Reply:
        """The trend, and one night in full: the latest unless another is wanted."""
        if not self._history:
            return refusal(HTTPStatus.NOT_FOUND, "No history is kept. Give the monitor a database.")
        try:
            with open_history(Path(self._history)) as history:
                names = history.night_names(_TREND_NIGHTS)
                night = wanted if wanted in names else names[-1] if names else ""
                episodes = history.episodes(night, night)
                return as_json(
                    {
                        "nights": [row for name in names for row in history.summaries(name)],
                        "night": night,
                        "minutes": history.minutes(night),
                        "episodes": [
                            [e["time"], e["end_s"] - e["start_s"], e["label"]] for e in episodes
                        ],
                        "microphone_change": history.microphone_change(),
                    }
                )
        except HistoryError as error:
            return refusal(HTTPStatus.SERVICE_UNAVAILABLE, str(error))
