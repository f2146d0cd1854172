"""The page in Chromium, and its routes."""

import http.client
import json
import shutil
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright
from prometheus_client.parser import text_string_to_metric_families

from helpers import need, run, spawn
from nights import store_nights
from rigs import RATE, RunningMonitor, wait_until

TOKEN = "a-token-of-some-length"
SECOND = RATE * 2


@pytest.fixture(scope="module")
def browser():
    need(shutil.which("chromium"), "Chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def phone(browser):
    page, troubles = browser.new_page(viewport={"width": 360, "height": 740}), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda r: r.url.startswith("http://127.0.0.1:") or troubles.append(r.url))
    yield page
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.close()
    assert not troubles


@pytest.fixture
def daemon(tmp_path):
    (tmp_path / "c.toml").write_text(
        'name = "<b>Bed 3</b>"\n[history]\npath = "h.db"\n[page]\nserve = true\nport = 0'
    )
    with RunningMonitor("--config", tmp_path / "c.toml") as monitor:
        yield monitor, monitor.wait_for("serving")["url"]


@contextmanager
def served(*flags, **options):
    with spawn("serve", "--port", 0, *flags, **options) as process:
        try:
            yield process.stdout.readline().decode().split()[-1]
        finally:
            process.terminate()
        assert process.wait() == 0


def get(url, route, method="GET", **headers):
    with closing(http.client.HTTPConnection(urlsplit(url).netloc, timeout=30)) as connection:
        connection.request(method, route, headers=headers)
        reply = connection.getresponse()
        return reply.status, reply.read().decode()


def test_the_page_tells_the_three_states_apart_and_never_goes_stale(daemon, phone, episode):
    monitor, url = daemon
    phone.goto(url)
    expect(phone.locator("h1")).to_have_text("<b>Bed 3</b>")
    expect(phone.locator("#state")).to_have_text("Cannot tell")
    monitor.feed(episode)
    expect(phone.locator("#state")).to_have_text("Listening, nothing found")
    expect(phone.locator("#level-text")).to_contain_text("dBFS")
    monitor.feed(bytes(12 * SECOND))
    expect(phone.locator("#state")).to_have_text("Not hearing")
    expect(phone.locator("#prompt")).to_contain_text("record again")
    monitor.kill()
    expect(phone.locator("#state")).to_have_text("No connection to the device")


def test_a_guided_recording_asks_again_and_then_answers(daemon, phone, episode):
    monitor, url = daemon
    phone.goto(url)
    for number, (button, sound) in enumerate(
        (("Record", bytes(13 * SECOND)), ("Record again", bytes(3 * SECOND) + episode)), 1
    ):
        phone.get_by_role("button", name=button, exact=True).click()
        expect(phone.locator("#guide-title")).to_have_text("Starting in 3 s")
        monitor.feed(sound[: 4 * SECOND])
        expect(phone.locator("#guide-title")).to_contain_text(f"Take {number} of at most 3")
        monitor.feed(sound[4 * SECOND :])
    expect(phone.locator("#guide-title")).to_have_text("Result: wheeze")


def test_serve_shows_the_nights_and_a_token_opens_it(phone, tmp_path):
    db = store_nights(
        store_nights(tmp_path / "h.db", range(4), "<i>x"), [4, 5], "<i>x", floor_dbfs=-80
    )
    with served("--db", db, "--token", TOKEN) as url:
        assert [get(url, route)[0] for route in ("/", "/metrics", "/api/nights?token=wrong")] == [
            401
        ] * 3
        assert get(url, "/metrics", Authorization=f"Bearer {TOKEN}", Host="bed.example")[0] == 200
        phone.goto(f"{url}?token={TOKEN}")
        assert phone.url == url
        expect(phone.locator("#detail")).to_have_text("No monitor is running.")
        expect(phone.locator("#night-counts")).to_have_text("<i>x: 6 (4.0 a judged hour)")
        expect(phone.locator("#night-time")).to_contain_text(
            "(75%), could not tell 10 min, not hearing 20"
        )
        expect(phone.locator("#change")).to_contain_text("covered")
        for kind, count in (("episode", 6), ("listening", 90), ("cannot_tell", 10)):
            expect(phone.locator(f"#timeline .{kind}")).to_have_count(count)
        phone.locator("#trend button").nth(5).click()
        expect(phone.locator("#night-title")).to_contain_text("Mar 1")


def test_serve_opens_the_microphone_for_a_take(audio_server):
    def guide():
        return json.loads(get(url, "/api/live")[1])["guide"]

    with served(env=audio_server.env) as url:
        get(url, "/api/take", "POST")
        assert "no audio" in wait_until(lambda: guide()["trouble"], "the lack of a microphone")
        audio_server.start()
        get(url, "/api/take", "POST")
        assert "silent" in wait_until(lambda: guide()["result"], "a take")["message"]


def test_other_hosts_and_origins_are_refused(daemon):
    _, url = daemon
    own = url.rstrip("/")
    assert (
        get(url, "/api/live", Host="localhost:9")[0]
        == get(url, "/api/reset", "POST", Origin=own)[0]
        == 200
    )
    for headers in (
        {"Host": "other.example"},
        {"Host": "127.0.0.1.example"},
        {"Host": "["},
        {"Origin": "null"},
        {"Origin": "http://other.example"},
    ):
        assert (
            get(url, "/api/live", **headers)[0]
            == get(url, "/api/take", "POST", **headers)[0]
            == 403
        )
    assert get(url, "/../cli.py")[0] == get(url, "/api/take")[0] == 404


def test_beyond_loopback_there_must_be_a_token():
    outcome = run("serve", "--host", "0.0.0.0")
    assert (outcome.exit_code, "needs a token" in outcome.stderr) == (2, True)


def test_health_and_metrics(daemon, episode, tmp_path):
    monitor, url = daemon
    monitor.feed(episode)
    wait_until(
        lambda: (
            json.loads(get(url, "/health")[1])["state"] == "listening" and monitor.of("episode")
        ),
        "listening",
    )
    assert get(url, "/health")[0] == 200
    monitor.feed(bytes(9 * SECOND))
    wait_until(lambda: get(url, "/health")[0] == 503, "ill health")
    families = text_string_to_metric_families(get(url, "/metrics")[1])
    values = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
    assert values["edgeuq_episodes_total", "wheeze"] == values["edgeuq_state", "not_hearing"] == 1
    assert 20 < values["edgeuq_seconds_total", "listening"] < 33

    (tmp_path / "other.toml").write_text(f"[page]\nserve = true\nport = {urlsplit(url).port}")
    other = run(
        "monitor",
        "--input",
        "-",
        "--rate",
        RATE,
        "--config",
        tmp_path / "other.toml",
        input=episode,
    )
    assert "There is no page" in other.stdout
    assert "episode 1: wheeze" in other.stdout
