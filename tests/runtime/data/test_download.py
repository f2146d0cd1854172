import io
import re
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from edgeuq.data.download import SPRSOUND_URL
from edgeuq_training.datasets.sprsound import read_sprsound
from helpers import run


def zipped(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


@pytest.fixture(scope="module")
def url(synthetic_sprsound):
    files = {
        f"SPRSound-main/{path.relative_to(synthetic_sprsound)}": path.read_bytes()
        for path in synthetic_sprsound.rglob("*_p1_*")
    }
    extras = {"SPRSound-main/scripts/a.wav": "", "train_wav/../../../out.wav": ""}
    whole = zipped(files | extras)
    bodies = {
        "/whole": whole,
        "/cut": whole,
        "/later": zipped(
            files
            | {
                f"SPRSound-main/{copy}BioCAS2025/test2025_{kind}/_5.3_0_p8_1.{kind}": ""
                for kind in ("wav", "json")
                for copy in ("", "releases/")
            }
        ),
        "/first-layout": zipped(
            {n.replace("BioCAS2022/", "").replace("2022_", "_"): c for n, c in files.items()}
        ),
        "/page": b"<html>Sign in</html>",
        "/other": zipped({"README.md": "hello"}),
    }

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if self.path not in bodies:
                return self.send_error(404)
            self.send_response(200)
            self.send_header("Content-Length", str(len(bodies[self.path])))
            self.end_headers()
            self.wfile.write(bodies[self.path][: 1000 if self.path == "/cut" else None])

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture(autouse=True)
def data_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("EDGEUQ_DATA", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.mark.parametrize("route", ["/whole", "/first-layout"])
def test_the_download_is_what_the_importer_reads(url, route, tmp_path, synthetic_sprsound):
    outcome = run("data", "fetch", "sprsound", "--url", url + route)
    assert "96 recordings" in outcome.stdout
    assert [path.name for path in tmp_path.iterdir()] == ["sprsound"]
    assert (
        read_sprsound(tmp_path / "sprsound").sha256() == read_sprsound(synthetic_sprsound).sha256()
    )
    assert "already" in run("data", "fetch", "sprsound", "--url", url + "/absent").stdout


@pytest.mark.parametrize(
    ("route", "words"),
    [("/absent", "404"), ("/cut", "broke off"), ("/page", "zip"), ("/other", "does not hold")],
)
def test_a_failed_download_says_why_and_leaves_nothing(url, route, words, tmp_path):
    outcome = run("data", "fetch", "sprsound", "--url", url + route)
    assert outcome.exit_code == 1
    assert words in outcome.stderr
    assert not any(tmp_path.iterdir())


def test_later_years_are_kept_once(url, tmp_path):
    assert "97 recordings" in run("data", "fetch", "sprsound", "--url", url + "/later").stdout
    assert (tmp_path / "sprsound/BioCAS2025/test2025_json/_5.3_0_p8_1.json").exists()


def test_the_default_address_names_a_commit():
    assert re.search(r"/archive/[0-9a-f]{40}\.zip$", SPRSOUND_URL)


def test_a_folder_in_use_is_left_alone(url, tmp_path):
    (tmp_path / "notes.txt").touch()
    outcome = run("data", "fetch", "sprsound", "--url", url + "/whole", "--out", tmp_path)
    assert "not empty" in outcome.stderr
