import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from helpers import need


@pytest.fixture(scope="module")
def browser():
    need(shutil.which("chromium"), "Chromium is not installed")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def phone(browser):
    """A narrow screen in another time zone. Nothing may go wrong in it, or be fetched from afar."""
    page = browser.new_page(viewport={"width": 320, "height": 640}, timezone_id="Asia/Tokyo")
    own, troubles = ("http://127.0.0.1:", "data:", "file:"), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("request", lambda r: r.url.startswith(own) or troubles.append(r.url))
    yield page
    page.close()
    assert not troubles
