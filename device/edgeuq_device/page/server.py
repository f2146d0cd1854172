"""The page's server, and who may use it: loopback by name, or whoever has the token."""

import base64
import contextlib
import hashlib
import hmac
import logging
import socket
import sys
import threading
from collections.abc import Iterator
from functools import partial
from typing import Any
from urllib.parse import quote, urlencode, urlsplit

import flask
from flask import request
from flask.typing import ResponseReturnValue
from waitress import wasyncore
from waitress.server import create_server

from edgeuq.errors import EdgeUQError
from edgeuq_device.config import PageSettings, is_loopback
from edgeuq_device.page.routes import Site, is_for_programs, routes
from edgeuq_device.reports.render import PRINT_SCRIPT, render

_COOKIE, _COOKIE_S = "edgeuq_token", 365 * 86400
_STALLED_MS = 30_000
_PRINT_HASH = base64.b64encode(hashlib.sha256(PRINT_SCRIPT.encode()).digest()).decode()
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    f"script-src 'self' 'sha256-{_PRINT_HASH}'; "
    "img-src data:; media-src 'self' data:; form-action 'self'; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_LIMITS: dict[str, Any] = {
    "connection_limit": 200,
    "channel_timeout": 5,
    "cleanup_interval": 1,
    "max_request_header_size": 1 << 16,
    "max_request_body_size": 1 << 12,
    # A download waits for its reader, so that it fills neither memory nor a temporary file.
    "outbuf_high_watermark": 1 << 18,
}


class PageError(EdgeUQError):
    """The page cannot be served."""


@contextlib.contextmanager
def serving(settings: PageSettings, site: Site) -> Iterator[str]:
    """Serve the page on threads of its own, and yield its address."""
    ipv6 = ":" in settings.host
    host = f"[{settings.host}]" if ipv6 else settings.host
    try:
        listener = socket.create_server(
            (settings.host, settings.port),
            family=socket.AF_INET6 if ipv6 else socket.AF_INET,
            dualstack_ipv6=ipv6 and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        raise PageError(f"cannot listen on {host}:{settings.port}: {error.strerror}") from None
    if sys.platform == "linux":  # A phone that sleeps during a download must not keep its thread.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STALLED_MS)
    logging.getLogger("waitress").setLevel(logging.ERROR)  # It warns of every queued request.
    channels: dict[int, Any] = {}
    server: Any = create_server(
        _application(site, settings.token), channels, sockets=[listener], ident="edgeuq", **_LIMITS
    )
    stopping = threading.Event()

    def loop() -> None:  # The server's own `run` cannot be stopped from another thread.
        while not stopping.is_set():
            wasyncore.loop(timeout=1, map=channels, count=1)

    (thread := threading.Thread(target=loop, daemon=True)).start()
    try:
        yield f"http://{host}:{server.effective_port}/"
    finally:
        stopping.set()
        server.pull_trigger()
        thread.join()
        server.task_dispatcher.shutdown(timeout=1)
        wasyncore.close_all(channels)


def _application(site: Site, token: str) -> flask.Flask:
    app = flask.Flask(__name__, static_folder=None)
    app.config["SITE"] = site
    app.before_request(_check_origin)
    app.before_request(partial(_check_token, token) if token else _check_host)
    app.register_blueprint(routes)

    @app.after_request
    def protect(response: flask.Response) -> flask.Response:
        response.headers.update(_HEADERS)
        return response

    return app


def _check_origin() -> ResponseReturnValue | None:
    host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
    if origin is not None and origin.partition("://")[2].lower() != host.lower():
        return {"error": "requests from other sites are refused"}, 403
    return None


def _check_host() -> ResponseReturnValue | None:
    """Refuse a name that another site has pointed at this address."""
    host = request.headers.get("Host", "")
    with contextlib.suppress(ValueError):
        if "@" not in host and is_loopback(urlsplit(f"//{host}").hostname or ""):
            return None
    return {"error": "the Host must be localhost or a loopback address"}, 403


def _check_token(token: str) -> ResponseReturnValue | None:
    offered = [
        request.values.get("token", "").strip(),
        request.headers.get("Authorization", "").removeprefix("Bearer "),
        *request.cookies.getlist(_COOKIE),
    ]
    if not any(hmac.compare_digest(text.encode(), token.encode()) for text in offered):
        if is_for_programs():
            return {"error": "add ?token=... or a Bearer token"}, 401
        return render("token.html", wrong=any(offered)), 401
    signing_in = "token" in request.form and not is_for_programs()
    if signing_in or (request.path == "/" and "token" in request.args):
        # Return to the page that was asked for, with the token out of the address bar.
        query = urlencode({key: value for key, value in request.args.items() if key != "token"})
        page = quote(request.path.rpartition("/")[2])
        response = flask.redirect(f"./{page}?{query}".removesuffix("?"), 303)
        response.set_cookie(_COOKIE, token, _COOKIE_S, httponly=True, samesite="Lax")
        return response
    return None
