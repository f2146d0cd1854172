"""The web kit's page in Chromium, with a file as its microphone."""

import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
from playwright.sync_api import expect, sync_playwright

from binding_builds import output_of
from edgeuq.audio.read import read_mono
from helpers import need, write_wav

# It lets a test reach the page's microphone, to mute it or end it.
KEEP_TRACK = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (wanted) => {
  if (window.unplugged) throw new DOMException("", "NotFoundError");
  const media = await open(wanted);
  [window.track] = media.getTracks();
  window.track.enabled = !window.muted;
  return media;
};
"""


@pytest.fixture(scope="module")
def site(web):
    need(shutil.which("chromium"), "Chromium is not installed")
    expect.set_options(timeout=60_000)
    handler = partial(SimpleHTTPRequestHandler, directory=web.folder.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


@contextmanager
def phone_hearing(site, wav, tmp_path, permission="--use-fake-ui-for-media-stream"):
    heard = write_wav(tmp_path / "heard.wav", read_mono(wav, 48000), 48000)
    flags = [permission, "--use-fake-device-for-media-stream"]
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*flags, f"--use-file-for-fake-audio-capture={heard}"],
        )
        page, requests = browser.new_page(viewport={"width": 360, "height": 720}), []
        page.on("request", lambda request: requests.append((request.method, request.url)))
        page.add_init_script(KEEP_TRACK)
        page.goto(f"{site}web/")
        expect(page.locator("h2")).to_have_text("Ready")
        yield page
    assert all(
        method == "GET" and url.removeprefix("blob:").startswith(site) for method, url in requests
    )


def test_a_fault_costs_no_take_and_a_real_wheeze_is_heard(site, sounds, tmp_path):
    with phone_hearing(site, sounds / "wheeze.wav", tmp_path) as page:
        page.screenshot(path=tmp_path / "ready.png")
        page.evaluate("window.muted = true")
        page.click("#record")
        expect(page.locator("#advice")).to_contain_text("gives no sound")
        page.evaluate("window.muted = false")
        page.click("#record")
        expect(page.locator("h2")).to_have_text("Recording, take 1 of 3")
        page.screenshot(path=tmp_path / "recording.png")
        expect(page.locator("#advice")).to_contain_text("Wheezing heard")
        page.screenshot(path=tmp_path / "answer.png")


def test_the_counter_counts_and_outlives_its_microphone(site, sounds, tmp_path):
    with phone_hearing(site, sounds / "coughs.wav", tmp_path) as page:
        page.click("#count")
        expect(page.locator("h2")).to_have_text(re.compile(r"^[1-9]\d* cough"))
        page.screenshot(path=tmp_path / "counting.png")
        page.evaluate("unplugged = true; track.stop(); track.dispatchEvent(new Event('ended'))")
        page.wait_for_selector("[data-state=not_hearing]")
        page.screenshot(path=tmp_path / "not-hearing.png")
        page.evaluate("unplugged = false")
        page.wait_for_selector("[data-state=listening]")
        page.click("#stop")
        expect(page.locator("#advice")).to_have_text("Stopped.")
        assert page.evaluate("track.readyState") == "ended"


def test_the_packages_microphone_reports_its_faults_and_keeps_time(site, web, sounds, tmp_path):
    bundler = ("npx", "--yes", "esbuild@0.28.2", "--bundle")
    bundle = output_of(*bundler, "recording.js", cwd=web.app)
    with phone_hearing(site, sounds / "coughs.wav", tmp_path) as page:
        page.click("h1")
        page.add_script_tag(content=bundle)
        night = page.evaluate("night()")
        assert night["lost"] >= 2.4
        assert abs(night["behind"]) < 1.25  # Missing the stall would put it 2.5 s behind.
        faults = ["input_gone", "silenced", "AbortError", "route_changed"]
        assert page.evaluate("takes()") == [*faults, 1]


def test_without_a_microphone_files_are_screened(site, sounds, cough, tmp_path):
    deny = "--use-fake-ui-for-media-stream=deny"
    with phone_hearing(site, sounds / "wheeze.wav", tmp_path, deny) as page:
        for button, heading in {"#record": "Could not record", "#count": "Could not count"}.items():
            page.click(button)
            expect(page.locator("h2")).to_have_text(heading)
            expect(page.locator("#advice")).to_contain_text("not allowed")

        def choose(path, words):
            with page.expect_file_chooser() as chooser:
                page.click("#pick")
            chooser.value.set_files(path)
            expect(page.locator("#advice")).to_contain_text(words)

        wheeze = read_mono(sounds / "wheeze.wav", 44100)
        one_dead_channel = np.stack([0 * wheeze, wheeze], axis=1)
        choose(write_wav(tmp_path / "a.flac", one_dead_channel, 44100), "Wheezing heard")
        (tmp_path / "<b>notes.wav").write_text("not sound")
        choose(tmp_path / "<b>notes.wav", "<b>notes.wav is not a sound file")
        (tmp_path / "long.wav").write_bytes(bytes(25_000_001))
        choose(tmp_path / "long.wav", "larger than 25 MB")
        page.select_option("#model", "cough")
        # The third cough lies on the threshold, where the browser's resampler decides its fate.
        two = write_wav(tmp_path / "two.wav", read_mono(sounds / "coughs.wav", 8000)[: 7 * 8000])
        assert cough.screen(two).counts == {"cough": 2}
        choose(two, cough.screen(two).message)
        page.screenshot(path=tmp_path / "file.png")
