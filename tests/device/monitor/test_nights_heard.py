"""Synthetic nights through the whole service: what is stored, and what is then said of it."""

import json
import re
from dataclasses import replace

import numpy as np
import pytest
import soundfile
from fhir.resources.R4B.bundle import Bundle

from edgeuq.screening.screener import Screener, load_screener
from edgeuq_device.capture.sources import replay
from edgeuq_device.config import Config, HistorySettings, PageSettings, PromptSettings
from edgeuq_device.history.store import Minute, Store
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.service import Service
from helpers import RATE, chest, json_lines, run, write_wav
from nights import STORED, evening, through_an_unknown_stethoscope
from pages import get, site
from sounds import room

COUGHS = soundfile.read(STORED / "audio/coughs.flac", dtype="float32")[0]  # three in 10 s


def monitor(screener, db, *parts, day=0, microphone="USB (hw:1,0)"):
    """Plays each part, or sends it to the page. Gives the lines and the replies."""
    lines, replies = [], []

    def sounds():
        for part in parts:
            if isinstance(part, str):
                method, route = part.split()
                url = next(line["url"] for line in lines if "url" in line)
                replies.append(json.loads(get(url, route, method)[1]))
            else:
                yield part[:, None]

    config = Config(history=HistorySettings(str(db)), page=PageSettings(True, port=0))
    service = Service(
        config, screener, Monitor(screener, PromptSettings(), evening(day)), lines.append
    )
    service.run(replay(microphone, RATE, sounds()), stored_check=True)
    return lines, replies


def listed(db, what):
    return json_lines(run("history", "--db", db, "--json", "--list", what).stdout)


def said(db, screener):
    """Gives the words of the page, the report and `history`."""
    with site(db, screener) as (url, _):
        texts = [get(url, route)[1] for route in ("/", "/report.html")]
    return [" ".join(text.split()) for text in (*texts, run("history", "--db", db).stdout)]


def test_the_breathing_rate_is_stored_by_the_minute_and_shown_everywhere(screener, tmp_path):
    db = tmp_path / "h.db"  # The synthetic chest breathes every 2 s.
    _, (live, stale) = monitor(
        screener, db, chest(125), "GET /api/live", np.zeros(70 * RATE, "f4"), "GET /api/live"
    )
    assert (live["breaths_per_minute"], stale["breaths_per_minute"]) == (30, None)
    rows = listed(db, "breathing")
    assert [(row["time"][11:16], row["breaths_per_minute"]) for row in rows[:2]] == [
        ("22:00", 30),
        ("22:01", 30),
    ]
    assert [listed(db, kind)[0]["breaths_per_minute"] for kind in ("nights", "hours")] == [30, 30]
    page, report, words = said(db, screener)
    assert page.count('<circle class="bar"') == len(rows)
    assert ("each night&#39;s median" in report, "breathing 30 a minute" in words) == (True, True)
    entries = Bundle.model_validate_json(run("history", "--db", db, "--fhir").stdout).entry
    (rate,) = (e.resource for e in entries if e.resource.code.coding[0].code == "9279-1")
    assert (rate.valueQuantity.value, rate.valueQuantity.code) == (30, "/min")


def test_a_night_through_an_unknown_stethoscope_rules_out_only_what_it_can(tmp_path):
    db, screener = tmp_path / "h.db", through_an_unknown_stethoscope()
    lines, (live,) = monitor(screener, db, chest(70), "GET /api/live")
    assert (live["title"], live["validated"]) == ("Listening, no wheezing heard", False)
    assert live["detail"].startswith("Crackles cannot be ruled out.")
    assert (lines[-1]["decision"], [n for n in lines if n["type"] == "prompt"]) == ("partial", [])
    (night,) = listed(db, "nights")
    assert (night["verdicts"], night["per_judged_hour"], night["validated"]) == (
        {"crackle": "unsure", "wheeze": "absent"},
        {"crackle": None, "wheeze": 0},
        False,
    )
    for text in said(db, screener):
        assert "could not rule out crackles with this sensor." in text
        assert "is not validated for this sensor." in text
        assert not re.search(r'crackle 0|0 of crackles|"Crackles">0', text)

    monitor(screener, db, chest(12, wheeze=True), day=1)
    assert [episode["model"]["validated"] for episode in listed(db, "episodes")] == [False]


def test_fhir_gives_no_count_for_a_finding_that_could_not_be_ruled_out(screener, tmp_path):
    store = Store(HistorySettings(str(db := tmp_path / "h.db")), screener.info, screener.spec.task)
    seconds = {"listening": 60, "cannot_tell": 0, "not_hearing": 0}
    numbers = range(int(evening(0)) // 60, int(evening(0)) // 60 + 90)
    store.write(
        [Minute(n, seconds, unsure=["crackle"], validated=False) for n in numbers], "", None
    )
    store.close()
    entries = Bundle.model_validate_json(run("history", "--db", db, "--fhir").stdout).entry
    crackle, wheeze = (entry.resource for entry in entries)
    assert (crackle.valueQuantity, len(crackle.component)) == (None, 2)
    assert (wheeze.valueQuantity.value, "not validated" in wheeze.note[0].text) == (0, True)


@pytest.fixture(scope="module")
def counter():
    return load_screener(STORED.parent / "2/bundles/cough")


def test_a_sound_check_lets_quiet_nights_be_judged_and_is_never_counted(counter, tmp_path):
    db, quiet = tmp_path / "h.db", room(40)
    lines, (live,) = monitor(counter, db, room(80), "GET /api/live")
    assert (live["noisy"], "Do a sound check" in live["detail"]) == (True, True)
    assert lines[-1]["listening_s"] == 0
    page, _, words = said(db, counter)
    assert ("Do a sound check, and" in page, "Do a sound check" in words) == (True, True)

    check = ("POST /api/check", room(4), np.tile(COUGHS, 2) + room(20), room(12))
    lines, (_, live) = monitor(counter, db, room(2), *check, quiet, "GET /api/live", day=1)
    assert (live["state"], live["guide"]["checked"][:23]) == (
        "listening",
        "The sound check is done",
    )
    assert (lines[-1]["episodes"], listed(db, "episodes"), listed(db, "guided")) == (0, [], [])
    assert "The last sound check through USB was on" in said(db, counter)[0]
    _, (_, live) = monitor(counter, db, room(1), "POST /api/take", room(15), "GET /api/live", day=9)
    assert live["guide"]["result"]["label"] == "other"

    for day, (microphone, share) in enumerate((("USB (hw:2,0)", 1), ("another", 0)), 2):
        lines, _ = monitor(counter, db, quiet, day=day, microphone=microphone)
        assert lines[-1]["judged_share"] == pytest.approx(share, abs=0.05)


def test_fainter_coughs_than_the_checks_say_that_the_microphone_has_moved(counter, tmp_path):
    db, check = tmp_path / "h.db", ("POST /api/check", room(4), np.tile(COUGHS, 3), room(5))
    fainter = np.tile(np.append(COUGHS, room(10)), 4) / 10
    lines, (_, live) = monitor(counter, db, room(2), *check, fainter, "GET /api/live")
    assert [line["state"] for line in lines if "moved" in line.get("state", "")] == [
        "microphone_moved"
    ]
    assert live["microphone_moved"]
    assert "microphone_moved" in [note["kind"] for note in listed(db, "notes")]
    assert "seems to have moved" in said(db, counter)[0]


def test_a_file_is_judged_by_its_own_sound_check(tmp_path):
    flags = (
        "monitor",
        "--model",
        "cough",
        "--json",
        "--input",
        write_wav(tmp_path / "a.wav", room(20)),
    )
    outcomes = (run(*flags), run(*flags, "--sound-check", STORED / "audio/coughs.flac"))
    assert [json_lines(outcome.stdout)[-1]["label"] for outcome in outcomes] == [None, "other"]
    assert "Too few coughs" in run(*flags, "--sound-check", tmp_path / "a.wav").stderr


def test_time_that_the_recorder_spoiled_is_put_down_to_it(counter, tmp_path):
    """No stored model has learned such faults, so its limit is set to refuse everything."""
    spec = replace(counter.spec, thresholds=replace(counter.spec.thresholds, poor=0.0))
    screener = Screener(replace(counter.bundle, spec=spec))
    _, (live,) = monitor(screener, db := tmp_path / "h.db", room(20), "GET /api/live")
    assert "The recorder spoils the sound" in live["detail"]
    assert listed(db, "nights")[0]["spoiled_s"] == pytest.approx(20, abs=1)
    assert "The recorder spoiled the sound. Check" in said(db, counter)[0]
