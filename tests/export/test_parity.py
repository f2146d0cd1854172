"""The checks that hold a graph to its network must be able to fail."""

from dataclasses import replace

import numpy as np
import pytest

from edgeuq.audio import synth
from edgeuq.audio.read import read_mono
from edgeuq.bundle.store import graph_file
from edgeuq.inference.backend import BACKENDS, INPUT_NAME, GraphOutputs
from edgeuq.inference.runtimes import open_graph
from edgeuq.screening.screener import Screener
from edgeuq_export.errors import ExportError
from edgeuq_export.parity import FLOAT_LIMITS, INT8_LIMITS, check_parity
from edgeuq_export.quantise import float_files
from edgeuq_export.weights import Dense
from edgeuq_training.bundling.checks import reference_outputs, with_checks
from edgeuq_training.bundling.weights import weights_of


@pytest.fixture(scope="module")
def windows(bundle, network, data_set):
    window_s, rate = network.framing.window_s, network.framing.sample_rate
    if not bundle.spec.on_chest:  # The limits are for the kind of sound that a model is for.
        paths = sorted(data_set("coughvid").glob("Data/*.wav"))[:8]
        return [np.resize(read_mono(path, rate), network.framing.window_samples) for path in paths]
    return [synth.chest(window_s, rate, seed, crackles=seed % 2) for seed in range(8)]


@pytest.fixture(scope="module")
def check(bundle, network, windows):
    expected = [reference_outputs(network, window) for window in windows]
    calibration = bundle.spec.calibration
    return lambda graph, limits: check_parity("it", graph, windows, expected, limits, calibration)


@pytest.fixture(scope="module")
def checked(bundle, network, windows):
    graphs = {**bundle.graphs, **float_files(weights_of(network, bundle.spec.task))}
    return with_checks(replace(bundle, graphs=graphs), network, windows)


def with_heads(network, task, change, *names):
    weights = weights_of(network, task)
    heads = replace(weights.heads, **{n: change(getattr(weights.heads, n)) for n in names})
    return open_graph(float_files(replace(weights, heads=heads))["float.onnx"])


@pytest.mark.parametrize("backend", BACKENDS)
def test_float_and_shipped_graphs_match_the_checkpoint(checked, check, backend):
    for kind, limits in (("float", FLOAT_LIMITS), ("model", INT8_LIMITS)):
        errors = check(open_graph(checked.graphs[graph_file(backend, kind)], backend), limits)
        assert list(errors) == list(GraphOutputs._fields)
        assert 0 < errors["distances"]["mean"] < limits["distances"].mean


def test_the_shipped_graph_matches_the_checkpoint_on_synthetic_chests(bundle, network):
    window_s, rate = network.framing.window_s, network.framing.sample_rate
    chests = [synth.chest(window_s, rate, seed, crackles=seed % 2) for seed in range(8)]
    expected = [reference_outputs(network, chest) for chest in chests]
    graph = open_graph(bundle.graphs["model.onnx"])
    assert check_parity("it", graph, chests, expected, INT8_LIMITS, bundle.spec.calibration)


@pytest.mark.parametrize(
    ("heads", "outputs"),
    [
        (["frames", "quality"], ["frames", "quality", "scores"]),
        (["frames"], ["frames", "scores"]),
        (["quality"], ["quality"]),
        (["classes"], ["alpha"]),
    ],
)
def test_parity_sees_a_negated_head(bundle, network, check, heads, outputs):
    graph = with_heads(network, bundle.spec.task, lambda h: Dense(-h.weights, -h.bias), *heads)
    with pytest.raises(ExportError) as failure:
        check(graph, INT8_LIMITS)
    assert all(f"{output} is off" in str(failure.value) for output in outputs)


def test_parity_sees_wrong_distances_although_every_class_agrees(bundle, network, check):
    task = bundle.spec.task
    graph = with_heads(network, task, lambda head: head._replace(bias=head.bias * 1.3), "distances")
    with pytest.raises(ExportError, match="torch: distances is off"):
        check(graph, INT8_LIMITS)


def test_the_self_tests_input_fires_every_finding(checked):
    screener, waveform = Screener(checked), checked.self_test[INPUT_NAME]
    take = screener.listen(np.tile(waveform, 4), checked.spec.framing.sample_rate)
    result = screener.decide(take)
    # The self-test compares outputs, so the gates may find this made-up sound unfamiliar.
    assert min(result.findings.values()) > 0.9
    assert {event.label for event in take.measures.events} == set(checked.spec.task.findings)


@pytest.mark.parametrize("backend", BACKENDS)
@pytest.mark.parametrize("output", GraphOutputs._fields)
def test_the_self_test_sees_an_error_of_three_per_cent(checked, backend, output):
    values = checked.self_test[output]
    wrong = {**checked.self_test, output: values + 0.03 * np.abs(values).max(initial=1)}
    assert Screener(checked, backend).self_test() == []
    assert Screener(replace(checked, self_test=wrong), backend).self_test() == [output]
