"""What each route answers."""

import contextlib
import datetime
import itertools
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, cast

import flask
from flask import abort, request
from flask.typing import ResponseReturnValue as Reply
from werkzeug.exceptions import HTTPException
from werkzeug.local import LocalProxy

from edgeuq_device.history import edits, fhir, listings
from edgeuq_device.history.clips import clip_path
from edgeuq_device.history.queries import FIRST, LAST, History, open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.page import views
from edgeuq_device.page.guide import Guide
from edgeuq_device.page.metrics import exposition
from edgeuq_device.reports.render import STYLE, render
from edgeuq_device.reports.sheet import CHEST_SITES, Details, sheet_html
from edgeuq_device.reports.summary import report

_TREND_NIGHTS = 14
_PIECES_A_WRITE = 200
_OLDEST_YEARS, _LONGEST_NAME = 130, 80


class Site(NamedTuple):
    """One device, as its routes see it."""

    name: str
    history: str  # a path, or empty where none is kept
    now: Callable[[], dict[str, Any]]
    guide: Guide


routes = flask.Blueprint("routes", __name__)
site = cast(Site, LocalProxy(lambda: flask.current_app.config["SITE"]))


def is_for_programs() -> bool:
    return request.path.startswith(("/api/", "/health", "/metrics"))


@routes.app_errorhandler(HTTPException)
@routes.app_errorhandler(HistoryError)
def explain(error: Exception) -> Reply:
    status, why = getattr(error, "code", 503), getattr(error, "description", str(error))
    if request.routing_exception:
        status, why = 404, "there is no such page"
    if is_for_programs():
        return {"error": why}, status
    return _page("trouble.html", trouble=_sentence(why)), status


@routes.get("/")
def home() -> Reply:
    """Show the home page, which has the live state even when the history cannot be read."""
    values: views.Values = dict.fromkeys(("night", "guided", "change", "trouble", "checks"))
    values |= {"title": "edgeuq", "kept": bool(site.history)}
    try:
        with _open() as history:
            values |= views.home(history, _date("night", ""), "recordings" in request.args)
            values["checks"] = history.sound_checks(site.guide.info.hash)
    except HistoryError as error:
        values["trouble"] = _sentence(str(error))
    return _page("home.html", places=CHEST_SITES, **values)


@routes.get("/app.js")
def script() -> Reply:
    return flask.send_file("static/app.js", "text/javascript")


@routes.get("/style.css")
def style() -> Reply:
    return flask.send_file(STYLE, "text/css")


@routes.get("/nights")
def month() -> Reply:
    with _open() as history:
        return _page("nights.html", **views.month(history, request.args.get("month")))


@routes.get("/clips")
def clips() -> Reply:
    span = _number("from", "1"), _number("to", "9" * 12)
    with _open() as history:
        values = views.clips(history, _date("night"), *span, _number("page", "1"))
    return _page(
        "clips.html", span="from" in request.args and "to" in request.args and span, **values
    )


@routes.get("/clip")
def clip() -> Reply:
    with contextlib.suppress(OSError):
        path = clip_path(_stored().absolute(), request.args.get("name", ""))
        return flask.send_file(path, "audio/flac")
    abort(404, "that clip is no longer kept")


@routes.get("/sheet.html")
def sheet() -> Reply:
    """Prefer the visitor's own sheet, since a stored one has no sound."""
    found, served = site.guide.sheet(_visitor()), not request.args.get("download")
    if request.args.get("id") and (found or {}).get("id") != _number("id"):
        with _open() as history:
            found = history.sheet(_number("id"))
    text = sheet_html(found or abort(404, "that recording is no longer kept"), site.name, served)
    return text, {} if served else _saved_as("sheet", "html")


@routes.get("/report.html")
def doctors_report() -> Reply:
    served = not request.args.get("download")
    with _open() as history:
        text = report(history, *_span(), site.name, served)
    return text, {} if served else _saved_as("report", "html")


@routes.get("/history.csv")
def spreadsheet() -> Reply:
    if (kind := request.args.get("list") or "episodes") not in listings.COLUMNS:
        abort(400, f"list must be one of {', '.join(listings.COLUMNS)}")
    body = _streamed(lambda history, *span: listings.csv_lines(history, kind, *span))
    return flask.Response(body, headers=_saved_as(kind, "csv"), mimetype="text/csv")


@routes.get("/fhir.json")
def observations() -> Reply:
    saved = _saved_as("fhir", "json")
    return flask.Response(_streamed(fhir.bundle), headers=saved, mimetype="application/fhir+json")


@routes.get("/health")
def health() -> Reply:
    now = site.now()
    healthy = now["state"] != "not_hearing" and not now.get("storage_fault")
    facts = {key: now.get(key) for key in ("state", "detail", "storage_fault", "broker_connected")}
    return {"healthy": healthy, **facts}, 200 if healthy else 503


@routes.get("/metrics")
def metrics() -> Reply:
    content_type, body = exposition(site.now())
    return flask.Response(body, content_type=content_type)


@routes.get("/api/live")
def live() -> Reply:
    return {**site.now(), "guide": site.guide.view(_visitor())}


@routes.get("/api/nights")
def nights() -> Reply:
    """Return the recent nights, and one night in full: the latest unless another is wanted."""
    if not site.history:
        abort(404, "No history is kept. Give the monitor a database.")
    with _open() as history:
        names, latest = history.night_names(), history.latest_night() or ""
        night = wanted if (wanted := request.args.get("night", "")) in names else latest
        recent = [name for name in names if name <= latest][-_TREND_NIGHTS:] or [LAST]
        return {
            "nights": [own.row() for own in history.nights(recent[0], latest)],
            "night": night,
            "minutes": history.minutes(night),
            "episodes": [
                [e["time"], e["end_s"] - e["start_s"], e["label"]]
                for e in history.episodes(night, night)
                if e["review"] != "rejected"
            ],
            "breathing": list(listings.rows(history, "breathing", night, night)),
            "microphone_change": history.microphone_change(),
        }


@routes.post("/api/<any(take, check, skip, stop, finish, reset, clear):action>")
def guided(action: str) -> Reply:
    chest = bool(request.args.get("chest"))
    match action:
        case "take":
            site.guide.start(_visitor(), chest, request.args.get("site", ""), _details())
        case "check":
            if not site.guide.can_check:
                abort(400, "a sound check is for a model that counts, such as cough")
            site.guide.start(_visitor(), check=True)
        case "skip":
            site.guide.skip(_visitor(), chest)
        case "stop" | "finish":
            site.guide.stop(_visitor(), finish=action == "finish")
        case "reset":
            site.guide.reset(_visitor())
        case "clear":
            edits.clear_guided(_stored(), _number("id"))
            site.guide.forget(_number("id"))
    return site.guide.view(_visitor())


@routes.post("/api/review")
def review() -> Reply:
    if (mark := request.args.get("review") or None) not in (*edits.REVIEWS, None):
        abort(400, f"review must be {', '.join(edits.REVIEWS)} or empty")
    if not edits.review_episode(_stored(), _number("id"), mark):
        abort(404, "that episode is no longer stored")
    return {"review": mark}


@routes.post("/api/delete")
def delete() -> Reply:
    if not edits.delete_night(_stored(), night := _date("night")):
        abort(404, "that night is not stored")
    return {"deleted": night}


def _open() -> contextlib.AbstractContextManager[History]:
    return open_history(Path(site.history) if site.history else None, missing_ok=True)


def _stored() -> Path:
    if not (site.history and Path(site.history).exists()):
        abort(404, "no history is kept")
    return Path(site.history)


def _page(template: str, **values: Any) -> str:
    return render(template, name=site.name, **values)


def _streamed(export: Callable[[History, str, str], Iterator[str]]) -> Iterator[str]:
    """Stream an export of the nights that were asked for, so that a year needs little memory."""
    opened, span = _open(), _span()

    def batches() -> Iterator[str]:
        with opened as history:
            pieces = export(history, *span)
            yield ""
            while batch := "".join(itertools.islice(pieces, _PIECES_A_WRITE)):
                yield batch

    next(body := batches())  # A history that cannot be opened fails before any header is sent.
    return body


def _saved_as(kind: str, suffix: str) -> dict[str, str]:
    name = "-".join(filter(None, ("edgeuq", kind, _date("since", ""), _date("until", ""))))
    return {"Content-Disposition": f'attachment; filename="{name}.{suffix}"'}


def _visitor() -> str:
    return request.args.get("visitor", "")


def _details() -> Details:
    patient, age = request.args.get("patient", "").strip(), request.args.get("age", "")
    if age and not (re.fullmatch(r"\d{0,3}\.?\d{1,9}", age, re.A) and float(age) <= _OLDEST_YEARS):
        abort(400, f"the age must be from 0 to {_OLDEST_YEARS} years")
    if len(patient) > _LONGEST_NAME:
        abort(400, f"the name must be at most {_LONGEST_NAME} characters")
    return Details(patient, float(age) if age else None, bool(request.args.get("sound")))


def _span() -> tuple[str, str]:
    if (since := _date("since", FIRST)) > (until := _date("until", LAST)):
        abort(400, "the first night must not be after the last")
    return since, until


def _date(key: str, default: str | None = None) -> str:
    if not (text := request.args.get(key, "")) and default is not None:
        return default
    with contextlib.suppress(ValueError):
        if re.fullmatch(r"(19[6-9]\d|2\d{3})-\d\d-\d\d", text, re.A):
            return datetime.date.fromisoformat(text).isoformat()
    abort(400, f"{key} must be a date, such as 2026-03-01")


def _number(key: str, default: str = "") -> int:
    if not re.fullmatch(r"[1-9][0-9]{0,14}", text := request.args.get(key) or default):
        abort(400, f"{key} must be a whole number above 0")
    return int(text)


def _sentence(text: str) -> str:
    return f"{text[0].upper()}{text[1:].rstrip('.')}."
