""" "Is it getting better?", from stored histories of made-up coughs."""

import re
import time

import numpy as np
import pytest

from edgeuq_device.history.trend import Point, assess
from helpers import run
from nights import evening, store_coughs
from pages import get, site

RISING = [40, 70, 110, 170, 240, 300, 290]
STEADY = [200, 190, 215, 205, 195, 210, 200]
ALWAYS = {"hours": (12, 36), "by_day": 30}


def morning_after(day, hour):
    return evening(day) + (2 + hour) * 3600


@pytest.fixture
def read(tmp_path, screener, monkeypatch):
    """Returns the verdict at a moment, which the page, the report and `history` must share."""

    def at(db, moment):
        monkeypatch.setattr(time, "time", lambda: moment)
        with site(db, screener) as (url, _):
            pages = [get(url, route)[1] for route in ("/", "/report.html")]
        (verdict,) = {re.search(r'class="verdict.*?>(.*?)<', text)[1] for text in pages}
        pages.append(" ".join(run("history", "--db", db).stdout.split()))
        assert verdict in pages[-1]
        marks = ("Unfinished.", ", unfinished</th>", ", unfinished, model")
        marked = {mark in text for mark, text in zip(marks, pages, strict=True)}
        assert marked == {"unfinished" in verdict or "tonight so far" in verdict}
        return verdict

    return at


@pytest.mark.parametrize("hour", [7, 16])
@pytest.mark.parametrize("style", [{}, ALWAYS], ids=["at night", "always on"])
@pytest.mark.parametrize(
    ("counts", "said", "unsaid"),
    [
        (RISING, "It has got worse.* rose from", "fell"),
        ([*RISING[::-1], 46], "It has got better.* fell from", "rose"),
        (STEADY, "No clear change between 6 earlier nights", "rose|fell"),
        ([10, 10, 10, 400, 300, 150], "It has got better.* still above", "rose"),
        ([200, 200, 0, 200, 200], "No clear change", "rose|fell"),
    ],
    ids=["worse", "better", "steady", "past the worst", "one night away"],
)
def test_the_verdict_follows_the_nights(tmp_path, read, counts, said, unsaid, style, hour):
    now = morning_after(len(counts) - 1, hour)
    verdict = read(store_coughs(tmp_path / "h.db", [*counts, 0], until=now, **style), now)
    assert re.match(said, verdict)
    assert not re.search(unsaid, verdict)
    assert "last night" in verdict
    assert ("unfinished" in verdict) == (bool(style) and hour == 16)


@pytest.mark.parametrize("hour", [7, 16])
@pytest.mark.parametrize(
    "last",
    [
        {"hours": (21, 22.03)},
        {"hours": (21, 25)},
        {"noisy": (23, 29)},
        {**ALWAYS, "noisy": (22, 30)},
    ],
    ids=["62 minutes", "the quiet hours alone", "a fan", "a fan and a quiet day"],
)
def test_a_night_that_was_mostly_unheard_is_not_compared(tmp_path, read, last, hour):
    db, now = store_coughs(tmp_path / "h.db", [120] * 6), morning_after(6, hour)
    store_coughs(db, [120], first_day=6, until=now, **last)
    assert read(db, now).startswith("Too little was heard from 21:00 to 07:00 to compare last")


@pytest.mark.parametrize("hour", [1, 5, 7.75])
def test_a_steady_cough_is_no_change_at_any_hour(tmp_path, read, hour):
    now = morning_after(6, hour)
    db = store_coughs(tmp_path / "h.db", STEADY, until=now, **ALWAYS)
    assert read(db, now).startswith("No clear change")


def points(rng, means, model="a"):
    """Ten judged hours a night, with bouts of four coughs on average."""
    for day, mean in enumerate(means, 1):
        bouts = [rng.geometric(0.25, n) for n in rng.poisson(mean / 40, 10)]
        events, squares = (np.array([(sizes**p).sum() for sizes in bouts]) for p in (1, 2))
        yield Point(f"2026-03-{day:02}", model, events, squares, np.full(10, 3600.0), 36000)


@pytest.mark.parametrize("mean", [20, 200, 1000])
def test_chance_alone_is_seldom_a_change_and_an_illness_nearly_always_is(mean):
    rng = np.random.default_rng(0)
    steady = [assess(list(points(rng, [mean] * 15))).turn for _ in range(100)]
    ill = [assess(list(points(rng, [mean] * 12 + [2 * mean + 200] * 3))).turn for _ in range(100)]
    assert sum(map(bool, steady)) <= 5
    assert sum(bool(turn and turn.sign > 0) for turn in ill) >= 90


def test_another_version_of_the_model_is_no_part_of_a_comparison():
    rng = np.random.default_rng(0)
    *_, last = points(rng, [10, 10, 500], "b")
    found = assess([*points(rng, [10, 10]), last])
    assert (found.changes, found.too_little) == ([], False)
