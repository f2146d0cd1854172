"""A night's hours and bouts, and what a review changes."""

import csv
import json
import time

import pytest

from edgeuq_device.history import edits
from edgeuq_device.history.calendar import zone_name
from edgeuq_device.history.queries import open_history
from helpers import json_lines, run
from nights import evening, store_nights


def listed(db, what):
    return json_lines(run("history", "--db", db, "--json", "--list", what).stdout)


def said(db, *flags):
    return " ".join(run("history", "--db", db, *flags).stdout.split())


@pytest.fixture
def zone(monkeypatch):
    def move_to(name):
        monkeypatch.setenv("TZ", name)
        time.tzset()

    yield move_to
    monkeypatch.undo()
    time.tzset()


@pytest.mark.parametrize("place", ["UTC", "Asia/Kolkata", "America/New_York"])
def test_hours_are_those_of_the_clock_and_say_what_was_not_judged(tmp_path, zone, place):
    zone(place)
    db = store_nights(tmp_path / "h.db", [0], starts_s=[5, 3599, 3600 + 2000])
    keys = ("listening_s", "noisy_s", "not_hearing_s", "off_s")
    assert [
        (h["time"][11:16], h["counts"]["cough"], *map(h.get, keys)) for h in listed(db, "hours")
    ] == [
        ("22:00", 2, 3600, 0, 0, 0),
        ("23:00", 1, 1800, 600, 1200, 0),
    ]
    words = said(db, "--list", "hours")
    assert "23:00 1 cough in 30 min judged; not judged: 20 min microphone not hearing, 10" in words
    assert f"Times are in {place.replace('_', ' ')}" in words


def test_the_night_that_the_clocks_go_back_has_an_hour_twice(tmp_path, zone):
    zone("Europe/London")
    db = store_nights(tmp_path / "h.db", [237], minutes=300)
    assert [h["time"][11:13] for h in listed(db, "hours")] == ["22", "23", "00", "01", "01"]
    assert zone_name(evening(237)) == "Europe/London (BST)"


def test_time_between_two_runs_is_the_monitor_being_off(tmp_path):
    db = store_nights(tmp_path / "h.db", [0, 1 / 12], minutes=30, starts_s=[])
    assert [hour["off_s"] for hour in listed(db, "hours")] == [1800, 3600, 0]
    assert "not judged: 1 h 30 min monitor off" in said(db)


def test_a_cough_in_the_minute_that_is_going_on_is_no_lost_time(tmp_path):
    db = store_nights(tmp_path / "h.db", [0], minutes=5, starts_s=[350])
    assert [hour["off_s"] for hour in listed(db, "hours")] == [0]
    assert "not judged" not in said(db)


def test_a_bout_ends_at_two_seconds_and_follows_the_marks(tmp_path):
    db = store_nights(tmp_path / "h.db", [0], starts_s=[10, 12.39, 14, 16.4, 3599, 3600.5])
    assert [(b["time"][11:19], b["count"]) for b in listed(db, "bouts")] == [
        ("22:00:10", 3),
        ("22:00:16", 1),
        ("22:59:59", 2),
    ]
    assert "22:00:10 3 coughs in 4 s" in said(db, "--list", "bouts")
    edits.review_episode(db, 2, "rejected")
    assert [bout["count"] for bout in listed(db, "bouts")] == [1, 1, 1, 2]
    (night,) = listed(db, "nights")
    assert (night["counts"], night["rejected"], len(listed(db, "episodes"))) == ({"cough": 5}, 1, 6)
    entries = json.loads(run("history", "--db", db, "--fhir").stdout)["entry"]
    assert [e["resource"]["status"] for e in entries].count("entered-in-error") == 1
    edits.review_episode(db, 2, None)
    assert listed(db, "nights")[0]["counts"] == {"cough": 6}


def test_under_an_hour_judged_has_no_rate(tmp_path):
    db = store_nights(tmp_path / "h.db", [0], minutes=1, starts_s=[1, 5, 9, 13, 19])
    assert "cough 5 (no rate" in said(db)
    (row,) = csv.DictReader(run("history", "--db", db, "--csv", "--list", "nights").stdout.split())
    assert (row["count"], row["per_judged_hour"]) == ("5", "")
    assert "dataAbsentReason" in said(db, "--fhir")


def test_a_night_under_a_wrong_date_is_deleted_once_that_is_confirmed(tmp_path):
    db = store_nights(tmp_path / "h.db", [0, 1])
    for answer, code, left in (("n", 1, 12), ("y", 0, 6), ("y", 1, 6)):
        outcome = run("history", "--db", db, "--delete-night", "2026-03-02", input=answer)
        assert (outcome.exit_code, len(listed(db, "episodes"))) == (code, left)
    assert [row["night"] for row in listed(db, "nights")] == ["2026-03-01"]


def test_a_recording_cannot_have_started_in_the_future(tmp_path):
    tomorrow = time.strftime("%Y-%m-%dT%H:%M", time.localtime(time.time() + 86400))
    outcome = run("monitor", "--input", "-", "--db", tmp_path / "h.db", "--started", tomorrow)
    assert ("in the future" in outcome.stderr, list(tmp_path.iterdir())) == (True, [])


def test_nights_go_by_their_dates_whenever_they_were_stored(tmp_path):
    db = store_nights(tmp_path / "h.db", [5, 6, 0, 20000])
    assert [row["night"][5:] for row in listed(db, "nights")][:3] == ["03-01", "03-06", "03-07"]
    times = [row["time"] for row in listed(db, "episodes")]
    assert times == sorted(times)
    with open_history(db) as history:
        assert history.latest_night() == "2026-03-07"
    store_nights(db, [7], keep_nights=4)
    assert listed(db, "nights")[0]["night"] == "2026-03-06"
