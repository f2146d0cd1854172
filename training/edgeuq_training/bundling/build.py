"""From a float checkpoint to a calibrated int8 bundle."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np

import edgeuq
from edgeuq.audio.framing import Framing
from edgeuq.audio.read import Samples
from edgeuq.audio.windows import SILENT_RMS, Windower
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Assurance, Spec, Thresholds
from edgeuq.bundle.store import Bundle, graph_file
from edgeuq.calibration.labelled import Labelled, RawRecording, read_windows, recalibrate
from edgeuq.calibration.outcomes import cohort_of
from edgeuq.calibration.sources import unfitted
from edgeuq.data.dataset import SPLITS, Dataset, Recording
from edgeuq.data.download import data_root
from edgeuq.errors import DataError
from edgeuq.inference.backend import Backend
from edgeuq.inference.runtimes import open_graph
from edgeuq.schema import plain
from edgeuq_export.quantise import float_files, int8_files
from edgeuq_export.weights import Weights, layout_of
from edgeuq_training.augment.background import development_paths
from edgeuq_training.augment.codecs import quieter
from edgeuq_training.augment.dsp import equaliser, filtered, frequencies
from edgeuq_training.augment.household import household_sound
from edgeuq_training.augment.rooms import in_a_room, noise_floor, recorded_at
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.bundling import fit_gates
from edgeuq_training.bundling.checks import with_checks
from edgeuq_training.bundling.fit_breathing import with_breathing_limit
from edgeuq_training.bundling.fit_noise import with_noise_limit
from edgeuq_training.bundling.fold_scale import on_scale_of
from edgeuq_training.bundling.weights import weights_of
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.joined import left_out_of
from edgeuq_training.datasets.splits import LEAST_TO_CALIBRATE, fold_of_patient
from edgeuq_training.evaluation.challenge import breaths_in, fit_limits
from edgeuq_training.nn.checkpoint import Checkpoint
from edgeuq_training.progress import progress

Change = Callable[[Samples, int], tuple[Samples, int]]

_RANGE_WINDOWS = 400
_UNCLIPPED_SHARE = 0.98
_OTHER_DEVICE_DB = 12
_EMPTY_ROOMS = 120
_CALL_RATE = 8000
_PARITY_WINDOWS = 200
_FOLD_RECORDINGS = 400  # for a fold's ranges and familiarity


class Fold(NamedTuple):
    """A fold holds the int8 graph of one part of the cross-fitting."""

    backend: Backend
    familiarity: Familiarity

    def read(self, framing: Framing, samples: Samples, rate: int) -> RawRecording:
        """Run the graph over a recording, which is then gated by this fold's familiarity."""
        readings = read_windows(self.backend, framing, samples, rate)
        return replace(readings, familiarity=self.familiarity)


def build_bundle(checkpoint: Checkpoint, manifest: Dataset) -> Bundle:
    """Build the bundle, with its float graphs too.

    Ranges and familiarity come from training patients. The rest comes from calibration patients
    or, with cross-fitting, from each training patient as heard by a network that never met them.
    """
    recipe, task = checkpoint.recipe, checkpoint.task
    network = checkpoint.network.for_export()
    framing = network.framing
    # A source that nobody labelled is left out, since being familiar gets a sound answered.
    training = manifest.labelled("train")

    weights = weights_of(network, task)
    on_chest, rooms = recipe.sensor_kind == "stethoscope", _rooms()
    graphs = _int8_files(weights, training, on_chest, rooms) | float_files(weights)
    calibrating = manifest.labelled("calibration")
    unseen = sample_windows(
        manifest.labelled("validation") or calibrating or training, framing, _PARITY_WINDOWS
    )
    unseen = [_with_true_silence(window, framing) for window in unseen]
    # Digital silence is where the front end's guards against log(0) must have survived the export.
    unseen.append(unseen[0] * (np.arange(framing.window_samples) < framing.window_samples // 2))

    backend = open_graph(graphs[graph_file("onnx", "stream")])
    spec = Spec(
        name=recipe.name,
        sensor=recipe.sensor,
        population=recipe.population,
        certified=Assurance(False, ""),
        task=task,
        targets=recipe.targets,
        framing=framing,
        segment_windows=recipe.decision.segment_windows,
        min_judged_s=recipe.decision.min_judged_s,
        spectrum_bands=recipe.audio.mel_bands,
        calibration=fit_gates.unfitted(task),
        thresholds=Thresholds(),
        sources=(unfitted(recipe.sensor, task),),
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
            "training": _training_facts(checkpoint),
            "splits": {split: _size(manifest.labelled(split)) for split in SPLITS},
            "parameters": sum(parameter.numel() for parameter in network.parameters()),
            "layout": layout_of(weights),
        },
    )
    familiarity = _familiarity(backend, spec, recipe, training, rooms)
    held_out = _read(calibrating, backend, framing)
    if recipe.data.cross_fit:
        folds = fold_graphs(checkpoint, manifest, spec)
        held_out += out_of_fold(folds, manifest.labelled("train"), recipe, framing)
    distant = _read(calibrating, backend, framing, rooms) if task.counted and not on_chest else []
    left_out = _read(left_out_of(recipe, manifest, data_root()), backend, framing)
    bundle = calibrated(
        Bundle(spec, graphs, familiarity, self_test={}),
        recipe,
        manifest,
        held_out + distant,
        left_out,
    )
    if recipe.data.cross_fit:
        bundle = _with_fold_facts(bundle, backend, folds, held_out, manifest.labelled("validation"))
    if task.counted and not on_chest:
        sets = development_paths(data_root(), checkpoint.other_sound)
        bundle = with_noise_limit(bundle, manifest, Surroundings(sets, framing.sample_rate))
    return with_checks(bundle, network, unseen)


def calibrated(
    bundle: Bundle, recipe: Recipe, manifest: Dataset, held_out: Labelled, left_out: Labelled
) -> Bundle:
    """Fit the gates, the pooling and each source's limits."""
    spec = fit_gates.fit_window_settings(
        bundle.spec, bundle.familiarity, held_out, left_out, recipe
    )
    spec = with_breathing_limit(spec, held_out) if spec.on_chest else spec
    by_source: dict[str, list[tuple[Recording, RawRecording]]] = {}
    for row in sorted(held_out, key=lambda row: row[0].source):
        name = row[0].device if row[0].source or recipe.joined else recipe.sensor
        by_source.setdefault(name if spec.on_chest else recipe.sensor, []).append(row)
    # A certificate needs patients whom the weights that ship have never met.
    certifiable = manifest.patients_known and not recipe.data.cross_fit
    bundle = replace(bundle, spec=spec)
    return recalibrate(
        bundle, by_source, recipe.targets, certifiable, left_out, True, LEAST_TO_CALIBRATE
    )


def fold_graphs(checkpoint: Checkpoint, manifest: Dataset, spec: Spec) -> list[Fold]:
    """Quantise each fold's network, and fit its familiarity on the patients that it has met."""
    recipe, rooms, folds = checkpoint.recipe, _rooms(), []
    if len(checkpoint.folds) != recipe.data.cross_fit:
        raise DataError("the checkpoint lacks its folds: `edgeuq export` trains them")
    networks = checkpoint.folds
    if recipe.teachers and (untouched := manifest.labelled("validation")):
        shipped = checkpoint.network.for_export()
        windows = sample_windows(untouched, spec.framing, _RANGE_WINDOWS)
        networks = [on_scale_of(shipped, network, windows) for network in networks]
    for number, network in enumerate(networks, start=1):
        training = manifest.labelled("train")
        met = [r for r in training if fold_of_patient(r.patient, recipe.data) != number]
        met = met[:: -(-len(met) // _FOLD_RECORDINGS)]
        graphs = _int8_files(weights_of(network, spec.task), met, spec.on_chest, rooms)
        backend = open_graph(graphs[graph_file("onnx", "stream")])
        folds.append(Fold(backend, _familiarity(backend, spec, recipe, met, rooms)))
    return folds


def out_of_fold(
    folds: Sequence[Fold], recordings: Sequence[Recording], recipe: Recipe, framing: Framing
) -> list[tuple[Recording, RawRecording]]:
    """Run each training recording through the graph of the fold that left its patient out."""
    return [
        (r, folds[fold_of_patient(r.patient, recipe.data) - 1].read(framing, *r.read()))
        for r in progress(recordings, "out of fold")
    ]


def _with_fold_facts(
    bundle: Bundle,
    backend: Backend,
    folds: Sequence[Fold],
    held_out: Labelled,
    untouched: Sequence[Recording],
) -> Bundle:
    """Record what only the folds can tell: the events' limits, and whether the scale carries."""
    spec = bundle.spec
    any_limit, own_limits = fit_limits(breaths_in(held_out, spec))
    facts: dict[str, object] = {"event_limits": [any_limit, *own_limits.tolist()]}
    if untouched:
        chances = {}
        for name, graphs in (("shipped", [Fold(backend, bundle.familiarity)]), ("folds", folds)):
            takes = [
                graphs[index % len(graphs)].read(spec.framing, *recording.read()).take(bundle)
                for index, recording in enumerate(untouched)
            ]
            cohort = cohort_of(untouched, takes, spec)
            chances[name] = {
                side: round(float(cohort.chance_abnormal[rows].mean()), 3)
                for side, rows in (("negative", ~cohort.abnormal), ("positive", cohort.abnormal))
                if rows.any()
            }
        facts["mean_chances"] = chances
    return replace(bundle, spec=replace(spec, provenance={**spec.provenance, "cross_fit": facts}))


def _training_facts(checkpoint: Checkpoint) -> dict[str, str]:
    """Describe how the weights were made, as rows of the model card."""
    recipe = checkpoint.recipe
    teachers = (f"{t.members} of {t.encoder.source or t.encoder.kind}" for t in recipe.teachers)
    facts = {
        "Started from": Path(recipe.start).name or "nothing",
        "Teachers": ", ".join(teachers) or "none",
    }
    if lacked := [n for n in recipe.other_sound if n not in checkpoint.other_sound]:
        facts["Sound that training asked for and lacked"] = ", ".join(lacked)
    return facts


def _int8_files(
    weights: Weights, training: Sequence[Recording], on_chest: bool, rooms: Change
) -> dict[str, bytes]:
    usual = sample_windows(training, weights.framing, _RANGE_WINDOWS)
    rate = weights.framing.sample_rate
    # Without these the ranges would clip the sound of other stethoscopes, or of other rooms.
    if on_chest:
        rng, hertz = np.random.default_rng(0), frequencies(usual[0], rate)
        others = [
            filtered(window, equaliser(hertz, _OTHER_DEVICE_DB, rng)) for window in usual[::2]
        ]
        return int8_files(weights, usual + others)
    # A room's rare bangs would leave too few steps for all the rest.
    distant = [rooms(window, rate)[0] for window in usual[::4]]
    return int8_files(weights, usual + distant, _UNCLIPPED_SHARE)


def _familiarity(
    backend: Backend, spec: Spec, recipe: Recipe, training: Sequence[Recording], rooms: Change
) -> Familiarity:
    # Quiet copies teach the familiarity that a higher noise floor is not a strange sound.
    trained_on = _read(training, backend, spec.framing)
    trained_on += _read(training[::3], backend, spec.framing, quieter if spec.on_chest else rooms)
    if spec.task.counted and not spec.on_chest:
        trained_on += _nothing_to_hear(backend, spec, training[0])
    return fit_gates.familiarity_from(trained_on, spec, recipe)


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
    """Zero the silent strides.

    The spectrum of a constant is all rounding error, on which no two runtimes agree.
    """
    strides = window.reshape(-1, framing.stride_samples)
    return (strides * (strides.std(axis=1, keepdims=True) >= SILENT_RMS)).ravel()


def _rooms() -> Change:
    rng = np.random.default_rng(0)
    return lambda samples, rate: (in_a_room(samples, rate, rng), rate)


def _nothing_to_hear(backend: Backend, spec: Spec, like: Recording) -> Labelled:
    """Make synthetic empty rooms and household sound, which must be familiar to a model that
    counts.
    """
    rng, rate = np.random.default_rng(0), spec.framing.sample_rate
    count, blank = spec.framing.samples_in(3), replace(like, labels=frozenset(), events=())
    sounds = (
        in_a_room(household_sound(count, rate, rng), rate, rng)
        if index % 2
        else noise_floor(count, rate, rng) / np.float32(100)
        for index in range(_EMPTY_ROOMS)
    )
    return [
        (blank, read_windows(backend, spec.framing, recorded_at(sound, rate, own_rate), rate))
        for sound in sounds
        for own_rate in (rate, _CALL_RATE)
    ]


def _size(recordings: Sequence[Recording]) -> dict[str, int]:
    return {"recordings": len(recordings), "patients": len({r.patient for r in recordings})}


def sample_windows(recordings: Sequence[Recording], framing: Framing, count: int) -> list[Samples]:
    """Pick a window with sound from each of up to `count` recordings, or several where they are
    few.
    """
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
