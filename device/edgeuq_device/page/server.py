"""HTTP, and who may use it: loopback by name, or whoever has the token."""

import contextlib
import hmac
import itertools
import re
import socket
import socketserver
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from edgeuq.errors import EdgeUQError
from edgeuq_device.config import PageSettings, is_loopback
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.page.routes import Reply, Site, as_html, is_for_programs, refusal
from edgeuq_device.reports.render import render

_MOST_CONNECTIONS = 32
_PIECES_A_CHUNK = 200
_COOKIE = "edgeuq_token"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; "
    "img-src data:; form-action 'self'; frame-ancestors 'none'",
    "Connection": "close",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PageError(EdgeUQError):
    """The page cannot be served."""


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 2 * _MOST_CONNECTIONS

    def __init__(self, settings: PageSettings, site: Site) -> None:
        self.address_family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        self.token, self.site = settings.token, site
        self._answered: dict[socket.socket, bool] = {}  # each connection, the oldest first
        self._lock = threading.Lock()
        super().__init__((settings.host, settings.port), _Handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        """A newcomer always gets a place, from the oldest client that has not yet asked."""
        with self._lock:
            if len(self._answered) >= _MOST_CONNECTIONS:
                del self._answered[slowest := min(self._answered, key=self._answered.__getitem__)]
                with contextlib.suppress(OSError):
                    slowest.shutdown(socket.SHUT_RDWR)
            self._answered[request] = False
        return True

    def answering(self, request: socket.socket) -> bool:
        """Give whether the connection still has its place."""
        with self._lock:
            if request in self._answered:
                self._answered[request] = True
            return request in self._answered

    def shutdown_request(self, request: Any) -> None:
        with self._lock:
            self._answered.pop(request, None)
        super().shutdown_request(request)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 5
    protocol_version = "HTTP/1.1"  # its chunks let a client tell that a download broke off
    server_version, sys_version = "edgeuq", ""

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError, HistoryError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Log nothing, since a request's line can hold the token."""

    def do_GET(self) -> None:
        route, _, text = self.path.partition("?")
        if signing_in := (self.command, route) == ("POST", "/token"):
            length = self.headers.get("Content-Length", "")
            size = int(length) if re.fullmatch(r"[0-9]{1,3}", length) else 0
            text = self.rfile.read(size).decode(errors="replace")
        query = dict(parse_qsl(text))
        if not self.server.answering(self.request):
            self.close_connection = True
        elif objection := self._objection(route, query):
            self._send(objection)
        elif signing_in or (route == "/" and self.server.token and "token" in query):
            # Out of the address bar, where it would be seen and shared.
            cookie = (
                f"{_COOKIE}={self.server.token}; HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000"
            )
            night = f"?{urlencode({'night': query['night']})}" if "night" in query else ""
            headers = {"Location": f"./{night}", "Set-Cookie": cookie}
            self._send(Reply(HTTPStatus.SEE_OTHER, "text/plain", b"", headers))
        else:
            self._send(self.server.site.answer(self.command, route, query))

    do_POST = do_GET

    def _objection(self, route: str, query: dict[str, str]) -> Reply | None:
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            return refusal(HTTPStatus.FORBIDDEN, "requests from other sites are refused")
        if self.server.token:
            if any(
                hmac.compare_digest(t.encode(errors="replace"), self.server.token.encode())
                for t in self._tokens(query)
            ):
                return None
            if is_for_programs(route):
                return refusal(HTTPStatus.UNAUTHORIZED, "add ?token=... or a Bearer token")
            form = render(
                "token.html", wrong=any(self._tokens(query)), night=query.get("night", "")
            )
            return as_html(form, HTTPStatus.UNAUTHORIZED)
        # Another site could point a name of its own at this address.
        with contextlib.suppress(ValueError):
            if "@" not in host and is_loopback(urlsplit(f"//{host}").hostname or ""):
                return None
        return refusal(HTTPStatus.FORBIDDEN, "the Host must be localhost or a loopback address")

    def _tokens(self, query: dict[str, str]) -> list[str]:
        cookies = (
            part.strip().partition("=") for part in self.headers.get("Cookie", "").split(";")
        )
        bearer = self.headers.get("Authorization", "").removeprefix("Bearer ")
        return [
            query.get("token", "").strip(),
            bearer,
            *(value for name, _, value in cookies if name == _COOKIE),
        ]

    def _send(self, reply: Reply) -> None:
        status, kind, body, own = reply
        headers = {**_HEADERS, "Content-Type": kind, **own}
        # Safari plays only audio that it can ask for in parts.
        asked = re.fullmatch(r"bytes=([0-9]{1,12})-([0-9]{0,12})", self.headers.get("Range", ""))
        if asked and isinstance(body, bytes) and kind.startswith("audio/"):
            first, last = int(asked[1]), min(int(asked[2] or len(body)), len(body) - 1)
            if first <= last:
                headers["Content-Range"] = f"bytes {first}-{last}/{len(body)}"
                status, body = HTTPStatus.PARTIAL_CONTENT, body[first : last + 1]
        chunked = self.request_version == "HTTP/1.1"
        if isinstance(body, bytes):
            headers["Content-Length"] = str(len(body))
        elif chunked:
            headers["Transfer-Encoding"] = "chunked"
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        self.end_headers()
        if isinstance(body, bytes):
            self.wfile.write(body)
            return
        pieces, content = iter(body), b"start"
        while content:  # an empty chunk is the last
            content = "".join(itertools.islice(pieces, _PIECES_A_CHUNK)).encode(errors="replace")
            self.wfile.write(b"%x\r\n%s\r\n" % (len(content), content) if chunked else content)


@contextlib.contextmanager
def serving(settings: PageSettings, site: Site) -> Iterator[str]:
    """Serve the page on threads of its own, and give its address."""
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    try:
        server = _Server(settings, site)
    except OSError as error:
        raise PageError(f"cannot listen on {host}:{settings.port}: {error.strerror}") from None
    with server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{host}:{server.server_address[1]}/"
        finally:
            server.shutdown()
