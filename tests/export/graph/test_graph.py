import numpy as np
import onnx
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from scipy import special, stats

from edgeuq.audio import synth
from edgeuq.bundle.store import GRAPH, graph_file
from edgeuq.inference.backend import BACKENDS
from edgeuq.inference.onnx_backend import onnx_session
from edgeuq.inference.runtimes import open_graph
from edgeuq_export.graph.baselines import build_ensemble
from edgeuq_export.graph.build import build_graph
from edgeuq_export.graph.convolutions import Precision
from edgeuq_export.graph.heads import uncertainty_of
from edgeuq_export.graph.ir import Graph
from edgeuq_export.quantise import float_files
from edgeuq_export.weights import random_weights
from edgeuq_export.writers.onnx_file import to_onnx
from edgeuq_training.bundling.weights import weights_of
from edgeuq_training.datasets.sprsound import TASK
from edgeuq_training.nn.network import Network
from helpers import changed


def test_convolutions_are_int8_and_the_front_end_and_heads_are_float(bundle):
    graph = onnx.load_from_string(bundle.graphs[GRAPH]).graph
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    kernels = [constants[node.input[3]] for node in graph.node if node.op_type == "QLinearConv"]
    products = [node for node in graph.node if node.op_type in ("MatMul", "Gemm")]
    assert "Conv" not in {node.op_type for node in graph.node}
    assert {kernel.dtype.name for kernel in kernels} == {"int8"}
    assert max(np.abs(kernel).max() for kernel in kernels) <= 64
    factors = (constants[name] for node in products for name in node.input if name in constants)
    assert {factor.dtype.name for factor in factors} == {"float32"}
    assert [value.name for value in graph.input] == ["waveform"]


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_streaming_graph_equals_the_windowed_one(bundle, backend):
    framing = bundle.spec.framing
    windowed, streaming = (
        open_graph(bundle.graphs[graph_file(backend, kind)], backend)
        for kind in ("model", "stream")
    )
    assert (streaming.samples, windowed.samples) == (framing.hop_samples, framing.window_samples)
    audio, runner = synth.chest(20, framing.sample_rate, 3, wheeze=True), streaming.runner()
    audio[: framing.hop_samples * 2] *= 100  # which the state must forget
    hops = [0, 1, 2, 3, 4, 9, 10, 5]
    for before, hop in zip([-9, *hops], hops, strict=False):
        window = audio[hop * framing.hop_samples :][: framing.window_samples]
        found = runner.run(window, follows=hop == before + 1)
        # A product's rounding can depend on its size, and then move an 8-bit value by a step.
        for ours, theirs in zip(found, windowed.run(window), strict=True):
            assert np.linalg.norm(ours - theirs) <= 0.01 * np.linalg.norm(theirs)


@pytest.mark.parametrize("pooled_classes", [False, True])
@pytest.mark.parametrize("head", ["dirichlet", "softmax", "matrix"])
def test_the_scores_that_are_served_are_the_networks(tiny_recipe, head, pooled_classes):
    torch.manual_seed(0)
    recipe = changed(tiny_recipe, network={"head": head, "pooled_classes": pooled_classes})
    network = Network(recipe, TASK)
    torch.nn.init.normal_(network.classifier.linear.weight)
    torch.nn.init.normal_(network.frame_head.weight, std=10)
    if network.matrix is not None:
        network.matrix.set_targets(torch.rand(200, 32), torch.arange(200) % 4)
    network, window = network.for_export(10), synth.chest(3.072, 4000, 0, wheeze=True)
    weights, expected = weights_of(network, TASK), network(torch.from_numpy(window)[None])
    if head != "matrix" and not pooled_classes:  # These are what the loss is given.
        assert torch.equal(expected.scores, network.window_scores(expected.frames))
    scores, alpha = expected.scores[0, 0].numpy(), expected.alpha[0, 0].numpy()
    for backend in BACKENDS:
        found = open_graph(float_files(weights)[graph_file(backend, "float")], backend).run(window)
        assert found.scores == pytest.approx(scores, abs=1e-3)
        assert found.alpha == pytest.approx(alpha, rel=1e-3)
    ensemble = onnx_session(to_onnx(build_ensemble([weights], Precision())))
    (chances,) = ensemble.run(["probabilities"], {"waveform": window[None]})
    assert chances[0] == pytest.approx(alpha / alpha.sum(), abs=1e-3)


@given(st.lists(st.floats(1, 1e4), min_size=2, max_size=7))
def test_the_uncertainty_split_is_scipys(values):
    alpha, graph = np.array([values], np.float32), Graph()
    graph.outputs = {"split": uncertainty_of(graph.input("alpha", alpha.shape))}
    (split,) = onnx_session(to_onnx(graph)).run(None, {"alpha": alpha})[0]
    gaps = special.digamma(sum(values) + 1) - special.digamma(np.add(values, 1))
    aleatoric = np.dot(values, gaps) / sum(values)
    assert split == pytest.approx([aleatoric, stats.entropy(values) - aleatoric], abs=2e-5)


def test_nodes_have_the_names_that_older_onnxruntimes_need(bundle):
    for kind in ("model", "stream"):
        nodes = onnx.load_from_string(bundle.graphs[graph_file("onnx", kind)]).graph.node
        assert len({node.name for node in nodes}) == len(nodes)


def test_a_graph_with_random_weights_is_shaped_as_the_real_one(bundle, network):
    def shapes(weights):
        nodes = build_graph(weights, Precision()).used_nodes()
        return [(node.kind, node.output.shape) for node in nodes]

    assert shapes(random_weights(bundle.spec, 0)) == shapes(weights_of(network, bundle.spec.task))
