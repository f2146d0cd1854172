"""The web kit's page in Chromium, with a file as its microphone."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from edgeuq.audio.read import read_mono
from helpers import need, write_wav


@pytest.fixture(scope="module")
def site(kits, web_program):
    need(shutil.which("chromium"), "Chromium is not installed")
    expect.set_options(timeout=60_000)
    handler = partial(SimpleHTTPRequestHandler, directory=kits["lung"])
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def phone_hearing(site, wav, permission="--use-fake-ui-for-media-stream"):
    flags = [permission, "--use-fake-device-for-media-stream"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*flags, f"--use-file-for-fake-audio-capture={wav}"],
        )
        page, requests = browser.new_page(viewport={"width": 360, "height": 640}), []
        page.on("request", lambda request: requests.append((request.method, request.url)))
        page.goto(f"{site}web/")
        yield page
    assert all(method == "GET" and url.startswith(site) for method, url in requests)


def test_a_real_wheeze_gets_pythons_answer(site, model, clear_cases, tmp_path):
    path = clear_cases["wheeze"][0].path
    with phone_hearing(site, write_wav(tmp_path / "a.wav", read_mono(path, 48000), 48000)) as page:
        page.click("button")
        expect(page.locator("h2")).to_have_text(model.screen(path).label)
        expect(page.locator("#advice")).to_contain_text("Wheezing heard")
        page.screenshot(path=tmp_path / "answer.png")


def test_it_asks_for_two_retakes_and_then_refers(site, tmp_path):
    with phone_hearing(site, write_wav(tmp_path / "a.wav", np.zeros(48000), 48000)) as page:
        for take, advice in enumerate(["is silent", "is silent", "have a clinician"], 1):
            page.click("button")
            expect(page.locator("h2")).to_have_text(f"Recording, take {take} of 3")
            expect(page.locator("#advice")).to_contain_text(advice)
            page.screenshot(path=tmp_path / f"take-{take}.png")
        expect(page.locator("button")).to_have_text("Start again")


def test_a_refused_microphone_is_explained(site, tmp_path):
    wav = write_wav(tmp_path / "a.wav", np.zeros(48000), 48000)
    with phone_hearing(site, wav, "--use-fake-ui-for-media-stream=deny") as page:
        page.click("button")
        expect(page.locator("h2")).to_have_text("Could not record")
        expect(page.locator("#advice")).to_contain_text("denied")
