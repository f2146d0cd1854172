"""The page's server in this process, and plain requests to it."""

import http.client
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

from edgeuq_device.config import PageSettings
from edgeuq_device.monitor.snapshot import silence
from edgeuq_device.page.guide import Guide
from edgeuq_device.page.routes import Site
from edgeuq_device.page.server import serving


@contextmanager
def site(db, screener, **settings):
    """Gives the address and the guide."""
    guide = Guide(screener, str(db))
    routes = Site("<b>Bed 3</b>", str(db), lambda: silence("No monitor is running."), guide)
    with serving(PageSettings(**{"port": 0, **settings}), routes) as url:
        yield url, guide


def get(url, route, method="GET", **headers):
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
        connection.request(method, route, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode("latin-1")
