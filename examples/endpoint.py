"""A stateless HTTP endpoint for screening, with retakes. Run `python endpoint.py [PORT]`.

POST {"audio": a file in base64, "takes": null}. While the result's decision is "rerecord", post
the next recording with the "takes" of the last reply. The server keeps nothing in between.
"""

import base64
import json
import sys
from http import HTTPStatus
from typing import Any
from wsgiref.simple_server import make_server
from wsgiref.types import StartResponse, WSGIEnvironment

import edgeuq

MAX_BODY_BYTES = 20 << 20
MODEL = edgeuq.load("lung")  # Threads may share it.


def answer(request: WSGIEnvironment) -> tuple[HTTPStatus, dict[str, Any]]:
    if request["REQUEST_METHOD"] != "POST":
        return HTTPStatus.METHOD_NOT_ALLOWED, {"error": "use POST"}
    try:
        length = int(request.get("CONTENT_LENGTH") or 0)
        if not 0 <= length <= MAX_BODY_BYTES:
            return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, {"error": "the limit is 20 MB"}
        body = json.loads(request["wsgi.input"].read(length))
        # Only bytes reach edgeuq. A string from a client would be opened as a path.
        audio = base64.b64decode(body["audio"])
    except (ValueError, KeyError, TypeError, RecursionError):
        return HTTPStatus.BAD_REQUEST, {"error": 'send JSON with "audio" in base64'}
    try:
        takes = MODEL.takes(body.get("takes"))
        result = takes.add(audio)
    except edgeuq.EdgeUQError as error:
        return HTTPStatus.UNPROCESSABLE_ENTITY, {"error": str(error)}
    return HTTPStatus.OK, {"result": result.to_dict(), "takes": takes.to_dict()}


def application(request: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
    status, reply = answer(request)
    start_response(f"{status.value} {status.phrase}", [("Content-Type", "application/json")])
    return [json.dumps(reply).encode()]


if __name__ == "__main__":
    with make_server(
        "127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8000, application
    ) as server:
        print(f"http://127.0.0.1:{server.server_port}", flush=True)
        server.serve_forever()
