"""The TFLite graphs on LiteRT, on tflite-runtime 2.14 and in MediaPipe."""

import json
import subprocess
import sys

import numpy as np
import pytest
from ai_edge_litert import schema_py_generated as schema

import edgeuq
from edgeuq.bundle.store import locate, read_bundle
from helpers import REPO, chest, json_lines, run, write_wav

MODELS = ("lung", "cough")
IN_MEDIAPIPE = """
import json, sys, numpy as np
from mediapipe.tasks.python import BaseOptions, audio
from mediapipe.tasks.python.components.containers import AudioData
options = audio.AudioClassifierOptions(BaseOptions(model_asset_path=sys.argv[1]))
with audio.AudioClassifier.create_from_options(options) as classifier:
    first = classifier.classify(AudioData.create_from_array(np.load(sys.argv[2]), 16000))[0]
print(json.dumps({c.category_name: c.score for c in first.classifications[0].categories}))
"""


def output(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def environment(folder, *installs):
    output(sys.executable, "-m", "venv", "--without-pip", folder)
    for packages in installs:
        output(sys.executable, "-m", "pip", "--python", folder, "install", *packages)
    return folder / "bin/python"


@pytest.mark.parametrize("name", MODELS)
def test_only_built_in_operators_and_every_convolution_in_int8(name):
    for file in ("model.tflite", "stream.tflite"):
        model = schema.ModelT.InitFromPackedBuf(read_bundle(locate(name)).graphs[file])
        (graph,), operators = model.subgraphs, schema.BuiltinOperator
        codes = [code.builtinCode for code in model.operatorCodes]
        assert operators.CUSTOM not in codes
        convolutions = [o for o in graph.operators if codes[o.opcodeIndex] == operators.CONV_2D]
        kinds = {graph.tensors[i].type for o in convolutions for i in o.inputs[:2]}
        assert kinds == {schema.TensorType.INT8}


def test_tflite_decides_as_onnx_does_on_real_recordings(model, sprsound):
    lite = edgeuq.load("lung", backend="tflite")
    paths = [recording.path for recording in sprsound.labelled("validation")[::2]]
    assert [p.name for p in paths if lite.screen(p).label != model.screen(p).label] == []


@pytest.mark.parametrize("name", MODELS)
def test_the_shipped_bundles_meet_the_required_figures(name):
    report = json.loads((locate(name) / "evaluation.json").read_text())
    figures = report["tflite"]
    # The runtimes round differently, so a recording that lies on a threshold may go either way.
    assert round((1 - figures["same_answer"]["value"]) * report["recordings"]) <= 1
    assert figures["auroc_lost_to_int8"]["value"] <= 0.003
    assert max(map(len, read_bundle(locate(name)).graphs.values())) <= 500_000


def test_tflite_gives_lung_the_same_answer_for_every_test_recording():
    figures = json.loads((locate("lung") / "evaluation.json").read_text())["tflite"]
    assert figures["same_answer"]["value"] >= 1


def test_the_commands_take_the_back_end(tmp_path):
    wav, flags = (
        write_wav(tmp_path / "a.wav", chest(wheeze=True)),
        ("--backend", "tflite", "--json"),
    )
    for command in (("screen", wav), ("monitor", "--input", wav)):
        assert json_lines(run(*command, *flags).stdout)[-1]["label"] == "wheeze"
    (facts,) = json_lines(run("info", *flags).stdout)
    assert (facts["backend"], facts["self_test"]) == ("tflite", "passed")
    with pytest.raises(edgeuq.EdgeUQError, match="choose onnx or tflite"):
        edgeuq.load("lung", backend="coreml")


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="its last wheel is for Python 3.11")
def test_tflite_runtime_with_numpy_1_and_no_onnxruntime(model, tmp_path):
    packages = [
        "tflite-runtime==2.14.0",
        "numpy<2",
        "av",
        "chardet",
        "click",
        "msgspec",
        "soundfile",
        "soxr",
    ]
    python = environment(tmp_path / "venv", packages, ["--no-deps", REPO])
    wav = write_wav(tmp_path / "a.wav", chest(wheeze=True))

    def last_line(*arguments):
        return json_lines(output(python, "-m", "edgeuq", *arguments, "--json", cwd=tmp_path))[-1]

    assert not list(tmp_path.glob("venv/lib/*/site-packages/onnxruntime*"))
    for name in MODELS:
        facts = last_line("info", "--model", name)
        assert (facts["backend"], facts["self_test"]) == ("tflite", "passed")
    for command in (("screen", wav, "--backend", "tflite"), ("monitor", "--input", wav)):
        found = last_line(*command)
        assert found["label"] == "wheeze"
        # This runtime's built-in kernels round differently, which measures 0.005 here.
        assert found["findings"] == pytest.approx(model.screen(wav).findings, abs=0.007)


def test_mediapipe_reads_the_labels_and_the_rate(model_folders, tmp_path):
    python = environment(tmp_path / "venv", ["--constraint", REPO / "constraints.txt", "mediapipe"])

    def scores(name, **findings):
        np.save(tmp_path / "a.npy", chest(4, 16000, 0, **findings))
        graph = model_folders[name] / "mediapipe.tflite"
        return json.loads(output(python, "-c", IN_MEDIAPIPE, graph, tmp_path / "a.npy"))

    clear, wheezing = scores("lung"), scores("lung", wheeze=True)
    assert clear.keys() == {"crackle", "wheeze"}
    assert clear["wheeze"] < 0.2 < 0.5 < wheezing["wheeze"]
    assert scores("cough").keys() == {"cough"}
