"""From a float checkpoint to a calibrated int8 bundle."""

from collections.abc import Sequence
from dataclasses import asdict

import numpy as np

import edgeuq
from edgeuq import synth
from edgeuq.audio import Samples, open_audio, read_native
from edgeuq.backend import INPUT_NAME, OnnxBackend
from edgeuq.bundle import Bundle
from edgeuq.framing import Framing
from edgeuq.manifest import SPLITS, Manifest, Recording
from edgeuq.recalibration import Readings, read_windows, recalibrate
from edgeuq.spec import Assurance, Spec
from edgeuq.windows import Windower
from edgeuq_export.onnx_graph import quantise, to_onnx
from edgeuq_export.parity import FLOAT_LIMITS, INT8_LIMITS, check_parity
from edgeuq_training import fitting
from edgeuq_training.channel import through_other_devices
from edgeuq_training.checkpoint import Checkpoint
from edgeuq_training.network import Network
from edgeuq_training.progress import progress
from edgeuq_training.resaving import quieter

_RANGE_WINDOWS = 400
_PARITY_WINDOWS = 200
_SELF_TEST_TOLERANCE = 0.1  # of an output's largest value: int8 kernels differ between processors


def float_graph(network: Network) -> bytes:
    """Export a network that `for_export` has prepared."""
    return to_onnx(network, network.framing.window_samples, body="encoder.body")


def build_bundle(checkpoint: Checkpoint, manifest: Manifest) -> tuple[Bundle, bytes]:
    """The bundle, and the float graph that it was quantised from.

    Ranges and familiarity come from training patients, and the rest from calibration ones.
    """
    recipe, task = checkpoint.recipe, checkpoint.task
    network = checkpoint.network.for_export()
    framing = network.framing
    training = manifest.labelled("train")

    reference = float_graph(network)
    usual = sample_windows(training, framing, _RANGE_WINDOWS)
    # Without these the ranges would clip the sound of other stethoscopes.
    others = through_other_devices(usual[::4], framing.sample_rate)
    graph = quantise(reference, usual + others)
    unseen = sample_windows(manifest.labelled("validation"), framing, _PARITY_WINDOWS)
    # Digital silence is where the front end's guards against log(0) must have survived the export.
    unseen.append(unseen[0] * (np.arange(framing.window_samples) < framing.window_samples // 2))
    parity = {
        "float": check_parity(network, reference, unseen, FLOAT_LIMITS),
        "int8": check_parity(network, graph, unseen, INT8_LIMITS),
    }

    waveform = synth.chest(framing.window_s, framing.sample_rate, seed=0, wheeze=True)
    backend = OnnxBackend(graph)
    expected = backend.run(waveform)._asdict()
    calibration, thresholds = fitting.unfitted(task)
    spec = Spec(
        name=recipe.name,
        sensor=recipe.sensor,
        population=recipe.population,
        validated=Assurance(False, ""),
        certified=Assurance(False, ""),
        task=task,
        protected_findings=recipe.decision.protected_findings,
        targets=recipe.targets,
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
            "other_sound": checkpoint.other_sound,
            "splits": {split: _size(manifest.labelled(split)) for split in SPLITS},
            "parameters": sum(parameter.numel() for parameter in network.parameters()),
            "parity": parity,
        },
    )
    # Quiet copies teach the familiarity that a higher noise floor is not a strange sound.
    trained_on = _read(training, backend, framing) + _read(
        training[::3], backend, framing, quiet=True
    )
    familiarity = fitting.familiarity_from(trained_on, spec, recipe)
    held_out = _read(manifest.labelled("calibration"), backend, framing)
    spec = fitting.fit_window_settings(spec, familiarity, held_out, recipe.decision)
    bundle = Bundle(spec, graph, familiarity, {INPUT_NAME: waveform, **expected})
    return recalibrate(bundle, held_out, recipe.targets), reference


def _read(
    recordings: Sequence[Recording], backend: OnnxBackend, framing: Framing, quiet: bool = False
) -> list[tuple[Recording, Readings]]:
    data = []
    for recording in progress(recordings, "running the int8 graph"):
        audio = read_native(recording.path)
        data.append(
            (recording, read_windows(backend, framing, *(quieter(*audio) if quiet else audio)))
        )
    return data


def _size(recordings: Sequence[Recording]) -> dict[str, int]:
    return {"recordings": len(recordings), "patients": len({r.patient for r in recordings})}


def sample_windows(recordings: Sequence[Recording], framing: Framing, count: int) -> list[Samples]:
    """One window from each of up to `count` recordings."""
    rng = np.random.default_rng(0)
    samples = []
    for index in rng.permutation(len(recordings))[:count]:
        with open_audio(recordings[index].path) as (rate, blocks):
            windows = list(Windower(framing, rate).windows(blocks))
        samples += [windows[i].samples for i in rng.permutation(len(windows))[:1]]
    return samples
