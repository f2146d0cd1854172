"""Nothing leaves a release's public surface. Additions are fine."""

import shutil

import pytest

from helpers import need

from .doors import differences
from .kit_surface import kit_surface
from .surface import breaks, command_surface, json_surface, package_surface, python_surface


def broken(release, part, now):
    recorded = release.read("surface.json")[part]
    assert recorded
    return list(breaks(recorded, now))


@pytest.mark.parametrize(
    ("part", "observe"),
    [("python", python_surface), ("commands", command_surface), ("package", package_surface)],
)
def test_names_arguments_flags_and_extras_stay(release, part, observe):
    assert broken(release, part, observe()) == []


def test_the_keys_that_commands_print_stay(release):
    printed = {command: release.ask(command) for command in release.read("surface.json")["json"]}
    assert broken(release, "json", json_surface(printed)) == []


def test_the_keys_that_doctor_prints_stay(release):
    need(shutil.which("pulseaudio"), "PulseAudio is not installed")
    assert broken(release, "doctor", json_surface(release.doctor)) == []


def test_routes_metrics_topics_and_their_keys_stay(release, service):
    assert broken(release, "service", json_surface(service[1])) == []


@pytest.mark.parametrize("language", ["c", "typescript", "kotlin", "swift"])
def test_a_kit_keeps_its_declarations(release, language):
    assert broken(release, language, kit_surface(release.kit)[language]) == []


def test_a_loss_or_a_new_demand_is_a_break_and_an_addition_is_not():
    recorded = {"f": ["takes a", "needs a"]}
    assert list(breaks(recorded, {"f": ["takes a", "takes b"], "g": ["needs c"]})) == []
    assert list(breaks(recorded, {})) == ["f is gone"]
    assert list(breaks(recorded, {"f": ["needs b"]})) == ["f: now `needs b`", "f: lost `takes a`"]


def test_a_changed_answer_is_a_difference_and_a_new_key_is_not():
    stored = {"label": "wheeze", "events": [{"end_s": 1.0}]}
    assert not list(differences(stored, {**stored, "events": [{"end_s": 1.005}], "n": 1}, 0.01))
    for events in ([], [{}], [{"end_s": 1.02}], [{"end_s": None}], [{"end_s": float("nan")}]):
        assert list(differences(stored, stored | {"events": events}, 0.01))
    assert list(differences(stored, stored | {"label": "normal"}, 0.01))
