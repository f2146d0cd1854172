"""The sheet and the report, from the command line."""

import base64
import io
import os
import re
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from matplotlib.image import imread

from edgeuq import Model
from edgeuq_device.reports import spectrogram
from edgeuq_device.reports.sheet import Details, make_sheet, sheet_html
from helpers import RATE, chest, json_lines, run, write_wav
from nights import LUNG, STORED, evening, store_nights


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
        answers
        == ["Wheezing heard. No crackles heard", "No crackles or wheezing heard"]
        + ["No reliable answer"] * 2
    )
    figures = re.findall(r"<figure>.*?</figure>", text, re.S)
    assert [figure.count('class="mark"') for figure in figures] == [len(found["events"]), 0, 0]
    assert f">{found['end_s']:.1f} s<" not in figures[0]  # that is the short take's length
    assert "<i>a" not in text
    assert (tmp_path / "s.html").stat().st_mode & 0o777 == 0o600


def sheet_of(folder, *flags):
    outcome = run("screen", "--model", LUNG, "--report", folder / "s.html", *flags)
    assert outcome.exit_code == 0, outcome.output
    return " ".join((folder / "s.html").read_text().split())


def test_a_sheet_can_be_filed_and_checked(tmp_path):
    os.utime(file := write_wav(tmp_path / "a.wav", chest(20)), (evening(0), evening(0)))
    sites = (f"--site=left front={file}", f"--site=Left side={file}")
    plain = sheet_of(tmp_path, *sites)
    assert "Recorded Sun 1 Mar 2026, 22:00" in plain
    assert ("date of the oldest file" in plain, "<audio" in plain) == (True, False)
    assert ("1. left front (not on the diagram)" in plain, plain.count("<circle")) == (True, 1)
    assert plain.count("Breathing rate: 30 a minute") == 2

    # The synthetic breath in is loudest 0.21 of the way through its 2 s.
    first = plain.partition("</figure>")[0]
    ticks_s = [float(x) / 5 for x in re.findall(r'"breath" x1="(.*?)%', first)]
    loudest_s = (0.21 - np.random.default_rng(0).random()) % 1 * 2 + np.arange(0, 20, 2)
    assert ticks_s == pytest.approx(loudest_s, abs=0.35)

    flags = ("--patient", "<b>7", "--age", "3", "--recorded", "2026-02-03T09:30", "--with-sound")
    full = sheet_of(tmp_path, *sites, *flags)
    assert "Patient: <b>&lt;b&gt;7</b>. Age: <b>3 years</b>" in full
    assert ("Tue 3 Feb 2026, 09:30" in full, "oldest file" in full) == (True, False)
    sound, rate = soundfile.read(
        io.BytesIO(base64.b64decode(re.search('flac;base64,(.*?)"', full)[1]))
    )
    assert (rate, np.corrcoef(sound, chest(20))[0, 1] > 0.99) == (RATE, True)


@pytest.mark.parametrize(
    ("sounds", "title"),
    [
        ("wheeze crackle wheeze", "Crackles heard at b. Wheezing heard at a, c"),
        ("normal clipped normal", "No crackles or wheezing heard at a, c. No reliable answer at b"),
        ("clipped zeros", "No reliable answer at a, b"),
    ],
)
def test_the_headline_says_what_was_where(tmp_path, sounds, title):
    sites = (
        f"--site={n}={STORED}/audio/{s}.flac" for n, s in zip("abc", sounds.split(), strict=False)
    )
    assert f'<p class="total">{title}</p>' in sheet_of(tmp_path, *sites)


@pytest.mark.parametrize(
    ("share", "words"),
    [(0.089, "like this one, about 9 in 100"), (None, "It is not known how often")],
)
def test_the_sheet_says_how_often_such_answers_were_wrong(screener, share, words):
    spec = replace(screener.spec, sources=(replace(screener.spec.sources[0], wrong_share=share),))
    examination = Model(screener).examine({"a": Model(screener).screen(chest(), RATE)})
    assert words in sheet_html(make_sheet(examination, {}, spec, Details(), None))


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
