"""What a release stored still opens whole, and gives the answers that it gave then."""

import doctest

import pytest
import soundfile

import edgeuq
from edgeuq.bundle import store
from helpers import run

from .conftest import NUMBERS
from .doors import TOLERANCE, ask, differences

from_release_2 = pytest.mark.parametrize("release", NUMBERS[1:], indirect=True)


def still_promised(stored, now):
    """An answer may become a refusal under today's rules, and the changelog names the rest."""
    if isinstance(stored, list):
        return [*map(still_promised, stored, now), *stored[len(now) :]]
    if not (isinstance(stored, dict) and isinstance(now, dict)):
        return stored
    kept = stored.keys() - {"prediction_set", "accept_at"}
    if (stored.get("decision"), now.get("decision")) == ("accept", "rerecord"):
        kept &= {"start_s", "end_s", "takes", "model", "findings"}
    if (stored.get("decision"), now.get("decision"), now.get("sign")) == ("refer", "partial", None):
        kept -= {"decision"}
    if now.get("judged_s", 0) < stored.get("judged_s", 0) and now.get("takes", 0) > 1:
        kept -= {"judged_s", "unfamiliarity"}  # One of the takes is refused.
    if now.get("accepted_windows", 0) < stored.get("accepted_windows", 0):
        kept -= {"accepted_windows"}
    if stored.get("per_hour") is None:
        kept -= {"per_hour"}
    return {key: still_promised(stored[key], now.get(key)) for key in kept}


def changes(answers, ask, tolerance):
    """Only what a model works out has a tolerance, and only that may follow today's rules."""
    assert answers
    return [
        f"{question}: {difference}"
        for question, stored in answers.items()
        for now in [ask(question)]
        for difference in differences(
            still_promised(stored, now) if tolerance else stored, now, tolerance
        )
    ]


def test_an_answer_may_become_a_refusal_but_not_another_answer():
    stored = {"a": {"decision": "accept", "label": "wheeze"}}
    assert not changes(stored, lambda _: {"decision": "rerecord", "label": None}, TOLERANCE)
    assert changes(stored, lambda _: {"decision": "accept", "label": "normal"}, TOLERANCE)


def test_each_bundle_gives_its_answers_on_the_command_line(release):
    assert changes(release.answers("bundles"), release.ask, TOLERANCE) == []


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

    assert changes(release.answers("python"), screen, TOLERANCE) == []


def test_the_history_gives_its_nights_episodes_notes_and_clips(release):
    assert changes(release.answers("history"), release.ask, 0) == []


def test_a_monitor_adds_to_the_history_and_loses_none_of_it(release, service):
    folder, _ = service
    for command, stored in release.answers("history").items():
        if "--json" in command:
            (kind,), now = stored.keys() - {"exit_status"}, ask(folder, command)
            assert len(now[kind]) >= len(stored[kind]) + (kind in ("episode", "night", "note"))
            assert list(differences(stored[kind], now[kind][: len(stored[kind])])) == []


def test_the_config_is_obeyed_and_the_episodes_that_waited_are_sent(release, service):
    _, told = service
    stored = release.answers("service")
    first = {name: told.get(name, [])[: len(lines)] for name, lines in stored.items()}
    assert changes(stored, first.get, 0) == []


@from_release_2
def test_saved_takes_go_on(release):
    def add(question):
        bundle, saved, audio = (release.folder / name for name in question.split())
        return edgeuq.load(bundle).takes(saved.read_text()).add(audio).to_dict()

    assert changes(release.answers("takes"), add, TOLERANCE) == []


@from_release_2
def test_the_python_sessions_of_its_manual_still_run(release, tmp_path, monkeypatch):
    monkeypatch.setattr(store, "_PACKAGED", release.folder / "bundles")
    monkeypatch.chdir(tmp_path)
    samples, rate = soundfile.read(release.folder / "audio/wheeze.flac")
    soundfile.write("wheeze.wav", samples, rate)
    soundfile.write("silent.wav", 0 * samples, rate)
    text = (release.folder / "api.md").read_text().replace("```", "")
    sessions = doctest.DocTestParser().get_doctest(text, {}, "api.md", None, None)
    failed, tried = doctest.DocTestRunner().run(sessions)
    assert tried and not failed


def test_a_kit_is_written_from_a_stored_bundle(release, tmp_path):
    outcome = run("export", "--kit", tmp_path / "kit", "--model", release.folder / "bundles/tiny")
    assert outcome.exit_code == 0, outcome.output


def test_a_changed_answer_is_a_difference_and_a_new_key_is_not():
    stored = {"label": "wheeze", "events": [{"end_s": 1.0}]}
    assert not list(differences(stored, {**stored, "events": [{"end_s": 1.005}], "n": 1}, 0.01))
    for events in ([], [{}], [{"end_s": 1.02}], [{"end_s": None}], [{"end_s": float("nan")}]):
        assert list(differences(stored, stored | {"events": events}, 0.01))
    assert list(differences(stored, stored | {"label": "normal"}, 0.01))
