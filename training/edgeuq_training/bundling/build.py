"""From a float checkpoint to a calibrated int8 bundle."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

import edgeuq
from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.audio.windows import SILENT_RMS, Windower
from edgeuq.bundle.spec import Assurance, Spec
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.calibration.labelled import Labelled, RawRecording, read_windows, recalibrate
from edgeuq.data.dataset import SPLITS, Dataset, Recording
from edgeuq.errors import DataError
from edgeuq.inference.backend import Backend
from edgeuq.inference.runtimes import open_graph
from edgeuq.schema import plain
from edgeuq_export.quantise import float_files, int8_files
from edgeuq_export.weights import layout_of
from edgeuq_training.augment.codecs import quieter
from edgeuq_training.augment.household import household_sound
from edgeuq_training.augment.rooms import in_a_room, noise_floor
from edgeuq_training.augment.stethoscope import through_other_devices
from edgeuq_training.bundling import fit_gates
from edgeuq_training.bundling.checks import with_checks
from edgeuq_training.bundling.weights import weights_of
from edgeuq_training.datasets.splits import LEAST_TO_CALIBRATE
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress

Change = Callable[[Samples, int], tuple[Samples, int]]

_RANGE_WINDOWS = 400
_EMPTY_ROOMS = 120
_PARITY_WINDOWS = 200


def build_bundle(checkpoint: Checkpoint, manifest: Dataset) -> Bundle:
    """The bundle, with its float graphs too.

    Ranges and familiarity come from training patients, and the rest from calibration ones.
    """
    recipe, task = checkpoint.recipe, checkpoint.task
    network = checkpoint.network.for_export()
    framing = network.framing
    training = manifest.labelled("train")

    weights = weights_of(network, task)
    usual = sample_windows(training, framing, _RANGE_WINDOWS)
    on_chest, rooms = recipe.sensor_kind == "stethoscope", _rooms()
    # Without these the ranges would clip the sound of other stethoscopes, or of other rooms.
    if on_chest:
        others = through_other_devices(usual[::4], framing.sample_rate)
    else:
        others = [rooms(window, framing.sample_rate)[0] for window in usual[::4]]
    graphs = int8_files(weights, usual + others) | float_files(weights)
    calibrating = manifest.labelled("calibration")
    unseen = sample_windows(
        manifest.labelled("validation") or calibrating, framing, _PARITY_WINDOWS
    )
    unseen = [_with_true_silence(window, framing) for window in unseen]
    # Digital silence is where the front end's guards against log(0) must have survived the export.
    unseen.append(unseen[0] * (np.arange(framing.window_samples) < framing.window_samples // 2))

    backend = open_graph(graphs[graph_file("onnx", "stream")])
    calibration, thresholds = fit_gates.unfitted(task)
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
        self_test_tolerances={},
        sensor_kind=recipe.sensor_kind,
        provenance={
            "edgeuq": edgeuq.__version__,
            "recipe": plain(recipe),
            "recipe_sha256": recipe.sha256(),
            "weights_sha256": checkpoint.weights_sha256(),
            "data_sha256": checkpoint.data_sha256,
            "calibration_data_sha256": manifest.sha256(),
            "other_sound": checkpoint.other_sound,
            "splits": {split: _size(manifest.labelled(split)) for split in SPLITS},
            "parameters": sum(parameter.numel() for parameter in network.parameters()),
            "layout": layout_of(weights),
        },
    )
    # Quiet copies teach the familiarity that a higher noise floor is not a strange sound.
    trained_on = _read(training, backend, framing)
    trained_on += _read(training[::3], backend, framing, quieter if on_chest else rooms)
    if task.counted and not on_chest:
        trained_on += _nothing_to_hear(backend, spec, training[0])
    familiarity = fit_gates.familiarity_from(trained_on, spec, recipe)
    held_out = _read(calibrating, backend, framing)
    distant = _read(calibrating, backend, framing, rooms) if task.counted and not on_chest else []
    spec = fit_gates.fit_window_settings(spec, familiarity, held_out + distant, recipe.decision)
    bundle = Bundle(spec, graphs, familiarity, self_test={})
    bundle = recalibrate(
        bundle, held_out + distant, recipe.targets, manifest.patients_known, LEAST_TO_CALIBRATE
    )
    return with_checks(bundle, network, unseen)


def _read(
    recordings: Sequence[Recording],
    backend: Backend,
    framing: Framing,
    change: Change | None = None,
) -> list[tuple[Recording, RawRecording]]:
    data = []
    for recording in progress(recordings, "running the int8 graph"):
        audio = recording.read()
        data.append(
            (recording, read_windows(backend, framing, *(change(*audio) if change else audio)))
        )
    return data


def _with_true_silence(window: Samples, framing: Framing) -> Samples:
    """The spectrum of a constant is all rounding error, on which no two runtimes agree."""
    strides = window.reshape(-1, framing.stride_samples)
    return (strides * (strides.std(axis=1, keepdims=True) >= SILENT_RMS)).ravel()


def _rooms() -> Change:
    rng = np.random.default_rng(0)
    return lambda samples, rate: (in_a_room(samples, rate, rng), rate)


def _nothing_to_hear(backend: Backend, spec: Spec, like: Recording) -> Labelled:
    """Synthetic empty rooms and household sound, which must be familiar to a model that counts."""
    rng, rate = np.random.default_rng(0), spec.framing.sample_rate
    count, blank = spec.framing.samples_in(3), replace(like, labels=frozenset(), events=())
    sounds = (
        in_a_room(household_sound(count, rate, rng), rate, rng)
        if index % 2
        else noise_floor(count, rate, rng) / 100
        for index in range(_EMPTY_ROOMS)
    )
    return [(blank, read_windows(backend, spec.framing, sound, rate)) for sound in sounds]


def _size(recordings: Sequence[Recording]) -> dict[str, int]:
    return {"recordings": len(recordings), "patients": len({r.patient for r in recordings})}


def sample_windows(recordings: Sequence[Recording], framing: Framing, count: int) -> list[Samples]:
    """A window with sound from each of up to `count` recordings, or several where they are few."""
    rng = np.random.default_rng(0)
    samples = []
    for index in rng.permutation(len(recordings))[:count]:
        sound, rate = recordings[index].read()
        windows = [
            w for w in Windower(framing, rate).windows([sound[:, None]]) if w.silent_share < 1
        ]
        each = max(1, count // len(recordings))
        samples += [windows[i].samples for i in rng.permutation(len(windows))[:each]]
    if not samples:
        raise DataError(f"no recording has {framing.window_s:.1f} s of sound: set audio.padded")
    return samples
