"""Everything in a bundle that is fitted after training, on the outputs of its own graph."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from tqdm import tqdm

from edgeuq.audio import open_audio
from edgeuq.backend import Floats, GraphOutputs, OnnxBackend
from edgeuq.calibration import Flags, fit_scaling, fit_threshold
from edgeuq.errors import DataError
from edgeuq.evidence import Reading, read_window, weigh
from edgeuq.familiarity import Familiarity, fit_familiarity
from edgeuq.framing import Framing
from edgeuq.manifest import Recording
from edgeuq.pooling import Tally, segment_score
from edgeuq.spec import Calibration, Scaling, Spec, Thresholds
from edgeuq.task import Task
from edgeuq.windows import Window, Windower
from edgeuq_training.recipe import DecisionSettings, Recipe
from edgeuq_training.targets import UNKNOWN, Marks, frame_targets, window_class

Readings = Sequence[tuple[Recording, Sequence[Reading]]]


def windows_of(recording: Recording, framing: Framing) -> list[Window]:
    with open_audio(recording.path) as (rate, blocks):
        return list(Windower(framing, rate).windows(blocks))


def read_all(recordings: Sequence[Recording], graph: bytes, framing: Framing) -> Readings:
    backend = OnnxBackend(graph)
    return [
        (recording, [read_window(window, backend) for window in windows_of(recording, framing)])
        for recording in tqdm(recordings, desc="running the int8 graph", leave=False, disable=None)
    ]


def _marked(data: Readings, task: Task, framing: Framing) -> Iterator[tuple[GraphOutputs, Marks]]:
    """Each sound window's outputs, with what its frames should say."""
    for recording, readings in data:
        for reading in readings:
            if reading.outputs is not None and reading.fault is None:
                frames = range(reading.first_frame, reading.first_frame + framing.window_frames)
                times_s = np.array([framing.frame_centre_s(frame) for frame in frames])
                yield reading.outputs, frame_targets(recording, task, times_s).findings


def familiarity_from(data: Readings, task: Task, framing: Framing, recipe: Recipe) -> Familiarity:
    labelled = [
        (o, window_class(marks, task, framing)) for o, marks in _marked(data, task, framing)
    ]
    labelled = [(outputs, label) for outputs, label in labelled if label != UNKNOWN]
    return fit_familiarity(
        np.stack([outputs.features for outputs, _ in labelled]),
        np.stack([outputs.distances for outputs, _ in labelled]),
        np.array([label for _, label in labelled]),
        recipe.decision.familiarity_rank,
        recipe.network.distance_rank,
    )


def unfamiliarity_limit(
    windows: Sequence[GraphOutputs], familiarity: Familiarity, share: float
) -> float:
    scores = [familiarity.unfamiliarity(o.features, o.distances) for o in windows]
    return float(np.quantile(scores, 1 - share))


def unfitted(task: Task) -> tuple[Calibration, Thresholds]:
    """What a spec holds before `calibrate`: no scaling, and thresholds that accept nothing."""
    count = len(task.findings)
    identity = Scaling((1.0,) * count, (0.0,) * count)
    return Calibration(identity, identity), Thresholds(1.0, (1.0,) * count, 1.0, 0.5, 1.0)


def calibrate(
    spec: Spec, familiarity: Familiarity, data: Readings, settings: DecisionSettings
) -> Spec:
    """Each step sees the windows as the runtime would after the steps before it."""
    marked = list(_marked(data, spec.task, spec.framing))
    if not marked:
        raise DataError("every calibration recording is silent, clipped or too short")
    limit = unfamiliarity_limit([o for o, _ in marked], familiarity, settings.unfamiliar_share)
    spec = replace(spec, thresholds=replace(spec.thresholds, unfamiliarity=limit))
    scalings = Calibration(_segment_scaling(spec, familiarity, data), _frame_scaling(marked))
    spec = replace(spec, calibration=scalings)
    return replace(spec, thresholds=_thresholds(spec, familiarity, data, settings))


def _truth(recording: Recording, task: Task) -> Flags:
    return np.array([finding in recording.labels for finding in task.findings])


def _frame_scaling(marked: Sequence[tuple[GraphOutputs, Marks]]) -> Scaling:
    logits = np.concatenate([outputs.frames for outputs, _ in marked])
    marks = np.concatenate([marks for _, marks in marked])
    fits = [
        fit_scaling(list(scores[truth != UNKNOWN, None]), truth[truth != UNKNOWN] == 1)
        for scores, truth in zip(logits.T, marks.T, strict=True)
    ]
    return Scaling(*zip(*fits, strict=True))


def _segment_scaling(spec: Spec, familiarity: Familiarity, data: Readings) -> Scaling:
    scores: list[Floats] = []
    truths = []
    size = spec.segment_windows
    for recording, readings in data:
        evidence = [weigh(reading, spec, familiarity) for reading in readings]
        judged = [e.heard.scores for e in evidence if e.heard and not e.fault]
        if judged:
            starts = range(max(1, len(judged) - size + 1))
            scores.append(np.stack([segment_score(judged[i : i + size]) for i in starts]))
            truths.append(_truth(recording, spec.task))
    fits = [
        fit_scaling([segments[:, column] for segments in scores], truth)
        for column, truth in enumerate(np.array(truths).T)
    ]
    return Scaling(*zip(*fits, strict=True))


def _thresholds(
    spec: Spec, familiarity: Familiarity, data: Readings, settings: DecisionSettings
) -> Thresholds:
    pools = [(r, Tally(spec, (weigh(x, spec, familiarity) for x in xs)).judged) for r, xs in data]
    pools = [(recording, pool) for recording, pool in pools if pool.windows]
    truth = np.array([_truth(recording, spec.task) for recording, _ in pools])
    findings = np.array([pool.findings() for _, pool in pools])
    return replace(
        spec.thresholds,
        negative=fit_threshold(
            (1 - findings).prod(axis=1), truth.sum(axis=1) == 0, settings.negative_error
        ),
        findings=tuple(
            fit_threshold(chances, present, settings.finding_error)
            for chances, present in zip(findings.T, truth.T, strict=True)
        ),
        confident_event=settings.confident_event,
        breathing=settings.breathing,
    )
