"""The core's sound check, noise gate, diary and saved states, through its JSON bridge."""

import ctypes
import json
from datetime import datetime

import numpy as np
import pytest

import edgeuq
from edgeuq.audio.read import read_mono
from helpers import chest, need
from kit_builds import STRICT, build, can_build_c
from sounds import room

RATE = 8000
STARTED = datetime.fromisoformat("2028-02-29T23:58:20.250Z")


@pytest.fixture(scope="module")
def open_core(kit, model_folders, tmp_path_factory):
    need(can_build_c(), "this needs a C compiler")
    path, sources = tmp_path_factory.mktemp("bridge") / "core.so", kit.glob("c/edgeuq*.c")
    build("cc", *STRICT, "-O1", "-shared", "-fPIC", *sources, "-lm", "-o", path)
    library, pointer, text = ctypes.CDLL(path), ctypes.c_void_p, ctypes.c_char_p
    library.edgeuq_bridge_create.restype, library.edgeuq_bridge_call.restype = pointer, text
    library.edgeuq_bridge_call.argtypes = (pointer, text, ctypes.c_double, text, ctypes.c_size_t)

    def opened(name):
        bridge = library.edgeuq_bridge_create()

        def call(verb, number=0, data=b""):
            data = data.astype("f4").tobytes() if isinstance(data, np.ndarray) else data
            reply = library.edgeuq_bridge_call(bridge, verb.encode(), number, data, len(data))
            return [json.loads(line) for line in reply.splitlines()]

        call("open", RATE, (model_folders[name] / "decision.bin").read_bytes())
        return call

    return opened


@pytest.fixture(scope="module")
def bouts(data_set):
    paths = sorted(data_set("coughvid").glob("Data/*.txt"))[:8]
    sounds = (read_mono(path.with_suffix(".wav"), RATE) for path in paths)
    return [0.2 * sound / np.abs(sound).max() for sound in sounds]


@pytest.fixture(scope="module")
def night(bouts):
    """A quiet start, coughs, a fan with coughs under it, and then quiet again."""
    sound = np.concatenate([room(170, -75), room(60, -25), room(50, -75)])
    for at_s, bout in zip(range(45, 270, 30), bouts, strict=True):
        sound[at_s * RATE :][: len(bout)] += bout
    return sound


def restored(open_core, name, core):
    (saved,), twin = core("save"), open_core(name)
    assert len(saved["state"]) < 2 * 16_000
    return twin, twin("restore", data=saved["state"].encode())


def test_a_sound_check_is_pythons_and_its_coughs_are_not_counted(open_core, pinned, night):
    core, model, check = (
        open_core("cough"),
        edgeuq.load(pinned["cough"]),
        night[40 * RATE :][: 45 * RATE],
    )
    for sound in (room(20), check + room(45, -30), check):
        core("push", data=sound)
        ours = model.sound_check(sound, RATE)
        assert core("sound_check") == [vars(ours)]
    core, _ = restored(open_core, "cough", core)
    core("monitor")
    core("push", data=room(20, -75))
    (result,) = core("finish")
    assert (result["label"], result["counts"], result["judged_s"]) == ("other", {"cough": 0}, 20)
    core("monitor")
    core("push", data=night / 10)
    moved = model.screen(night / 10, RATE, sound_check=ours)
    assert (core("finish")[-1]["message"], moved.microphone_moved) == (moved.message, True)


def test_a_diary_adds_up_to_the_summary_and_to_pythons_answer(open_core, pinned, night):
    core = open_core("cough")
    core("monitor")
    lines = core("set_clock", STARTED.timestamp()) + core("push", data=night) + core("finish")
    (summary,), whole = core("summarise"), edgeuq.load(pinned["cough"]).screen(night, RATE)
    minutes, episodes, bouts = (
        [line for line in lines if line.get("type") == kind]
        for kind in ("minute", "episode", "bout")
    )
    assert (lines[0]["type"], lines[0]["time"]) == ("diary", "2028-02-29T23:58:20.250Z")
    assert [line["time"][5:19] for line in minutes[1:3]] == ["02-29T23:59:00", "03-01T00:00:00"]
    for line in (*episodes, *bouts):
        since = datetime.fromisoformat(line["time"]) - STARTED
        assert since.total_seconds() == pytest.approx(line["start_s"], abs=0.002)
    assert len(episodes) == sum(bout["count"] for bout in bouts) == whole.counts["cough"] > 10
    assert len(bouts) == whole.bouts["cough"]
    for key, own in (("listening_s", whole.judged_s), ("noisy_s", whole.noisy_s)):
        assert [sum(line[key] for line in minutes), summary[key]] == pytest.approx(
            [own] * 2, abs=0.05
        )
    assert {line["cause"] for line in minutes} == {None, "noise"}
    assert summary["judged_s"] == summary["listening_s"]
    assert summary["per_hour"] == summary["per_judged_hour"]


@pytest.mark.parametrize("name", ["cough", "lung"])
@pytest.mark.parametrize("seed", range(3))
def test_a_monitor_that_is_restored_at_random_says_the_same(open_core, night, name, seed):
    rng = np.random.default_rng(seed)
    if name == "lung":
        night = np.concatenate([chest(35, seed=i, wheeze=i % 2) for i in range(3)])
    steady, restarted = open_core(name), open_core(name)
    for core in (steady, restarted):
        core("monitor")
        core("set_clock", STARTED.timestamp())
    for part in np.split(night, np.sort(rng.integers(len(night), size=6))):
        # The sound that is still in the buffers is not saved, so both get a gap there.
        assert steady("push", data=part) + steady("gap") == restarted(
            "push", data=part
        ) + restarted("gap")
        restarted, notices = restored(open_core, name, restarted)
        assert notices == []
    assert steady("finish") + steady("summarise") == restarted("finish") + restarted("summarise")
    assert steady("summarise")[0]["episodes"] > 0


def test_a_monitor_that_was_killed_loses_only_its_last_seconds(open_core, pinned, night):
    core, half = open_core("cough"), 128 * RATE
    core("monitor")
    lines = core("set_clock", STARTED.timestamp()) + core("push", data=night[:half])
    core, notices = restored(open_core, "cough", core)
    lines += notices + core("set_clock", STARTED.timestamp() + 128 + 600)
    lines += core("push", data=night[half:]) + core("finish")
    (summary,), whole = core("summarise"), edgeuq.load(pinned["cough"]).screen(night, RATE)
    assert (summary["lost_s"], summary["gaps"], summary["end_s"]) == (600, 1, 880)
    assert summary["judged_s"] == pytest.approx(whole.judged_s, abs=3)
    assert summary["counts"]["cough"] == pytest.approx(whole.counts["cough"], abs=1)
    times = [line["time"] for line in lines if line.get("type") == "minute"]
    assert (len(times), sorted(set(times))) == (16, times)  # from 23:58 to 00:13


@pytest.mark.parametrize("seed", range(4))
def test_takes_and_sites_that_are_restored_at_random_give_the_same(open_core, seed):
    rng, steady, restarted = np.random.default_rng(seed), open_core("lung"), open_core("lung")
    steps = [("set_age", 0.5)]
    for site in (b"left", "dos à gauche".encode(), b"right"):
        for take in range(rng.integers(1, 4)):
            kinds = {"wheeze": rng.random() < 0.3, "crackles": rng.random() < 0.3}
            sound = chest(10, seed=take, **kinds) * rng.choice([0, 1, 1, 1])
            steps += [("push", 0, sound), ("finish",)]
        steps.append(("keep_site", 0, site))
    for step in [*steps, ("examine",)]:
        said = steady(*step)
        assert said == restarted(*step)
        if step[0] != "push" and rng.random() < 0.7:
            restarted, _ = restored(open_core, "lung", restarted)
    assert (len(said[0]["sites"]), said[0]["fast_breathing"]) == (3, False)


def test_another_models_state_is_refused(open_core):
    _, (error,) = restored(open_core, "lung", open_core("cough"))
    assert "another model" in error["error"]
