"""The packages give the core's answers, whole and in the right fields."""

import json
import math
import re
import shutil

import pytest
import soundfile

from binding_builds import output_of
from helpers import REPO
from kit_builds import call

WORDS = ["decision", "label", "reason", "cause", "message", "message_id", "message_values"]
NUMBERS = ["takes", "judged_s", "confidence", "aleatoric", "epistemic", "unfamiliarity", "quality"]
EVENT = ["start_s", "end_s", "label", "confidence"]
SECONDS = ["listening_s", "cannot_tell_s", "not_hearing_s", "noisy_s", "lost_s"]
REFUSALS = ["sample rate", "damaged", "NaN", "out of turn", "state is damaged", "another model"]
KNOWN = ["verdicts", "breaths_per_minute", "fast_breathing", "source", "microphone_moved"]
RECORD = ["type", "time", "label", "count", *SECONDS[:4], "cause", "breaths_per_minute"]


def flat(value):
    if isinstance(value, dict):
        return flat([list(pair) for pair in sorted(value.items())])
    return [item for each in value for item in flat(each)] if isinstance(value, list) else [value]


def fields_of(raw):
    """What a tour prints after this JSON."""

    def pick(source, keys):
        return [source[key] for key in keys]

    if isinstance(raw, list):  # A diary's record is printed in brackets.
        return [raw[0].get(key) for key in RECORD]
    if "cough_db" in raw:
        return pick(raw, ["cough_db", "message"])
    if raw.get("type") == "episode":
        return pick(raw, ["id", *EVENT])
    if raw.get("type") == "status":
        return pick(raw, ["state", "reason", "message", "start_s"])
    if "sites" in raw:
        sites = {name: pick(site, WORDS[:3] + KNOWN[:2]) for name, site in raw["sites"].items()}
        return [pick(raw, WORDS[:2] + WORDS[4:] + KNOWN[:3]), sites]
    chances = [raw["findings"] or {}, raw["probabilities"] or {}]
    known = [pick(raw, KNOWN), raw["model"]["validated"]]
    result = [pick(raw, WORDS + NUMBERS), chances, known, [pick(e, EVENT) for e in raw["events"]]]
    if raw.get("type") != "summary":
        return [result, raw.get("counts") or {}]
    return [
        result,
        pick(raw, ["state", "counts", "per_judged_hour", "judged_share", *SECONDS, "gaps"]),
    ]


def is_same(text, value):
    if value is None:
        return text.lower() in ("null", "nan", "-nan")
    if isinstance(value, bool):
        return text == json.dumps(value)
    return (
        text == value if isinstance(value, str) else math.isclose(float(text), value, abs_tol=6e-4)
    )


@pytest.mark.parametrize("name", ["lung", "cough"])
def test_a_binding_gives_every_answer_of_the_vectors(binding, model_folders, name):
    script = (model_folders[name] / "vectors/cases.txt").read_text()
    of_sound = "\n".join(case for case in script.split("\n\n") if "\nwindow " not in case)
    verbs = re.findall(r"^(finish|examine|summary|notice) ", of_sound, re.M)
    count = len(verbs)
    assert len(set(verbs)) == 4
    assert output_of(*binding.conformance, model_folders[name]) == f"{count} of {count} agree\n"


def test_a_wrong_word_and_a_wrong_number_are_noticed(binding, kit, tmp_path):
    shutil.copy(kit / "decision.bin", tmp_path)
    script = shutil.copytree(kit / "vectors", tmp_path / "vectors") / "cases.txt"
    case = re.search(r"^case .*\naudio .*\nfinish .*:~0\..*\n", script.read_text(), re.M)[0]
    wrong = [case.replace('"message":"', '"message":"x'), case.replace(":~0.", ":~1.")]
    script.write_text("".join(["version 3\n", case, *wrong]))
    done = call(*binding.conformance, tmp_path)
    assert (done.stdout.splitlines()[-1], done.returncode) == ("1 of 3 agree", 1)


def test_every_field_holds_what_the_core_said(binding, model_folders, sounds, cough):
    output = output_of(*binding.tour, model_folders["lung"], model_folders["cough"], sounds)
    lengths, *lines = output.splitlines()
    _, take_s, breathing_s, of_a_counter = lengths.split("\t")
    assert float(take_s) < float(breathing_s) and of_a_counter == "null"
    for error, words in zip(lines[-len(REFUSALS) :], REFUSALS, strict=True):
        assert words in error
    answers = []
    for text, *fields in (line.split("\t") for line in lines[: -len(REFUSALS)]):
        answers.append(json.loads(text))
        pairs = zip(fields, flat(fields_of(answers[-1])), strict=True)
        assert [pair for pair in pairs if not is_same(*pair)] == [], text
    check_chest(*answers[:6])
    count = len(cough.screen(sounds / "coughs.wav").events)
    check_night(count, soundfile.info(sounds / "coughs.wav").duration, *answers[6:])


def check_chest(wheeze, short, third, examination, *restored):
    assert (wheeze["verdicts"]["wheeze"], short["reason"]) == ("present", "too_short")
    assert wheeze["breaths_per_minute"] and wheeze["fast_breathing"] is False
    assert (third["decision"], third["takes"]) == ("partial", 3)
    assert examination["label"] == "wheeze"
    assert list(examination["sites"]) == ['左 "upper" 🫁', "right"]
    assert restored == (third, examination)


def check_night(count, sound_s, check, coughs, *told):
    """The coughs are heard twice, two minutes apart, with an outage and a restart between."""
    *told, summary = told
    notices = [each for each in told if isinstance(each, dict)]
    diary = [each[0] for each in told if isinstance(each, list)]
    assert check["cough_db"] < 0
    assert coughs["counts"] == {"cough": count} and count > 1
    assert [n["id"] for n in notices if "id" in n] == list(range(1, 2 * count + 1))
    assert [n["state"] for n in notices if "state" in n] == ["not_hearing", "listening"]
    assert summary["counts"] == {"cough": 2 * count}
    assert summary["not_hearing_s"] == pytest.approx(120 - sound_s, abs=0.01)
    assert summary["per_hour"] == summary["per_judged_hour"]
    assert abs(int(summary["message_values"]["judged_percent"]) - 100 * summary["judged_share"]) < 1

    assert (diary[0]["type"], diary[0]["time"]) == ("diary", "2023-11-14T22:13:20.250Z")
    assert [record for record in diary if record["type"] in ("episode", "status")] == notices
    assert sum(record.get("count", 0) for record in diary) == 2 * count
    for key in SECONDS[:4]:
        assert sum(record.get(key, 0) for record in diary) == pytest.approx(summary[key], abs=0.01)


@pytest.mark.parametrize("binding", ["web", "dart", "kotlin", "swift"], indirect=True)
def test_a_package_has_the_licence_and_an_example_that_runs(binding, kit, sounds):
    assert (binding.folder / "LICENSE").read_text() == (REPO / "LICENSE").read_text()
    patterns = ("example.mjs", "example/example.dart", "Example.kt", "Sources/Example/main.swift")
    (example,) = (name for name in patterns if (binding.folder / name).exists())
    assert len((binding.folder / example).read_text().splitlines()) <= 10
    assert f"]({example})" in (binding.folder / "README.md").read_text()
    output = output_of(*binding.example, kit / "decision.bin", sounds / "wheeze.wav")
    assert output.startswith("accept: Wheezing heard")


@pytest.mark.parametrize("binding", ["kotlin", "swift"], indirect=True)
def test_a_microphones_fault_costs_no_take_and_a_monitor_recovers(binding, model_folders, sounds):
    """The phones are made up: see android/fake_android and ios/Sources/AVFoundation."""
    output = output_of(*binding.faults, model_folders["lung"], model_folders["cough"], sounds)
    lines = [line.split() for line in output.lower().replace("_", "").splitlines()]
    takes = {fault: rest for kind, fault, *rest in lines if kind == "take"}
    monitors = {fault: " ".join(rest) for kind, fault, *rest in lines if kind == "monitor"}
    assert len(takes) == len(monitors) >= 7
    errors = {"busy": "dead", "stalled": "dead", "zeros": "silenced", "route": "routechanged"}
    errors["rate"] = errors["route"]
    for fault, outcome in takes.items():
        # Three failures after a first take: the error, then a second take, and nothing left open.
        assert outcome == [errors.get(fault, fault), "2", "wheeze", "0"], fault
    # The error, whether it was ever not hearing, its last state, its gaps, and what is left open.
    assert monitors.pop("denied") == "denied true nothearing 1 0"
    assert re.fullmatch("null true listening [01] 0", monitors.pop("zeros"))
    for fault, outcome in monitors.items():
        assert outcome == f"null {fault not in ('route', 'rate')} listening 1 0".lower(), fault


@pytest.mark.parametrize("binding", ["kotlin", "swift"], indirect=True)
def test_no_input_stands_in_for_another_and_a_night_goes_on(binding, model_folders, sounds):
    """A take's outcome is its fault, or its label and how many takes there have been."""
    output = output_of(*binding.inputs, *model_folders.values(), sounds, "inputs")
    lines = output.lower().replace("_", "").splitlines()
    assert lines[:6] == [
        "chosen: inputgone inputgone wheeze 1",
        "unchosen: wheeze 1 inputgone wheeze 1",
        "bluetooth: wheeze 1",
        "cancelled: cancelled wheeze 1",
        "breathing: true",
        "sound check: true 1",
    ]
    assert (
        lines[6:]
        == {
            "android": [
                "android 9's bluetooth: wheeze 1",
                *["level: true"] * 2,
                "service: null true 0 0",
                "from the background: true 0 0",
            ],
            "ios": [
                "dead channel: wheeze 1",
                "no input format: dead",
                "alarm at night: listening true",
            ],
        }[binding.folder.name]
    )
