"""Guided recordings. Release 1's models are used, so that their answers never change."""

import numpy as np
import pytest
import soundfile
import soxr

from edgeuq.screening.monitor.items import Chunk
from edgeuq.screening.screener import load_screener
from edgeuq_device.capture.sources import replay
from edgeuq_device.config import Config, HistorySettings, PageSettings, PromptSettings
from edgeuq_device.history import edits
from edgeuq_device.history.queries import open_history
from edgeuq_device.monitor.engine import Monitor
from edgeuq_device.page import guide as guide_module
from edgeuq_device.page.guide import Guide
from edgeuq_device.reports.sheet import Details
from edgeuq_device.service import Service
from helpers import RATE, chest
from nights import COUGH, LUNG, STORED, evening, store_nights, through_an_unknown_stethoscope
from pages import get


@pytest.fixture
def guide():
    return Guide(load_screener(LUNG), "")


def record(guide, visitor, sound, **where):
    guide.start(visitor, **where)
    for second in sound.astype(np.float32).reshape(-1, RATE, 1):
        guide.hear(Chunk(second), RATE)
    if guide.view(visitor)["extended"]:
        guide.stop(visitor)
    return guide.view(visitor)


def test_a_half_finished_recording_is_not_handed_to_the_next_visitor(guide, monkeypatch):
    rng = np.random.default_rng(0)

    def din():
        return rng.normal(0, np.repeat(rng.uniform(0.5, 3, 60), RATE // 4)).clip(-1, 1)

    assert [record(guide, "first", din())["take"] for _ in range(2)] == [1, 2]
    assert guide.view("second")["result"] is None
    assert record(guide, "second", din())["result"]["decision"] == "rerecord"
    guide.start("second")
    guide.reset("first")
    assert (guide.recording, guide.view("first")["in_use"]) == (True, True)
    assert record(guide, "second", din())["take"] == 2
    monkeypatch.setattr(guide_module, "FORGET_S", 0)
    assert guide.view("second")["result"] is None


@pytest.fixture(scope="module")
def sounds():
    """Stored synthetic takes, each after 3 s for the countdown."""
    stored = {n: soundfile.read(STORED / f"audio/{n}.flac") for n in ("wheeze", "normal")}
    return {n: np.resize(soxr.resample(*own, RATE), 15 * RATE) for n, own in stored.items()}


def stored(db):
    with open_history(db) as history:
        return [history.sheet(row["id"]) for row in history.guided()]


def test_each_place_is_stored_at_once_and_nothing_erases_it(tmp_path, sounds, monkeypatch):
    guide = Guide(load_screener(LUNG), str(db := tmp_path / "h.db"))
    guide.skip("first", chest=True)
    view = record(guide, "first", sounds["wheeze"])
    assert (view["title"], view["site"]) == (
        "Right back: Wheezing heard. No crackles heard",
        "left side",
    )
    assert "have a clinician listen" in view["message"]
    (sheet,) = stored(db)
    assert sheet["title"] == "Wheezing heard at right back"
    assert [site["kind"] for site in sheet["sites"]] == ["none", "found", "none", "none"]

    record(guide, "second", sounds["normal"], chest=True)
    assert guide.view("first") == view
    assert "have a clinician listen" in record(guide, "first", sounds["normal"])["message"]
    both = stored(db)
    guide.reset("first")
    monkeypatch.setattr(guide_module, "FORGET_S", 0)
    assert (guide.view("second")["begun"], len(both), stored(db)) == (False, 2, both)


def test_a_place_is_recorded_again_and_its_earlier_finding_stays(tmp_path, sounds):
    guide = Guide(load_screener(LUNG), str(db := tmp_path / "h.db"))
    record(guide, "", sounds["normal"], chest=True)
    for sound in ("wheeze", "normal"):
        assert record(guide, "", sounds[sound], site="left back")["site"] == "right back"
    guide.stop(finish=True)
    (sheet,) = stored(db)
    assert sheet["title"] in guide.view()["title"]
    assert sheet["title"] == "Wheezing heard at left back (earlier recording 1)"
    assert [site["kind"] for site in sheet["sites"]] == ["clear", "none", "none", "none", "found"]


def test_a_partial_answer_ends_its_place_and_is_shown_as_what_is_known(tmp_path):
    guide = Guide(through_an_unknown_stethoscope(), str(db := tmp_path / "h.db"))
    take = np.append(np.zeros(3 * RATE), chest())
    view = record(guide, "", take, chest=True, details=Details("No. 7", 0.5, with_sound=True))
    known = "No wheezing heard. Crackles cannot be ruled out"
    assert (view["title"], view["site"]) == (f"Left back: {known}", "right back")
    assert "30 a minute. That is not fast for this age." in view["message"]
    record(guide, "", take, site="right back", details=Details())  # Again keeps the name.
    (sheet,) = stored(db)
    assert sheet["title"] == known.replace("heard", "heard at left back, right back")
    assert (sheet["about"]["patient"], sheet["model"]["validated"]) == ("No. 7", False)
    assert [len(own["sites"][0]["sounds"]) for own in (guide.sheet(""), sheet)] == [1, 0]


@pytest.mark.parametrize(("rest", "rate"), [("breathing", 10), ("din", None)])
def test_a_take_goes_on_for_slow_breaths_and_that_never_spoils_it(guide, rest, rate):
    slow = chest(36, breath_s=6).reshape(-1, RATE, 1)
    if rest == "din":
        slow[13:] = np.random.default_rng(0).normal(0, 2, slow[13:].shape).clip(-1, 1)
    assert "three breaths" in guide.view()["instruction"]
    guide.start()
    phases = [guide.hear(Chunk(second), RATE) and guide.view()["extended"] for second in slow]
    assert (phases.index(True), sum(phases)) == (12, 20)
    result = guide.view()["result"]
    assert result["breaths_per_minute"] == rate
    assert result["verdicts"]["wheeze"] == "absent"


def test_a_take_that_gets_no_audio_ends_and_frees_the_sensor(guide, monkeypatch):
    guide.start("first")
    monkeypatch.setattr(guide_module, "STALL_S", 0)
    assert not guide.view("second")["in_use"]
    assert (guide.view("first")["phase"], guide.view("first")["take"]) == ("idle", 0)
    assert "no sound" in guide.view("first")["trouble"]


def test_a_silent_sensor_costs_no_take_and_is_never_a_referral(guide):
    for _ in range(4):
        view = record(guide, "", np.zeros(15 * RATE, np.float32))
        assert (view["take"], view["result"], "no sound" in view["trouble"]) == (0, None, True)


def test_coughs_made_for_a_take_are_not_the_nights(tmp_path):
    screener, lines = load_screener(COUGH), []
    coughs, rate = soundfile.read(STORED / "audio/coughs.flac", dtype="float32", always_2d=True)
    room = np.resize(soundfile.read(STORED / "audio/room.flac", dtype="float32")[0], (4 * rate, 1))

    def sounds():
        yield coughs
        get(next(line["url"] for line in lines if "url" in line), "/api/take", "POST")
        yield from (room, coughs, room, room)

    config = Config(
        history=HistorySettings(str(tmp_path / "h.db")), page=PageSettings(True, port=0)
    )
    monitor = Monitor(screener, PromptSettings(), evening(0))
    Service(config, screener, monitor, lines.append).run(replay("test", rate, sounds()))
    with open_history(tmp_path / "h.db") as history:
        ((night,), (guided,)) = history.nights(), history.guided()
    assert (night.count, lines[-1]["episodes"], guided["title"]) == (3, 3, "Coughing heard")
    assert 12 < night.spent.guided_s < 18


def test_a_monitor_leaves_out_what_it_hears_of_a_take_in_another_process(tmp_path):
    edits.note_take(tmp_path / "h.db", evening(0) + 20, 17)
    with open_history(store_nights(tmp_path / "h.db", [0], starts_s=[19, 21, 36, 38])) as history:
        assert [episode["start_s"] for episode in history.episodes()] == [19, 38]
