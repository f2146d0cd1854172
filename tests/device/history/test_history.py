import csv
import io
import json
import os
import resource
import signal
import sqlite3
import stat
from contextlib import closing

import pytest
import soundfile
from fhir.resources.R4B.bundle import Bundle

import trials
from edgeuq.audio import synth
from edgeuq_device.history import recorder
from edgeuq_device.history.queries import open_history
from edgeuq_device.history.store import Store
from helpers import json_lines, run
from nights import LUNG, store_nights
from rigs import RATE, RunningMonitor, stored_episodes, wait_until


def replay(pcm, *flags):
    return run(
        "monitor", "--model", LUNG, "--input", "-", "--rate", RATE, "--json", *flags, input=pcm
    )


def of_type(outcome, kind):
    return [
        line for line in json_lines(outcome.stdout) if kind in (line["type"], line.get("state"))
    ]


def listed(db, what):
    return json_lines(run("history", "--db", db, "--json", "--list", what).stdout)


def test_what_is_announced_is_what_is_stored_and_no_audio_is(tmp_path, episode):
    db = tmp_path / "new/h.db"
    starts = ("2026-03-01T23:59:40", "2026-03-02T00:00:40")
    outcomes = [replay(episode * 2, "--db", db, "--started", started) for started in starts]
    announced = [line for outcome in outcomes for line in of_type(outcome, "episode")]
    stored = listed(db, "episodes")
    assert [line["id"] for line in announced] == [1, 2, 3, 4]
    assert all(line.items() <= row.items() for line, row in zip(announced, stored, strict=True))
    assert (stored[1]["time"][:16], stored[1]["night"]) == ("2026-03-02T00:00", "2026-03-01")
    (night,) = listed(db, "nights")
    assert night["listening_s"] + night["cannot_tell_s"] == pytest.approx(120, abs=0.2)
    assert night["per_judged_hour"]["wheeze"] == pytest.approx(
        4 * 3600 / night["listening_s"], rel=0.01
    )
    assert {path.name for path in db.parent.iterdir()} <= {
        f"h.db{s}" for s in ("", ".lock", "-wal", "-shm")
    }
    assert stat.S_IMODE(db.stat().st_mode) == 0o600


def test_a_night_says_how_much_was_judged(tmp_path):
    db = store_nights(tmp_path / "h.db", range(2))
    words = " ".join(run("history", "--db", db, "--since", "2026-03-02").stdout.split())
    assert words.startswith("Night of 2026-03-02, 22:00 to 00:00")
    assert "cough 6 (4.0 a judged hour)" in words
    assert "1 h 30 min judged; not judged: 20 min microphone not hearing, 10 min too noisy" in words


def test_a_label_stays_text_in_sql_and_in_a_spreadsheet(tmp_path):
    label = '=SUM(1,2)";\n--'
    db = store_nights(tmp_path / "h.db", [0], label)
    for what, count in (("episodes", 6), ("nights", 1)):
        rows = list(
            csv.DictReader(io.StringIO(run("history", "--db", db, "--csv", "--list", what).stdout))
        )
        assert [row["label"] for row in rows] == [f"'{label}"] * count


def test_a_fhir_library_accepts_the_observations(tmp_path):
    db = store_nights(tmp_path / "h.db", [0], "dry cough")
    replay(bytes(RATE * 20), "--db", db, "--model", "cough")
    text = run("history", "--db", db, "--fhir", "--subject", "Patient/7").stdout
    entries = Bundle.model_validate_json(text).entry
    patient, rate, unheard, *episodes = (entry.resource for entry in entries)
    assert (rate.valueQuantity.value, rate.valueQuantity.code, rate.dataAbsentReason) == (
        4,
        "/h",
        None,
    )
    assert (unheard.valueQuantity, unheard.dataAbsentReason.coding[0].code) == (None, "unknown")
    assert [e.valueCodeableConcept.text for e in episodes] == ["dry cough"] * 6
    assert len({entry["fullUrl"] for entry in json.loads(text)["entry"]}) == 9
    assert (patient.id, {o.subject.reference for o in (rate, *episodes)}) == (
        "7",
        {entries[0].fullUrl},
    )
    assert "must be a full URL" in run("history", "--db", db, "--fhir", "--subject", "a b").stderr


def test_old_nights_go_and_a_wrong_clock_erases_no_more_than_one(tmp_path):
    db = store_nights(tmp_path / "h.db", [0, 1, 2, 3, 9000], keep_nights=3)
    assert [row["night"] for row in listed(db, "nights")] == [
        "2026-03-03",
        "2026-03-04",
        "2050-10-21",
    ]
    assert [row["id"] for row in listed(db, "episodes")] == list(range(13, 31))


@pytest.mark.parametrize(("days", "minutes"), [(3, 600), (1, 830)])
def test_the_size_cap_holds_and_the_newest_stays(tmp_path, days, minutes):
    for _ in range(3):
        db = store_nights(tmp_path / "h.db", range(days), minutes=minutes, max_mb=0.1)
    assert 60_000 < db.stat().st_size <= 100_000
    assert listed(db, "nights")[-1]["night"] == f"2026-03-{days:02}"


@pytest.mark.parametrize(
    ("nights", "change", "words"),
    [
        (2, {"floor_dbfs": -75}, "15 dB quieter"),
        (2, {"strangeness": 1.7}, "less familiar"),
        (1, {"floor_dbfs": -75}, None),
        (2, {"floor_dbfs": -55}, None),
    ],
)
def test_a_shift_over_days_is_a_changed_microphone(tmp_path, nights, change, words):
    db = store_nights(store_nights(tmp_path / "h.db", range(4)), range(4, 4 + nights), **change)
    with open_history(db) as history:
        found = history.microphone_change()
    assert words in found if words else found is None


def test_the_monitor_reports_a_changed_microphone(tmp_path, screener, episode):
    db = store_nights(store_nights(tmp_path / "h.db", range(4)), [4, 5], floor_dbfs=-80)
    with closing(sqlite3.connect(db)) as database, database:
        database.execute("UPDATE runs SET model_hash = ?", [screener.info.hash])
    assert "covered" in of_type(replay(episode, "--db", db), "microphone_changed")[0]["message"]


def test_clips_are_opted_into_private_short_and_under_their_quota(tmp_path, episode, monkeypatch):
    (tmp_path / "c.toml").write_text('[history]\npath = "h.db"\n[clips]\nkeep = true\nmax_mb = 0.3')
    (folder := tmp_path / "h.db.clips").mkdir(mode=0o700)
    (folder / "mine.flac").write_text("the user's own")
    replay(episode * 5, "--config", tmp_path / "c.toml")
    clips = [row["clip"] for row in listed(tmp_path / "h.db", "episodes")]
    assert clips[0] is None
    assert sum(os.path.getsize(clip) for clip in clips if clip) <= 300_000  # noqa: PTH202
    assert stat.S_IMODE(os.stat(clips[-1]).st_mode) == 0o600  # noqa: PTH116
    assert 8 < soundfile.info(clips[-1]).duration <= 10
    assert (
        json_lines(run("screen", "--model", LUNG, clips[-1], "--json").stdout)[0]["label"]
        == "wheeze"
    )
    assert (folder / "mine.flac").exists()
    monkeypatch.setattr("edgeuq_device.monitor.prompts._leans_to_a_finding", lambda *_: True)
    doorbell = (synth.doorbell(40, RATE) * 32768).astype("<i2").tobytes()
    replay(doorbell, "--config", tmp_path / "c.toml")
    assert [n["kind"] for n in listed(tmp_path / "h.db", "notes") if n["clip"]] == ["referral"]


@pytest.mark.parametrize("at", [0, 4096 * 4])
def test_a_damaged_history_is_set_aside_and_never_deleted(tmp_path, episode, at):
    db = store_nights(tmp_path / "h.db", range(3))
    content = bytearray(db.read_bytes())
    content[at : at + 20000] = b"\xaa" * 20000
    db.write_bytes(content)
    outcome = replay(episode, "--db", db)
    assert (outcome.exit_code, len(of_type(outcome, "history_set_aside"))) == (0, 1)
    assert [path.read_bytes() for path in tmp_path.glob("h.db.damaged-*[0-9]")] == [content]
    assert len(listed(db, "episodes")) == 1


@pytest.mark.parametrize(
    ("sql", "words"),
    [
        ("PRAGMA application_id = 5", "not an edgeuq history"),
        ("PRAGMA user_version = 4", "upgrade edgeuq"),
    ],
)
def test_a_foreign_or_newer_database_is_refused_and_left_alone(tmp_path, episode, sql, words):
    db = store_nights(tmp_path / "h.db", [0])
    with closing(sqlite3.connect(db)) as database:
        database.execute(sql)
    before = db.read_bytes()
    for outcome in (replay(episode, "--db", db), run("history", "--db", db)):
        assert (outcome.exit_code, words in outcome.stderr) == (1, True)
    assert db.read_bytes() == before


def test_history_makes_no_database(tmp_path):
    assert "there is no history" in run("history", "--db", tmp_path / "h.db").stderr
    assert not list(tmp_path.iterdir())


def test_a_second_copy_is_refused_and_sigterm_flushes_the_first(tmp_path, episode):
    db = tmp_path / "h.db"
    with RunningMonitor("--db", db) as monitor:
        monitor.feed(episode[: RATE * 2 * 10])
        wait_until(lambda: monitor.window["end_s"] > 9, "the wheeze")
        second = replay(episode, "--db", db)
        assert (second.exit_code, "already running" in second.stderr) == (1, True)
        monitor.process.send_signal(signal.SIGTERM)
        monitor.wait_for("summary")
        assert monitor.finish() == 0
    assert [row["label"] for row in stored_episodes(db)] == ["wheeze"]


def test_while_no_file_can_grow_episodes_wait_unannounced(tmp_path, episode):
    db, unlimited = tmp_path / "h.db", resource.RLIM_INFINITY
    with RunningMonitor("--db", db) as monitor:
        monitor.wait_for("listening")
        resource.prlimit(monitor.process.pid, resource.RLIMIT_FSIZE, (1, unlimited))
        monitor.feed(episode * 3)
        wait_until(lambda: monitor.window["end_s"] > 88, "all of the audio")
        assert (len(monitor.of("storage_failed")), monitor.of("episode")) == (1, [])
        resource.prlimit(monitor.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        assert monitor.finish() == 0
    assert monitor.of("storage_recovered")
    assert (
        [e["id"] for e in monitor.of("episode")]
        == [e["id"] for e in stored_episodes(db)]
        == [1, 2, 3]
    )


def test_what_does_not_fit_in_the_queue_is_stored_as_a_gap(tmp_path, episode, monkeypatch):
    write = Store.write

    def only_at_the_end(store, records, state, delivered):
        if state != "stopped":
            raise OSError("no space")
        return write(store, records, state, delivered)

    monkeypatch.setattr(recorder, "MAX_WAITING", 2)
    monkeypatch.setattr(Store, "write", only_at_the_end)
    replay(episode * 5, "--db", tmp_path / "h.db")
    assert [n["detail"] for n in listed(tmp_path / "h.db", "notes") if n["seconds"] > 30] == [
        "storage"
    ]


def test_no_announced_episode_is_lost_to_kill_9(tmp_path):
    figures = trials.kills(tmp_path, times=5)
    assert (figures["lost"], figures["damaged"], figures["announced"] >= 4) == (0, 0, True)
