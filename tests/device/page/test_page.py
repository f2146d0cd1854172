"""The page and the reports in Chromium."""

import re
from urllib.parse import urlsplit

import numpy as np
import pytest
from playwright.sync_api import expect

from edgeuq.audio import synth
from edgeuq.screening.monitor.items import Chunk
from edgeuq.screening.screener import load_screener
from edgeuq_device.history.calendar import zone_name
from helpers import chest, json_lines, run
from nights import COUGH, LUNG, STORED, evening, store_nights
from pages import site
from rigs import RATE, RunningMonitor, wait_until

TOKEN = "a-token-of-some-length"


def fits(page):
    """Whether nothing runs off the side of the screen, also in text twice as large."""
    widths = page.evaluate(
        """["200%", ""].map((size) => {
            document.documentElement.style.fontSize = size;
            return document.documentElement.scrollWidth;
        })"""
    )
    return max(widths) <= 320


def sheets(page):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format="Letter")))


@pytest.fixture
def db(tmp_path):
    """Twenty quiet nights, one of nine minutes, a bad one, and then an old one stored late."""
    path = store_nights(tmp_path / "h.db", range(1, 21))
    store_nights(path, [21], minutes=9, starts_s=range(10, 500, 10))
    store_nights(path, [22], starts_s=[100, 500, *np.arange(46) * 0.9 + 6300])
    return store_nights(store_nights(path, range(19, 23), "wheeze"), [0])


def test_a_night_and_its_week(phone, db, screener):
    with site(db, screener) as (url, _):
        phone.goto(url)
        expect(phone.locator("h1")).to_have_text("<b>Bed 3</b>")
        night, (coughs, lungs) = phone.locator("#night"), phone.locator(".trend").all()
        for words in (
            "Night of Mon 23 Mar",
            f"Times are in {zone_name(evening(22))}",
            "48 coughs",
            "32.0 an hour, over 1 h 30 min judged",
            "23:45, 46 coughs",
        ):
            expect(night).to_contain_text(words)
        expect(night.locator(".hours").first.locator("li")).to_have_text(
            [
                "22:00 2",
                "23:00 46 Not judged: 20 min microphone not hearing, 10 min too noisy or faint",
            ]
        )
        short = coughs.locator("li", has_text="49 coughs in 9 min judged: too little for a rate")
        assert (short.count(), short.locator(".bar").count()) == (1, 0)
        widest = [part.locator(".bar").first.get_attribute("width") for part in (coughs, lungs)]
        expect(night.locator(".breathing circle")).to_have_count(40)
        assert widest == ["100.0%", "100.0%"]
        assert fits(phone)

        phone.get_by_role("link", name="Every night").click()
        assert fits(phone)
        phone.get_by_role("link", name="Sun 1 Mar").click()
        assert phone.url == f"{url}?night=2026-03-01"
        expect(night).to_contain_text("6 coughs")


def test_the_report_and_the_files_download(phone, db, screener):
    def download(button):
        with phone.expect_download() as started:
            phone.get_by_role("button", name=button).click()
        started.value.save_as(path := db.with_name(started.value.suggested_filename))
        return path

    with site(db, screener) as (url, _):
        phone.goto(url)
        phone.get_by_role("button", name="Open the report").click()
        phone.wait_for_url("**/report.html?*")
        phone.evaluate("() => { window.print = () => (document.title = 'printed') }")
        phone.get_by_role("button", name="Print").click()
        expect(phone).to_have_title("printed")
        phone.get_by_role("link", name="Back to the page").click()
        phone.get_by_label("From the night of").fill("2026-03-08")
        report = download("Download it")
        phone.get_by_text("Files for a spreadsheet").click()
        flags = ("history", "--db", db, "--since", "2026-03-08")
        assert (
            download("Download CSV").read_text() == run(*flags, "--csv", "--list", "nights").stdout
        )
        assert download("Download FHIR").read_text() == run(*flags, "--fhir").stdout
    phone.goto(report.as_uri())
    for words in ("181 coughs in 22 h 39 min judged", "23:45: 46 coughs", "a sensor", "Referrals"):
        expect(phone.locator("main")).to_contain_text(words)
    assert (phone.locator(".chart").count(), sheets(phone) <= 2, fits(phone)) == (6, True, True)


def test_a_clip_is_played_and_marked_and_the_count_follows(phone, tmp_path, screener):
    db, flags = (
        tmp_path / "h.db",
        ("--model", COUGH, "--keep-clips", "--started", "2026-03-01T22:00"),
    )
    run("monitor", "--input", STORED / "audio/coughs.flac", "--db", db, *flags)
    with site(db, screener) as (url, _):
        phone.goto(url)
        expect(phone.locator(".total")).to_have_text("3 coughs")
        phone.locator(".hours").get_by_role("link", name="22:00").click()
        expect(phone.locator("main")).to_contain_text("3 clips from 22:00 to 23:00")
        expect(phone.locator("li .mark")).to_have_count(3)
        phone.route("**/api/review?*", lambda route: route.abort(), times=1)
        (last := phone.get_by_role("button", name="Not a cough").last).click()
        expect(phone.locator("li").last).to_contain_text("That did not work")
        expect(last).to_be_in_viewport()
        played = "audio => audio.play().then(() => audio.duration)"
        assert 1 < phone.locator("audio").first.evaluate(played) < 2
        for index, name in ((0, "Not a cough"), (2, "It is a cough")):
            (button := phone.get_by_role("button", name=name).nth(index)).click()
            expect(button).to_have_attribute("aria-pressed", "true")
        assert fits(phone)
        phone.get_by_role("link", name="Back to the night").click()
        expect(phone.locator(".total")).to_have_text("2 coughs")
    table = tmp_path / "labels.csv"
    table.write_text(run("history", "--db", db, "--list", "reviewed", "--csv").stdout)
    (checked,) = json_lines(run("data", "check", table, "--json").stdout)
    assert (checked["recordings"], checked["negative"]) == (2, "other")
    assert [line.split(",")[1:3] for line in table.read_text().split()[1:]] == [
        ["other", "0.5"],
        ["cough", "0.5"],
    ]

    min((folder := tmp_path / "h.db.clips").iterdir()).unlink()  # as the quota would
    with site(db, screener) as (url, _):
        phone.goto(url)
        expect(phone.locator("#night")).to_contain_text("Listen to the 2 clips")
        expect(phone.locator("#night")).to_contain_text("1 clip went")
        phone.on("dialog", lambda dialog: dialog.accept())
        phone.get_by_text("Stored under the wrong date?").click()
        phone.get_by_role("button", name="Delete this night").click()
        expect(phone.locator("#night")).to_contain_text("No nights yet")
    assert list(folder.iterdir()) == []


def test_a_token_form_and_a_lost_connection_that_keeps_the_counts(phone, db, screener):
    def sign_in(token):
        phone.get_by_label("Token").fill(token)
        phone.get_by_role("button").click()

    with site(db, screener, token=TOKEN) as (url, _):
        phone.goto(f"{url}report.html?since=2026-03-22")
        sign_in(TOKEN)
        expect(phone.locator("header")).to_contain_text("Nights of Sun 22 Mar")
        phone.context.clear_cookies()
        phone.goto(f"{url}?night=2026-03-02")
        sign_in("a wrong one")
        expect(phone.locator(".notice")).to_contain_text("not right")
        sign_in(f"{TOKEN} ")
        expect(phone.locator("#state")).to_have_text("Not hearing")
        assert phone.url == f"{url}?night=2026-03-02"
        phone.locator("#take").click()
        expect(phone.locator("#guide-title")).to_contain_text("Starting in")
    for part in ("#state", "#guide-title"):
        expect(phone.locator(part)).to_have_text("No connection to the device")
    expect(phone.locator(".total")).to_have_text("6 coughs")
    store_nights(db, [1.25], minutes=5, starts_s=[9])
    store_nights(db, [23])
    with site(db, screener, token=TOKEN, port=urlsplit(url).port):
        expect(phone.get_by_label("To the night of")).to_have_value("2026-03-24")
        expect(phone.locator(".total")).to_have_text("7 coughs")
    with site(db, screener, token=f"new-{TOKEN}", port=urlsplit(url).port):
        expect(phone.get_by_text("has been changed")).to_be_visible()


def test_a_chest_is_walked_through_and_ends_in_a_stored_sheet(phone, tmp_path):
    screener = load_screener(LUNG)
    with site(tmp_path / "h.db", screener) as (url, guide):
        phone.goto(url)
        expect(phone.locator("#night")).to_contain_text("each night will appear here")

        def record(button, sound):
            phone.get_by_role("button", name=button).click()
            wait_until(lambda: guide.recording, "the take")
            for second in np.concatenate([sound[: 3 * RATE], sound]).reshape(-1, RATE, 1):
                guide.hear(Chunk(second), RATE)

        phone.get_by_text("Name, age and sound").click()
        phone.get_by_label("Name or number").fill("<i>Bed 9")
        phone.get_by_label("Age in years").fill("0.5")
        phone.get_by_label("Put the sound").check()
        record("Record the left back", synth.doorbell(12, RATE))
        expect(phone.locator("#guide-title")).to_have_text("Please record again")
        record("Record again", chest(12, RATE, seed=0, wheeze=True))
        expect(phone.locator(".now")).to_have_attribute("data-site", "right back")
        expect(phone.locator("#guide-text")).to_contain_text("have a clinician listen")
        phone.locator("#guide-text").scroll_into_view_if_needed()
        place = phone.locator("#take").bounding_box()
        store_nights(tmp_path / "h.db", range(5))
        phone.get_by_role("button", name="Skip").click()
        expect(phone.locator(".trend")).to_be_attached()
        assert phone.locator("#take").bounding_box() == pytest.approx(place, abs=1)
        phone.reload()
        record("Record the left side", chest(12, RATE, seed=0))
        phone.get_by_role("button", name="Record the right back again").click()
        expect(phone.locator("#guide-title")).to_contain_text("Starting in")
        phone.get_by_role("button", name="Stop").click()
        phone.get_by_role("button", name="Finish").click()
        expect(phone.locator("#guide-title")).to_contain_text("Wheezing heard at left back")
        expect(phone.get_by_label("Name or number")).to_have_value("")
        assert fits(phone)

        phone.get_by_role("link", name="Open the sheet").click()
        played = "audio => audio.play().then(() => audio.duration)"
        assert phone.locator("audio").first.evaluate(played) == pytest.approx(10, abs=0.5)
        phone.go_back()

        phone.locator("#recordings a").click()
        expect(phone.locator("section .strong")).to_have_text(
            ["Wheezing heard. No crackles heard", "No crackles or wheezing heard"]
        )
        expect(phone.locator("#key li").last).to_have_text("4. right side: Not recorded")
        expect(phone.locator("header")).to_contain_text("Patient: <i>Bed 9. Age: 6 months.")
        expect(phone.locator("audio")).to_have_count(0)
        marks = [figure.locator(".mark").count() for figure in phone.locator("figure").all()]
        assert (marks[0] > 0, marks[1:], sheets(phone), fits(phone)) == (True, [0], 1, True)
        phone.go_back()
        phone.on("dialog", lambda dialog: dialog.accept())
        phone.get_by_role("button", name="Clear").click()
        expect(phone.locator("#recordings a")).to_have_count(0)
        expect(phone.locator("#sheet")).to_be_hidden()


def test_the_page_follows_a_monitor_in_plain_words(phone, tmp_path, episode):
    (tmp_path / "c.toml").write_text('[history]\npath = "h.db"\n[page]\nserve = true\nport = 0')
    flags = ("--config", tmp_path / "c.toml", "--started", "2026-03-01T22:00:45")
    with RunningMonitor(*flags) as monitor:
        phone.goto(monitor.wait_for("serving")["url"])
        expect(phone.locator("#state")).to_have_text("Cannot tell")
        monitor.feed(episode)
        expect(phone.locator("#state")).to_have_text("Listening, nothing found")
        expect(phone.locator(".total")).to_have_text("1 episode")
        expect(phone.get_by_role("button", name="Open the report")).to_be_visible()
        assert "dBFS" not in phone.locator("body").inner_text()
        monitor.feed(bytes(RATE * 2 * 20))
        expect(phone.locator("#detail")).to_contain_text("The stethoscope gives no sound")
        expect(phone.locator("#prompt")).to_contain_text("record again")
