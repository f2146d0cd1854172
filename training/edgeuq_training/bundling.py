"""From a float checkpoint to a calibrated int8 bundle."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

import edgeuq
from edgeuq import synth
from edgeuq.audio import Samples
from edgeuq.backend import INPUT_NAME, OnnxBackend
from edgeuq.bundle import Bundle
from edgeuq.framing import Framing
from edgeuq.manifest import SPLITS, Manifest, Recording
from edgeuq.spec import Spec
from edgeuq_export.onnx_graph import quantise, to_onnx
from edgeuq_export.parity import FLOAT_LIMITS, INT8_LIMITS, check_parity
from edgeuq_training import fitting
from edgeuq_training.checkpoint import Checkpoint
from edgeuq_training.network import Network

_RANGE_WINDOWS = 400
_PARITY_WINDOWS = 200
_SELF_TEST_TOLERANCE = 0.1  # of an output's largest value: int8 kernels differ between processors


def float_graph(network: Network) -> bytes:
    """Export a network that `for_export` has prepared."""
    return to_onnx(network, network.framing.window_samples, body="encoder")


def build_bundle(checkpoint: Checkpoint, manifest: Manifest) -> tuple[Bundle, bytes]:
    """The bundle, and the float graph that it was quantised from.

    Ranges and familiarity come from training patients, and the rest from calibration ones.
    """
    recipe, task = checkpoint.recipe, checkpoint.task
    network = checkpoint.network.for_export()
    framing = network.framing
    training = manifest.labelled("train")

    reference = float_graph(network)
    graph = quantise(reference, _sample_windows(training, framing, _RANGE_WINDOWS))
    unseen = _sample_windows(manifest.labelled("validation"), framing, _PARITY_WINDOWS)
    parity = {
        "float": check_parity(network, reference, unseen, FLOAT_LIMITS),
        "int8": check_parity(network, graph, unseen, INT8_LIMITS),
    }

    waveform = synth.chest(framing.window_s, framing.sample_rate, seed=0, wheeze=True)
    expected = OnnxBackend(graph).run(waveform)._asdict()
    calibration, thresholds = fitting.unfitted(task)
    spec = Spec(
        name=recipe.name,
        sensor=recipe.sensor,
        population=recipe.population,
        validated=True,
        certified=False,
        task=task,
        framing=framing,
        segment_windows=recipe.decision.segment_windows,
        min_judged_s=recipe.decision.min_judged_s,
        calibration=calibration,
        thresholds=thresholds,
        self_test_tolerances={
            name: _SELF_TEST_TOLERANCE * max(1.0, float(np.abs(values).max()))
            for name, values in expected.items()
        },
        provenance={
            "edgeuq": edgeuq.__version__,
            "recipe": asdict(recipe),
            "recipe_sha256": recipe.sha256(),
            "weights_sha256": checkpoint.weights_sha256(),
            "data_sha256": checkpoint.data_sha256,
            "calibration_data_sha256": manifest.sha256(),
            "splits": {split: _size(manifest.labelled(split)) for split in SPLITS},
            "parameters": sum(parameter.numel() for parameter in network.parameters()),
            "parity": parity,
        },
    )
    trained_on = fitting.read_all(training, graph, framing)
    familiarity = fitting.familiarity_from(trained_on, task, framing, recipe)
    held_out = fitting.read_all(manifest.labelled("calibration"), graph, framing)
    spec = fitting.calibrate(spec, familiarity, held_out, recipe.decision)
    return Bundle(spec, graph, familiarity, {INPUT_NAME: waveform, **expected}), reference


def _size(recordings: Sequence[Recording]) -> dict[str, int]:
    return {"recordings": len(recordings), "patients": len({r.patient for r in recordings})}


def _sample_windows(recordings: Sequence[Recording], framing: Framing, count: int) -> list[Samples]:
    """One window from each of up to `count` recordings."""
    rng = np.random.default_rng(0)
    chosen = (recordings[index] for index in rng.permutation(len(recordings))[:count])
    choices = (fitting.windows_of(recording, framing) for recording in chosen)
    return [windows[rng.integers(len(windows))].samples for windows in choices if windows]
