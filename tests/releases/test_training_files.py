"""A release's recipes and checkpoint still open, and keep what makes them the same model."""

import json
import tomllib
from dataclasses import asdict

import onnxruntime
import pytest
import soundfile

from edgeuq.bundle.store import read_bundle
from edgeuq_training.config.recipe import read_recipe
from helpers import chest, run, write_wav

from .conftest import NUMBERS
from .doors import TOLERANCE, differences


def test_each_recipe_keeps_its_name_and_its_audio_settings(release):
    paths = list((release.folder / "recipes").glob("*.toml"))
    assert paths
    for path in paths:
        written = tomllib.loads(path.read_text())
        kept = {k: v for k, v in written.items() if k in ("name", "sensor", "population", "audio")}
        assert list(differences(kept, asdict(read_recipe(str(path))))) == [], path.name


@pytest.mark.parametrize("release", NUMBERS[:1], indirect=True)
def test_the_first_checkpoint_and_its_bundle_give_the_stored_evaluation(release):
    ((command, keys),) = release.answers("evaluation").items()
    stored = release.read("evaluation.json")
    (report,) = release.ask(command)["line"]
    # Intervals are left out, since they come from a bootstrap's random draws.
    wanted = json.loads(
        json.dumps({key: stored[key] for key in keys}),
        object_hook=lambda found: {k: v for k, v in found.items() if k not in ("low", "high")},
    )
    assert wanted["float_figures"]["log_loss"]["value"] > 0
    assert list(differences(wanted, report, TOLERANCE)) == []


def test_a_checkpoint_exports_to_a_bundle_whose_weights_give_the_same_outputs(release, tmp_path):
    rows = ["file,label,patient,split"]
    for seed, split in enumerate(["train"] * 10 + ["calibration"] * 20 + ["test"] * 10, 1000):
        write_wav(tmp_path / f"{seed}.wav", 4 * chest(6.2, 4000, seed, seed % 2), 4000)
        rows.append(f"{seed}.wav,{('normal', 'wheeze')[seed % 2]},p{seed},{split}")
    (table := tmp_path / "labels.csv").write_text("\n".join(rows))
    flags = ("--data", table, "--float", "--out", tmp_path / "new")
    outcome = run("export", release.folder / "tiny.pt", *flags)
    assert outcome.exit_code == 0, outcome.output

    new, old = read_bundle(tmp_path / "new"), read_bundle(release.folder / "bundles/tiny").spec
    assert (new.spec.name, new.spec.task, new.spec.framing) == (old.name, old.task, old.framing)
    if "weights" not in release.read("answers.json"):  # Release 1 is held to its evaluation.
        return
    samples, _ = soundfile.read(release.folder / "audio/wheeze.flac", dtype="float32")
    graph, stored = (
        onnxruntime.InferenceSession(new.graphs["float.onnx"]),
        release.answers("weights"),
    )
    outputs = graph.run(list(stored), {"waveform": samples[None, : old.framing.window_samples]})
    now = {name: output.tolist() for name, output in zip(stored, outputs, strict=True)}
    assert list(differences(stored, now, TOLERANCE)) == []
