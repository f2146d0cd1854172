"""The web kit's pages in Chromium, with a file as its microphone."""

import json
import re
import shutil
import threading
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect, sync_playwright

from binding_builds import output_of
from edgeuq.audio.read import read_mono
from helpers import json_lines, need, run, write_wav

STATES = ("listening_s", "cannot_tell_s", "not_hearing_s")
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


@contextmanager
def serving(folder):
    need(shutil.which("chromium"), "Chromium is not installed")
    expect.set_options(timeout=60_000)
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def site(web):
    with serving(web.folder.parent) as server:
        yield server.url


@contextmanager
def phone_hearing(site, wav, tmp_path, permission="--use-fake-ui-for-media-stream"):
    """The file plays over and over. The time zone is one in which it is about midnight."""
    heard = write_wav(tmp_path / "heard.wav", read_mono(wav, 48000), 48000)
    flags = [permission, "--use-fake-device-for-media-stream"]
    with sync_playwright() as playwright:
        phone = playwright.chromium.launch_persistent_context(
            tmp_path / "profile",
            executable_path=shutil.which("chromium"),
            args=[*flags, f"--use-file-for-fake-audio-capture={heard}"],
            viewport={"width": 360, "height": 720},
            timezone_id=f"Etc/GMT{(datetime.now(UTC).hour + 12) % 24 - 12:+}",
        )
        (page,), requests, errors = phone.pages, [], []
        phone.on("request", lambda request: requests.append((request.method, request.url)))
        page.on("pageerror", lambda error: errors.append(error))
        page.add_init_script(KEEP_TRACK)
        page.goto(f"{site}web/")
        expect(page.locator("#heading")).to_have_text("Ready")
        yield page
    assert errors == []
    assert all(
        method == "GET" and url.removeprefix("blob:").startswith(site) for method, url in requests
    )


def test_a_chest_models_page_hears_a_wheeze_and_a_fault_costs_no_take(web, sounds, tmp_path):
    kit = tmp_path / "kit"
    kit.mkdir()
    for name in ("web", "decision.bin"):
        (kit / name).symlink_to(web.folder.parent / name)
    (kit / "kit.json").write_text(json.dumps({"models": {"": "the lung model alone"}}))
    with serving(kit) as server, phone_hearing(server.url, sounds / "wheeze.wav", tmp_path) as page:
        expect(page.locator("#diary")).to_be_hidden()
        page.evaluate("window.muted = true")
        page.click("#record")
        expect(page.locator("#advice")).to_contain_text("gives no sound")
        page.evaluate("window.muted = false")
        page.click("#record")
        expect(page.locator("#heading")).to_have_text("Recording, take 1 of 3")
        expect(page.locator("#advice")).to_contain_text("Wheezing heard")
        page.screenshot(path=tmp_path / "answer.png")


def coughs_on(page):
    """Wait until the count has risen, and return it."""
    before = page.inner_text("#total")
    expect(page.locator("#total")).not_to_have_text(re.compile(f"^({before}|0 coughs|No count|)$"))
    return int(page.inner_text("#total").split()[0])


def exported(page, path):
    with page.expect_download() as download:
        page.click("#export")
    download.value.save_as(path)
    return json_lines(path.read_text())


def test_the_diary_outlives_its_microphone_a_reload_and_the_network(web, data_set, tmp_path):
    bout = data_set("coughvid") / "Data/ae18328e-da30-4137-a717-a718ffe2412e.wav"
    labelled_per_s = 8 / soundfile.info(bout).duration
    with serving(web.folder.parent) as server, phone_hearing(server.url, bout, tmp_path) as page:
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        asked = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")
        assert asked == {"installabilityErrors": []}
        server.shutdown()
        server.server_close()

        page.reload()
        page.click("#check")
        expect(page.locator("#advice")).to_contain_text("The sound check is done")
        page.reload()
        expect(page.locator("#checked")).to_contain_text("Last done on")
        expect(page.locator("#total")).to_have_text("No count")

        page.click("#count")
        while coughs_on(page) < 8:
            pass
        page.evaluate("unplugged = true; track.stop(); track.dispatchEvent(new Event('ended'))")
        page.wait_for_selector("[data-state=not_hearing]")
        page.evaluate("unplugged = false")
        before = coughs_on(page)
        page.reload()
        expect(page.locator("#heading")).to_have_text("Listening")
        assert coughs_on(page) > before
        page.screenshot(path=tmp_path / "counting.png", full_page=True)

        other = page.context.new_page()
        other.goto(page.url)
        expect(other.locator("#advice")).to_contain_text("open in another tab")
        other.close()
        page.click("#stop")
        expect(page.locator("#heading")).to_have_text("Stopped")
        assert page.evaluate("track.readyState") == "ended"

        lines = exported(page, tmp_path / "diary.jsonl")
        ids = [line["id"] for line in lines if line["type"] == "episode"]
        assert [line["type"] for line in lines].count("diary") == 1
        assert ids == list(range(1, len(ids) + 1))
        judged_s, *rest = (sum(line.get(key, 0) for line in lines) for key in STATES)
        assert 0.6 < len(ids) / judged_s / labelled_per_s < 1.3
        expect(page.locator("#total")).to_have_text(f"{len(ids)} coughs")
        share = judged_s / (judged_s + sum(rest))
        assert share < 1
        expect(page.locator("#judged")).to_contain_text(f"Judged {share:.0%} of")
        by_hour = page.locator("#tonight td:nth-child(2)").all_inner_texts()
        assert sum(int(count) for count in by_hour if count != "unknown") == len(ids)

        # The phone ends the page at night, and it is next opened two days later.
        page.click("#count")
        before = coughs_on(page)
        page.goto(f"{page.url}take.html")
        expect(page.locator("#heading")).to_have_text("Ready")
        page.clock.set_fixed_time(datetime.now(UTC) + timedelta(days=2))
        page.click("text=Cough diary")
        expect(page.locator("#heading")).to_have_text("Counting was cut off")
        assert page.evaluate("window.track") is None
        expect(page.locator("#total")).to_have_text("No count")
        later = exported(page, tmp_path / "later.jsonl")
        count = [line["type"] for line in later].count("episode")
        assert later[: len(lines)] == lines and count >= before
        page.click(f"summary:has-text(': {count} coughs, judged')")
        page.screenshot(path=tmp_path / "earlier.png", full_page=True)

        page.on("dialog", lambda dialog: dialog.accept())
        page.click("#delete")
        expect(page.locator("#earlier")).to_have_text("None yet.")
        page.click("#export")
        expect(page.locator("#advice")).to_have_text("The diary is empty.")

    history = ("history", "--db", tmp_path / "history.db")
    for name, coughs in [("diary", len(ids)), ("later", count), ("later", count)]:
        outcome = run(*history, "--import", tmp_path / f"{name}.jsonl")
        assert outcome.exit_code == 0, outcome.output
        assert len(json_lines(run(*history, "--json").stdout)) == coughs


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
        page.click("#count")
        expect(page.locator("#status")).to_contain_text(
            re.compile("Could not count.*not allowed", re.S)
        )
        page.click("text=Screen one recording")
        page.click("#record")
        expect(page.locator("#status")).to_contain_text(
            re.compile("Could not record.*not allowed", re.S)
        )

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
