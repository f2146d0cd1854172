"""Compiled graphs against onnxruntime, for networks unlike the shipped ones."""

import subprocess
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from edgeuq.bundle.familiarity import fit_familiarity
from edgeuq.bundle.store import read_bundle
from edgeuq.inference.onnx_backend import OnnxBackend
from edgeuq.screening.screener import Screener
from edgeuq_export.errors import ExportError
from edgeuq_export.graph.ir import Graph
from edgeuq_export.kits.compiler.lowering import lower
from edgeuq_export.kits.compiler.onnx_reader import read_onnx
from edgeuq_export.kits.model_file import OUTPUTS, model_file
from edgeuq_export.kits.sources import CORE
from edgeuq_export.quantise import int8_files
from edgeuq_export.weights import Dense, MatrixHead, random_weights
from edgeuq_export.writers.onnx_file import to_onnx
from helpers import chest, need
from kit_builds import STRICT, build, can_build_c

SOURCES = CORE / "src"
LUNG = read_bundle(Path(__file__).parents[2] / "releases/1/bundles/lung")


@pytest.fixture(scope="module")
def run_graph(tmp_path_factory):
    need(can_build_c(), "this needs a C compiler")
    program = tmp_path_factory.mktemp("graph") / "run_graph"
    files = (Path(__file__).with_name("run_graph.c"), SOURCES / "settings.c")
    build(
        "cc",
        "-O1",
        *STRICT,
        "-I",
        SOURCES,
        *files,
        *SOURCES.glob("graph/*.c"),
        "-lm",
        "-o",
        program,
    )
    return program


def odd_sizes():
    """No count of channels fills a block, and a spectrum's frame is an odd number of hops."""
    layout = deepcopy(LUNG.spec.provenance["layout"])
    layout |= {"fft_samples": 96, "level_frames": 66, "bands": 30, "width": 21}
    channels = {2: 2, 16: 5, 32: 7, 48: 18, 64: 21}
    for layer in (layer for stage in layout["stages"] for layer in stage):
        after, frames, bands, before = layer["kernel"]
        layer["kernel"] = [channels[after], frames, bands, channels[before]]
    return random_weights(
        replace(LUNG.spec, provenance=LUNG.spec.provenance | {"layout": layout}), 0
    )


def matrix_head():
    weights, rng, size = random_weights(LUNG.spec, 0), np.random.default_rng(0), 5
    width, diagonals = len(weights.heads.classes.weights), rng.dirichlet(np.ones(size), 4)
    head = MatrixHead(
        mean=np.zeros(width),
        scale=2.0,
        first=Dense(rng.normal(0, 0.1, (width, size)), rng.normal(0, 0.1, (size, size))),
        path=(Dense(*rng.normal(0, 0.5, (2, size, size))),),
        targets=np.stack([np.diag(row) for row in diagonals]),
        log_targets=np.stack([np.diag(np.log(row)) for row in diagonals]),
        temperature=1.0,
        largest_norm=8.0,
        squarings=3,
        taylor_terms=4,
    )
    return replace(weights, heads=replace(weights.heads, matrix=head))


def softmax_head():
    return random_weights(LUNG.spec, 0, softmax=True)


def one_evidence():
    weights = random_weights(LUNG.spec, 0)
    total = Dense(*(part[..., :1] for part in weights.heads.classes))
    return replace(weights, heads=replace(weights.heads, classes=total))


@pytest.mark.parametrize("weights", [odd_sizes, matrix_head, softmax_head, one_evidence])
def test_the_core_computes_what_onnxruntime_does(run_graph, weights, tmp_path):
    framing, rng = LUNG.spec.framing, np.random.default_rng(0)
    sound = chest(40, framing.sample_rate, 0, wheeze=True)
    hops = sound[: 36 * framing.hop_samples].reshape(36, -1)
    graphs = int8_files(weights(), hops.reshape(-1, framing.window_samples))
    step = OnnxBackend(graphs["stream.onnx"]).start(OUTPUTS)
    features = step(hops[0])[OUTPUTS.index("features")].size
    expected = np.array([np.concatenate([part.ravel() for part in step(hop)]) for hop in hops])

    made_up = (rng.random((9, features)), rng.random((9, 4)), np.zeros(9, int))
    bundle = replace(LUNG, graphs=graphs, familiarity=fit_familiarity(*made_up, 2, 2))
    (tmp_path / "model").write_bytes(model_file(bundle, Screener(bundle, "onnx").info))
    done = subprocess.run(
        [run_graph, tmp_path / "model"], input=hops.tobytes(), capture_output=True, check=True
    )
    found = np.frombuffer(done.stdout, np.float32).reshape(expected.shape)
    errors = (np.abs(found - expected) / np.maximum(1, np.abs(expected))).max(axis=1)[3:]
    # Most windows differ only by rounding. In the rest that has moved a byte by a step.
    assert np.median(errors) < 1e-5
    assert errors.max() < 0.025  # twice what was measured


def test_an_operator_that_the_core_lacks_is_named():
    graph = Graph()
    waveform = graph.input("waveform", (1, 4))
    graph.outputs = {"out": graph.add("add_relu", [waveform, graph.constant(np.ones(4))], (1, 4))}
    with pytest.raises(ExportError, match="Relu"):
        lower(read_onnx(to_onnx(graph)), ["out"])
