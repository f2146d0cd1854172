"""What a release stored still opens whole, and gives the answers that it gave then."""

import json
import tomllib
from dataclasses import asdict

import pytest
import soundfile

import edgeuq
from edgeuq_training.config.recipe import read_recipe

from .doors import ask, differences

# What comes out of a graph may move this far from one processor to another. What is read may not.
TOLERANCE = 0.01


def changes(answers, ask, tolerance):
    assert answers
    return [
        f"{question}: {difference}"
        for question, stored in answers.items()
        for difference in differences(stored, ask(question), tolerance)
    ]


def test_each_bundle_gives_its_answers_on_the_command_line(release):
    assert changes(release.read("answers.json")["bundles"], release.ask, TOLERANCE) == []


@pytest.mark.parametrize("streamed", [False, True], ids=["file", "stream"])
def test_each_bundle_gives_its_answers_in_python(release, streamed):
    def screen(question):
        bundle, audio = (release.folder / name for name in question.split())
        model = edgeuq.load(bundle)
        if not streamed:
            return model.screen(audio).to_dict()
        samples, rate = soundfile.read(audio, dtype="float32")
        stream = model.stream(rate)
        stream.push(samples)
        stream.flush()
        return stream.summary().to_dict()

    assert changes(release.read("answers.json")["python"], screen, TOLERANCE) == []


def test_the_history_gives_its_nights_episodes_notes_and_clips(release):
    assert changes(release.read("answers.json")["history"], release.ask, 0) == []


def test_a_monitor_adds_to_the_history_and_loses_none_of_it(release, service):
    folder, _ = service
    for command, stored in release.read("answers.json")["history"].items():
        if "--json" in command:
            (kind,), now = stored.keys() - {"exit_status"}, ask(folder, command)
            assert len(now[kind]) > len(stored[kind])
            assert list(differences(stored[kind], now[kind][: len(stored[kind])])) == []


def test_the_config_is_obeyed_and_the_episodes_that_waited_are_sent(release, service):
    _, told = service
    stored = release.read("answers.json")["service"]
    first = {name: told.get(name, [])[: len(lines)] for name, lines in stored.items()}
    assert changes(stored, first.get, 0) == []


def test_the_checkpoint_and_its_bundle_give_the_stored_evaluation(release):
    ((command, keys),) = release.read("answers.json")["evaluation"].items()
    stored = release.read("evaluation.json")
    (report,) = release.ask(command)["line"]
    # Intervals are left out, since they come from a bootstrap's random draws.
    wanted = json.loads(
        json.dumps({key: stored[key] for key in keys}),
        object_hook=lambda found: {k: v for k, v in found.items() if k not in ("low", "high")},
    )
    assert wanted["float_figures"]["log_loss"]["value"] > 0
    assert list(differences(wanted, report, TOLERANCE)) == []


def test_each_recipe_gives_the_settings_written_in_it(release):
    """The only public way to open one is to train it, which takes too long."""
    paths = list((release.folder / "recipes").glob("*.toml"))
    assert paths
    for path in paths:
        written = tomllib.loads(path.read_text())
        tables = ("name", "sensor", "population", "audio", "network", "training", "targets")
        stored = {key: written[key] for key in tables if key in written}
        assert list(differences(stored, asdict(read_recipe(str(path))))) == [], path.name


def test_a_stored_kit_is_known_by_its_kit_json_and_written_again(release):
    """Had kit.json not been read, its files would count as the user's own and be refused."""
    stored = release.stored / "kits/cough/model.onnx"
    assert (release.kit / "model.onnx").read_bytes() != stored.read_bytes()
