"""The sheet and the report, from the command line."""

import base64
import io
import re

import numpy as np
import pytest
from matplotlib.image import imread

from edgeuq_device.reports import spectrogram
from helpers import json_lines, run
from nights import LUNG, STORED, store_nights


@pytest.mark.parametrize("seconds", [4, 90])
def test_a_tone_is_drawn_at_its_time_and_pitch(seconds):
    time_s = np.arange(seconds * 8000) / 8000
    tone = (np.sin(2 * np.pi * 500 * time_s) * (time_s > 0.75 * seconds)).astype(np.float32)
    picture = spectrogram.draw(np.array_split(tone[:, None], 37), 8000)
    pixels = imread(io.BytesIO(base64.b64decode(picture.png)))
    rows, columns = np.nonzero(pixels < 0.1)
    assert (picture.seconds, pixels.shape[1] <= 800) == (seconds, True)
    assert (1 - rows.mean() / len(pixels)) * spectrogram.TOP_HZ == pytest.approx(500, abs=20)
    assert columns.min() / pixels.shape[1] == pytest.approx(0.75, abs=0.02)


def test_screen_writes_the_sheet_with_marks_on_the_take_that_had_the_finding(tmp_path):
    takes = {"<i>a": ["wheeze", "short"], "b": ["normal"], "c": ["clipped"], "d": ["missing"]}
    sites = [f"--site={n}={STORED}/audio/{t}.flac" for n, own in takes.items() for t in own]
    flags = ("--model", LUNG, "--report", tmp_path / "s.html", "--json")
    found = json_lines(run("screen", *sites, *flags).stdout)[-1]["sites"]["<i>a"]
    text = (tmp_path / "s.html").read_text()
    answers = re.findall(r'<p class="strong">(.*?)</p>', text)
    assert (
        answers == ["Wheezing heard", "No crackles or wheezing heard"] + ["No reliable answer"] * 2
    )
    figures = re.findall(r"<figure>.*?</figure>", text, re.S)
    assert [figure.count('class="mark"') for figure in figures] == [len(found["events"]), 0, 0]
    assert f">{found['end_s']:.1f} s<" not in figures[0]  # that is the short take's length
    assert "<i>a" not in text
    assert (tmp_path / "s.html").stat().st_mode & 0o777 == 0o600


def test_only_its_owner_can_read_a_report_even_over_an_older_one(tmp_path):
    db, path = store_nights(tmp_path / "h.db", [0]), tmp_path / "r.html"
    for _ in range(2):
        run("history", "--db", db, "--report", path)
        assert path.stat().st_mode & 0o777 == 0o600
        path.chmod(0o644)


def test_a_long_report_has_rows_of_weeks_and_a_short_one_knows_the_nights_before(tmp_path):
    db, path = store_nights(tmp_path / "h.db", range(30), minutes=240), tmp_path / "r.html"
    run("history", "--db", db, "--report", path, "--until", "2026-03-29")
    assert re.findall(r"\((\d) nights?\)", path.read_text()) == list("17777")
    run("history", "--db", db, "--report", path, "--since", "2026-03-30")
    assert "No clear change between 14 earlier nights" in path.read_text()
    assert not re.search(r"(src|href)=\"(?!data:)", path.read_text())


def test_a_low_rate_keeps_its_decimal_and_missing_nights_are_a_gap(tmp_path):
    db, path = (
        store_nights(tmp_path / "h.db", [0, 3], minutes=180, starts_s=[9]),
        tmp_path / "r.html",
    )
    run("history", "--db", db, "--report", path)
    assert re.findall(r'class="value".*?>(.*?)<', path.read_text())[:2] == ["0.4", "0.4"]
    assert "2 nights with no record" in path.read_text()


def test_a_report_never_overwrites_another_kind_of_file(tmp_path):
    db = store_nights(tmp_path / "h.db", [0])
    before = db.read_bytes()
    for command in (("history", "--db", db), ("screen", "--site", "a=a.wav")):
        assert "must end in .html" in run(*command, "--report", db).stderr
    assert db.read_bytes() == before
