"""HTTP, and who may use it: loopback by name, or whoever has the token."""

import contextlib
import hmac
import socket
import socketserver
import threading
from collections.abc import Iterator
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from edgeuq.errors import EdgeUQError
from edgeuq_device.config import PageSettings, is_loopback
from edgeuq_device.page.routes import Reply, Site, refusal

_MOST_CONNECTIONS = 32
_COOKIE = "edgeuq_token"
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class PageError(EdgeUQError):
    """The page cannot be served."""


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = _MOST_CONNECTIONS

    def __init__(self, settings: PageSettings, site: Site) -> None:
        self.address_family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
        self.token, self.site = settings.token, site
        self._places = threading.BoundedSemaphore(_MOST_CONNECTIONS)
        super().__init__((settings.host, settings.port), _Handler)

    def verify_request(self, request: Any, client_address: Any) -> bool:
        return self._places.acquire(blocking=False)

    def process_request_thread(self, request: Any, client_address: Any) -> None:
        try:
            super().process_request_thread(request, client_address)
        finally:
            self._places.release()


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 5
    server_version, sys_version = "edgeuq", ""

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """A request's line can hold the token."""

    def do_GET(self) -> None:
        route, _, text = self.path.partition("?")
        query = dict(parse_qsl(text))
        if objection := self._objection(query):
            self._send(objection)
        elif route == "/" and self.server.token and "token" in query:
            # Out of the address bar, where it would be seen and shared.
            cookie = (
                f"{_COOKIE}={self.server.token}; HttpOnly; SameSite=Lax; Path=/; Max-Age=31536000"
            )
            self._send(
                Reply(HTTPStatus.SEE_OTHER, "text/plain", b""),
                {"Location": "/", "Set-Cookie": cookie},
            )
        else:
            self._send(self.server.site.answer(self.command, route, query))

    do_POST = do_GET

    def _objection(self, query: dict[str, str]) -> Reply | None:
        host, origin = self.headers.get("Host", ""), self.headers.get("Origin")
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            return refusal(HTTPStatus.FORBIDDEN, "requests from other sites are refused")
        if self.server.token:
            if any(
                hmac.compare_digest(t.encode(errors="replace"), self.server.token.encode())
                for t in self._tokens(query)
            ):
                return None
            return refusal(HTTPStatus.UNAUTHORIZED, "add ?token=... or a Bearer token")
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
            query.get("token", ""),
            bearer,
            *(value for name, _, value in cookies if name == _COOKIE),
        ]

    def _send(self, reply: Reply, more: dict[str, str] | None = None) -> None:
        self.send_response(reply.status)
        own = {"Content-Type": reply.content_type, "Content-Length": str(len(reply.body))}
        for name, value in (_HEADERS | own | (more or {})).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(reply.body)


@contextlib.contextmanager
def serving(settings: PageSettings, site: Site) -> Iterator[str]:
    """On threads of its own. Gives the address."""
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
