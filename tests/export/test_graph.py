import copy

import numpy as np
import onnx
import pytest
from edgeuq_export.onnx_graph import ExportError

from edgeuq import synth
from edgeuq_export.parity import INT8_LIMITS, check_parity
from edgeuq_training.checkpoint import load_checkpoint
from helpers import REPO

WINDOWS = [synth.chest(3.072, 4000, seed, crackles=seed % 2) for seed in range(8)]


@pytest.fixture(scope="module")
def network():
    return load_checkpoint(
        REPO / "training/edgeuq_training/checkpoints/lung.pt"
    ).network.for_export()


def test_convolutions_are_int8_and_the_front_end_and_heads_are_float(screener):
    graph = onnx.load_from_string(screener.bundle.graph).graph
    makers = {name: node for node in graph.node for name in node.output}
    constants = {tensor.name: onnx.numpy_helper.to_array(tensor) for tensor in graph.initializer}
    convolutions = [node for node in graph.node if node.op_type == "Conv"]
    products = [node for node in graph.node if node.op_type in ("MatMul", "Gemm")]
    assert len(convolutions) >= 8
    assert len(products) == 7
    for node in convolutions:
        assert makers[node.input[0]].op_type == "DequantizeLinear"
        weights = constants[makers[node.input[1]].input[0]]
        assert weights.dtype == np.int8
        assert np.abs(weights).max() <= 64
    assert {constants[n].dtype.name for node in products for n in node.input if n in constants} == {
        "float32"
    }
    assert [value.name for value in graph.input] == ["waveform"]


def test_the_graph_names_no_source_file(screener):
    assert b".py" not in screener.bundle.graph


def test_the_shipped_graph_matches_its_checkpoint(network, screener):
    report = check_parity(network, screener.bundle.graph, WINDOWS, INT8_LIMITS)
    assert 0 < report["distances"]["mean"] < 0.05


def test_parity_sees_wrong_distances_although_every_class_agrees(network, screener):
    drifted = copy.deepcopy(network)
    drifted.mahalanobis.sums *= 1.3
    with pytest.raises(ExportError, match="torch: distances is off"):
        check_parity(drifted, screener.bundle.graph, WINDOWS, INT8_LIMITS)
