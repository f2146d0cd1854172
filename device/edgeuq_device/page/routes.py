"""What each route answers."""

import datetime
import itertools
import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from http import HTTPStatus
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq_device.history import edits, fhir, listings
from edgeuq_device.history.clips import clip_path
from edgeuq_device.history.queries import FIRST, LAST, History, open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.page import views
from edgeuq_device.page.guide import Guide
from edgeuq_device.reports.render import STYLE, render
from edgeuq_device.reports.sheet import CHEST_SITES, sheet_html
from edgeuq_device.reports.summary import report

Query = Mapping[str, str]

_FILES = {
    "/app.js": (Path(__file__).parent / "static/app.js", "text/javascript"),
    "/style.css": (STYLE, "text/css"),
}
_PROGRAM_ROUTES = ("/api/", "/health", "/metrics")
_TREND_NIGHTS = 14


class Reply(NamedTuple):
    status: HTTPStatus
    content_type: str
    body: bytes | Iterable[str]  # pieces are sent as they are made
    headers: Mapping[str, str] = {}


class RequestError(Exception):
    """A request cannot be answered. The reason is in words for whoever sent it."""

    def __init__(self, why: str, status: HTTPStatus = HTTPStatus.BAD_REQUEST) -> None:
        super().__init__(why)
        self.status = status


def as_json(content: Any, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(status, "application/json", json.dumps(content).encode())


def as_html(text: str, status: HTTPStatus = HTTPStatus.OK) -> Reply:
    return Reply(status, "text/html; charset=utf-8", text.encode(errors="replace"))


def refusal(status: HTTPStatus, why: str) -> Reply:
    return as_json({"error": why}, status)


def is_for_programs(route: str) -> bool:
    return route.startswith(_PROGRAM_ROUTES)


class Site:
    """A site has the routes of one device. `history` is a path, or empty where none is kept."""

    def __init__(
        self, name: str, history: str, now: Callable[[], dict[str, Any]], guide: Guide
    ) -> None:
        self._name, self._now, self._guide = name, now, guide
        self._path = Path(history) if history else None

    def answer(self, method: str, route: str, query: Query) -> Reply:
        try:
            return self._get(route, query) if method == "GET" else self._post(route, query)
        except (RequestError, HistoryError) as error:
            status = getattr(error, "status", HTTPStatus.SERVICE_UNAVAILABLE)
            if is_for_programs(route):
                return refusal(status, str(error))
            return as_html(self._render("trouble.html", trouble=_sentence(error)), status)

    def _get(self, route: str, query: Query) -> Reply:
        match route:
            case "/":
                return self._home(query)
            case _ if route in _FILES:
                path, kind = _FILES[route]
                return Reply(HTTPStatus.OK, f"{kind}; charset=utf-8", path.read_bytes())
            case "/nights":
                with self._open() as history:
                    values = views.month(history, query.get("month"))
                return as_html(self._render("nights.html", **values))
            case "/clips":
                night, page = _date(query, "night"), _number({"page": "1", **query}, "page")
                with self._open() as history:
                    return as_html(self._render("clips.html", **views.clips(history, night, page)))
            case "/clip":
                return self._clip(query.get("name", ""))
            case "/sheet.html":
                return self._sheet(query)
            case "/report.html" | "/history.csv" | "/fhir.json":
                return self._export(route, query)
            case "/api/live":
                return as_json({**self._now(), "guide": self._guide.view(query.get("visitor", ""))})
            case "/api/nights":
                return self._nights(query.get("night"))
            case "/health":
                return self._health()
            case "/metrics":
                from edgeuq_device.page.metrics import exposition

                return Reply(HTTPStatus.OK, *exposition(self._now()))
        raise RequestError("there is no such page", HTTPStatus.NOT_FOUND)

    def _post(self, route: str, query: Query) -> Reply:
        visitor = query.get("visitor", "")
        match route:
            case "/api/take":
                self._guide.start(visitor, chest=bool(query.get("chest")))
            case "/api/skip":
                self._guide.skip(visitor)
            case "/api/reset":
                self._guide.reset(visitor)
            case "/api/clear":
                edits.clear_guided(self._stored(), number := _number(query, "id"))
                self._guide.forget(number)
            case "/api/review":
                if (review := query.get("review") or None) not in (*edits.REVIEWS, None):
                    raise RequestError(f"review must be {', '.join(edits.REVIEWS)} or empty")
                if not edits.review_episode(self._stored(), _number(query, "id"), review):
                    raise RequestError("that episode is no longer stored", HTTPStatus.NOT_FOUND)
                return as_json({"review": review})
            case _:
                raise RequestError("there is no such route", HTTPStatus.NOT_FOUND)
        return as_json(self._guide.view(visitor))

    def _open(self) -> AbstractContextManager[History]:
        return open_history(self._path, missing_ok=True)

    def _stored(self) -> Path:
        if not (self._path and self._path.exists()):
            raise RequestError("no history is kept", HTTPStatus.NOT_FOUND)
        return self._path

    def _render(self, template: str, **values: Any) -> str:
        return render(template, name=self._name, **values)

    def _home(self, query: Query) -> Reply:
        """Show the home page, which has the live state even when the history cannot be read."""
        wanted = _date(query, "night") if query.get("night") else None
        values: views.Values = dict.fromkeys(("night", "guided", "change", "trouble"))
        values |= {"title": "edgeuq", "kept": bool(self._path), "on_chest": self._guide.on_chest}
        try:
            with self._open() as history:
                values |= views.home(history, wanted, "recordings" in query)
        except HistoryError as error:
            values["trouble"] = _sentence(error)
        return as_html(self._render("home.html", places=CHEST_SITES, **values))

    def _clip(self, name: str) -> Reply:
        try:
            return Reply(HTTPStatus.OK, "audio/flac", clip_path(self._stored(), name).read_bytes())
        except OSError:
            raise RequestError("that clip is no longer kept", HTTPStatus.NOT_FOUND) from None

    def _sheet(self, query: Query) -> Reply:
        sheet = self._guide.sheet(query.get("visitor", ""))
        if query.get("id"):
            with self._open() as history:
                sheet = history.sheet(_number(query, "id"))
        if not sheet:
            raise RequestError("that recording is no longer kept", HTTPStatus.NOT_FOUND)
        return as_html(sheet_html(sheet, self._name))

    def _export(self, route: str, query: Query) -> Reply:
        since = _date(query, "since") if query.get("since") else FIRST
        until = _date(query, "until") if query.get("until") else LAST
        if since > until:
            raise RequestError("the first night must not be after the last")
        if (kind := query.get("list", "episodes")) not in listings.COLUMNS:
            raise RequestError(f"list must be one of {', '.join(listings.COLUMNS)}")
        stem, _, suffix = route[1:].partition(".")
        parts = (
            "edgeuq",
            kind if suffix == "csv" else stem,
            query.get("since"),
            query.get("until"),
        )
        name = f"{'-'.join(filter(None, parts))}.{suffix}"
        saved = {"Content-Disposition": f'attachment; filename="{name}"'}
        if suffix == "html":
            with self._open() as history:
                reply = as_html(report(history, since, until, self._name))
            return reply._replace(headers=saved if query.get("download") else {})

        def pieces() -> Iterator[str]:
            with self._open() as history:
                if suffix == "csv":
                    yield from listings.csv_lines(history, kind, since, until)
                else:
                    yield from fhir.bundle(history, since, until)

        body = pieces()
        first = next(body)  # a history that cannot be opened fails here, before any header is sent
        media = "text/csv; charset=utf-8" if suffix == "csv" else "application/fhir+json"
        return Reply(HTTPStatus.OK, media, itertools.chain([first], body), saved)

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
        """Give the trend, and one night in full: the latest unless another is wanted."""
        if not self._path:
            return refusal(HTTPStatus.NOT_FOUND, "No history is kept. Give the monitor a database.")
        with self._open() as history:
            names, latest = history.night_names(), history.latest_night() or ""
            night = wanted if wanted and wanted in names else latest
            recent = [name for name in names if name <= latest][-_TREND_NIGHTS:] or [LAST]
            return as_json(
                {
                    "nights": [own.row() for own in history.nights(recent[0], latest)],
                    "night": night,
                    "minutes": history.minutes(night),
                    "episodes": [
                        [e["time"], e["end_s"] - e["start_s"], e["label"]]
                        for e in history.episodes(night, night)
                        if e["review"] != "rejected"
                    ],
                    "microphone_change": history.microphone_change(),
                }
            )


def _date(query: Query, key: str) -> str:
    try:
        if re.fullmatch(r"(19[6-9]\d|2\d{3})-\d\d-\d\d", text := query.get(key, ""), re.A):
            return datetime.date.fromisoformat(text).isoformat()
    except ValueError:
        pass
    raise RequestError(f"{key} must be a date, such as 2026-03-01")


def _number(query: Query, key: str) -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,14}", query.get(key, "")):
        raise RequestError(f"{key} must be a whole number above 0")
    return int(query[key])


def _sentence(error: Exception) -> str:
    return f"{str(error)[0].upper()}{str(error)[1:].rstrip('.')}."
