"""Replays that meet time which is already stored. Silence serves, since time is what matters."""

import pytest

from helpers import json_lines, run
from nights import store_nights


def replay(db, seconds, started=None, *flags):
    dated = ("--started", f"2026-03-01T{started}") if started else ()
    flags = ("--model", "cough", "--db", db, "--quiet", *dated, *flags)
    return run("monitor", "--input", "-", "--rate", 2000, *flags, input=bytes(4000 * seconds))


def totals(db):
    nights = json_lines(run("history", "--db", db, "--json", "--list", "nights").stdout)
    keys = ("listening_s", "cannot_tell_s", "not_hearing_s")
    return sum(sum(n["counts"].values()) for n in nights), sum(n[k] for n in nights for k in keys)


@pytest.fixture
def db(tmp_path):
    """From 22:00 to 22:02, with coughs at 22:00:10, 22:00:50 and 22:01:40."""
    return store_nights(tmp_path / "h.db", [0], minutes=2, starts_s=[10, 50, 100])


@pytest.mark.parametrize("started", ["22:00", "22:01:55"])
def test_time_that_is_stored_is_refused(db, started):
    outcome = replay(db, 10, started)
    assert (outcome.exit_code, totals(db)) == (1, (3, 120))
    assert all(words in outcome.stderr for words in ("refused", "Nothing was stored", "--replace"))


def test_a_recording_that_runs_into_stored_time_stops_there(db):
    outcome = replay(db, 60, "21:59:40")
    assert (outcome.exit_code, "from 2026-03-01T22:00:00" in outcome.stderr) == (1, True)
    assert totals(db) == (3, pytest.approx(140, abs=2))


def test_files_that_follow_on_and_another_sensor_do_not_overlap(db):
    for seconds, started in ((20, "21:59:40"), (15, "22:02"), (15, "22:02:15")):
        assert replay(db, seconds, started).exit_code == 0
    assert replay(db, 10, "22:00", "--model", "lung").exit_code == 0
    assert totals(db) == (3, pytest.approx(180, abs=0.3))


def test_replace_takes_the_place_of_just_its_own_time_however_often(db):
    for _ in range(2):
        outcome = replay(db, 50, "22:00:30", "--replace")
        assert (outcome.exit_code, outcome.stdout.count("replaces it")) == (0, 1)
        assert totals(db) == (2, pytest.approx(120, abs=0.3))


def test_audio_with_no_date_is_put_after_what_is_stored_and_says_so(tmp_path):
    said = [replay(tmp_path / "h.db", 100).stdout for _ in range(2)]
    assert ["already has this time" in words for words in said] == [False, True]
    hours = json_lines(
        run("history", "--db", tmp_path / "h.db", "--json", "--list", "hours").stdout
    )
    assert sum(h["not_hearing_s"] + h["cannot_tell_s"] for h in hours) == pytest.approx(200, abs=1)
    assert not any(hour["off_s"] for hour in hours)
