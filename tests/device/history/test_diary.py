"""`edgeuq history --import`, on the diaries that the real C core writes."""

import ctypes
import json

import numpy as np
import pytest
import soundfile

from edgeuq.screening.screener import load_screener
from edgeuq_device.history import diary
from edgeuq_device.history.queries import open_history
from edgeuq_export.kits.model_file import model_file
from edgeuq_export.kits.sources import CORE, amalgamation
from helpers import RATE, chest, json_lines, need, run, write_wav
from kit_builds import build, can_build_c
from nights import STORED, evening
from sounds import room

COUGHS = soundfile.read(STORED / "audio/coughs.flac", dtype="float32")[0]
SOUNDS = {
    "cough": np.concatenate(
        [COUGHS, room(30), COUGHS, room(70), np.zeros(20 * RATE, "f4"), COUGHS]
    ),
    "lung": np.concatenate([chest(50), chest(14, wheeze=True), chest(66)]),
}
START = evening(0) + 25


@pytest.fixture(scope="module")
def core(tmp_path_factory):
    """Gives a function that makes calls on a new monitor, and returns their replies' lines."""
    need(can_build_c(), "this needs a C compiler")
    (source := tmp_path_factory.mktemp("core") / "edgeuq.c").write_text(amalgamation())
    shared = source.with_suffix(".so")
    build(
        "cc",
        "-O1",
        "-shared",
        "-fPIC",
        "-I",
        CORE,
        source,
        CORE / "edgeuq_bridge.c",
        "-o",
        shared,
        "-lm",
    )
    library, pointer, text = ctypes.CDLL(shared), ctypes.c_void_p, ctypes.c_char_p
    library.edgeuq_bridge_create.restype, call = pointer, library.edgeuq_bridge_call
    call.restype, call.argtypes = text, (pointer, text, ctypes.c_double, text, ctypes.c_size_t)

    def replies(name, *calls):
        screener, bridge = load_screener(name), library.edgeuq_bridge_create()
        opening = ("open", RATE, model_file(screener.bundle, screener.info)), ("monitor", 0, b"")
        lines = [call(bridge, n.encode(), x, data, len(data)) for n, x, data in (*opening, *calls)]
        library.edgeuq_bridge_destroy(pointer(bridge))
        return [
            line for line in b"".join(x + b"\n" for x in lines[2:]).decode().splitlines() if line
        ]

    return replies


@pytest.fixture(scope="module")
def diaries(core):
    """The last line, which is the answer to "finish", is no notice."""
    return {
        name: core(
            name, ("set_clock", START, b""), ("push", 0, sound.tobytes()), ("finish", 0, b"")
        )[:-1]
        for name, sound in SOUNDS.items()
    }


def imported(db, lines, **options):
    (file := db.with_suffix(".jsonl")).write_text("\n".join(lines) + "\n", **options)
    return run("history", "--db", db, "--import", file)


def listed(db, what):
    return json_lines(run("history", "--db", db, "--json", "--list", what).stdout)


def everything(db):
    rows = [row for kind in ("episodes", "hours", "bouts", "breathing") for row in listed(db, kind)]
    return [row | {"uid": None} for row in rows]


@pytest.mark.parametrize("name", SOUNDS)
def test_the_imported_night_is_the_one_that_python_hears(diaries, tmp_path, name):
    app, pi = tmp_path / "app.db", tmp_path / "pi.db"
    assert imported(app, diaries[name]).exit_code == 0
    wav = write_wav(tmp_path / "a.wav", SOUNDS[name], subtype="FLOAT")
    run("monitor", "--model", name, "--input", wav, "--db", pi, "--started", "2026-03-01T22:00:25")
    (ours,), (theirs,) = listed(pi, "nights"), listed(app, "nights")
    assert sum(ours["counts"].values()) == {"cough": 9, "lung": 1}[name]
    same = ("night", "from", "until", "counts", "bouts", "breaths_per_minute")
    assert [theirs[key] for key in same] == [ours[key] for key in same]
    for key in ("listening_s", "cannot_tell_s", "noisy_s", "not_hearing_s"):
        assert theirs[key] == pytest.approx(ours[key], abs=0.2)
    assert listed(app, "breathing") == listed(pi, "breathing")
    starts_s = [[episode["start_s"] for episode in listed(db, "episodes")] for db in (app, pi)]
    assert starts_s[0] == pytest.approx(starts_s[1], abs=0.2)
    assert run("history", "--db", app, "--report", tmp_path / "r.html").exit_code == 0
    if name == "lung":  # A diary does not say which stethoscope it heard.
        assert (theirs["verdicts"]["crackle"], theirs["validated"]) == ("unsure", False)

    before = everything(pi)
    assert "Added 0 of" in imported(pi, diaries[name]).stdout
    assert everything(pi) == before


def test_any_copies_in_any_order_give_the_whole_diary_once(diaries, tmp_path):
    head, *lines = diaries["cough"]
    imported(whole := tmp_path / "whole.db", diaries["cough"])
    for cut in range(0, len(lines), 4):
        db = tmp_path / f"{cut}.db"
        imported(db, [head, *lines[:cut]])
        before = listed(db, "episodes")
        imported(db, [head, *lines[max(0, cut - 3) :], head, *lines])
        assert (listed(db, "episodes")[: len(before)], everything(db)) == (
            before,
            everything(whole),
        )
    assert "Added 0 of" in imported(whole, diaries["cough"]).stdout
    with open_history(whole) as history:  # MQTT would announce them as if they were new.
        assert list(history.episodes_after(0, 99)) == []


def test_minutes_that_an_app_repeats_after_a_restart_stay_as_they_were_heard(core, tmp_path):
    first, rest = (("push", 0, part.tobytes()) for part in np.split(SOUNDS["cough"], [20 * RATE]))
    lines = core("cough", ("set_clock", START, b""), first, ("save", 0, b""), rest)
    (saved,) = (line for line in lines if line.startswith('{"state"'))
    lines.remove(saved)
    state = json.loads(saved)["state"].encode()
    later = core("cough", ("restore", 0, state), ("set_clock", START + 400, b""))
    imported(before := tmp_path / "a.db", lines)
    imported(after := tmp_path / "b.db", lines + later)
    (old,), (new,) = listed(before, "nights"), listed(after, "nights")
    assert (new["listening_s"], new["counts"]) == (old["listening_s"], old["counts"])
    assert new["not_hearing_s"] == old["not_hearing_s"] + 300


def test_a_diary_saved_on_windows_with_newer_kinds_of_line_is_the_same(diaries, tmp_path):
    imported(plain := tmp_path / "a.db", diaries["cough"])
    lines = ['{"type": "snore", "time": 5}', "", *diaries["cough"]]
    imported(other := tmp_path / "b.db", lines, encoding="utf-8-sig", newline="\r\n")
    assert everything(other) == everything(plain) != []


@pytest.mark.parametrize(
    ("kind", "change", "words"),
    [
        ("diary", {"version": 2}, "upgrade edgeuq"),
        ("minute", {"listening_s": 61}, "do not fit"),
        ("minute", {"noisy_s": -1}, "noisy_s"),
        ("minute", {"time": "2026-03-01T22:00:00"}, "timezone"),
        ("episode", {"time": "9999-01-01T00:00:00Z"}, "in the future"),
        ("episode", {"label": "sneeze"}, "no finding 'sneeze'"),
        ("episode", {"end_s": 0}, "end_s"),
        ("episode", None, "truncated"),
    ],
)
def test_a_bad_line_is_named_and_nothing_is_imported(diaries, tmp_path, kind, change, words):
    lines = diaries["cough"]
    good = next(line for line in lines if json.loads(line)["type"] == kind)
    bad = json.dumps(json.loads(good) | change) if change else good[:40]
    outcome = imported(db := tmp_path / "h.db", [*lines, bad])
    assert (outcome.exit_code, db.exists()) == (1, False)
    assert f"line {len(lines) + 1}: " in outcome.stderr
    assert words in outcome.stderr


def test_what_is_no_diary_or_too_large_or_no_history_is_refused(diaries, tmp_path, monkeypatch):
    db, lines = tmp_path / "h.db", diaries["cough"]
    assert "is no diary" in imported(db, []).stderr
    assert "to name the model" in imported(db, lines[1:]).stderr
    db.write_text("x")
    assert ("not an edgeuq history" in imported(db, lines).stderr, db.read_text()) == (True, "x")
    monkeypatch.setattr(diary, "MAX_MB", 1)
    assert "over the limit" in imported(db, [" " * 10**6]).stderr
