"""What only training can fit, on the int8 graph's outputs: familiarity, gates and frame scaling."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np

from edgeuq.bundle.familiarity import Familiarity, fit_familiarity
from edgeuq.bundle.spec import Calibration, Pooling, Scaling, Spec, Thresholds
from edgeuq.bundle.task import Task
from edgeuq.calibration.labelled import Labelled
from edgeuq.calibration.platt import fit_scaling
from edgeuq.errors import DataError
from edgeuq.inference.backend import NO_BREATHING, NOT_CHEST, POOR, GraphOutputs
from edgeuq.numerics import sigmoid
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.datasets.frame_labels import UNKNOWN, Marks, frame_targets, window_class

_ENOUGH = 100  # recordings; fewer show too little of what is usual, so the gate is set wider
_MOST_WINDOWS = 2000  # for the frames' scaling, whose two numbers more would not change
_MOST_COPIES = 20  # of a window, or a class with next to none would stand for its few
_LOWEST_POOR = 0.1  # where all the data is good, even the worst of it is not poor
# Chests seldom score anything on these outputs, so a small share of them is far from any fault.
_RARE_SHARES = {NOT_CHEST: 0.02, NO_BREATHING: 0.06}
_RARE_RANGE = (0.02, 0.5)


def unfitted(task: Task) -> Calibration:
    count = len(task.findings)
    ones, identity = (1.0,) * count, Scaling((1.0,) * count, (0.0,) * count)
    return Calibration(identity, identity, Pooling((1,) * count, ones, ones))


def familiarity_from(data: Labelled, spec: Spec, recipe: Recipe) -> Familiarity:
    classes = (
        (o, window_class(marks, spec.task, spec.framing)) for o, marks in _marked(data, spec)
    )
    known = [(outputs, label) for outputs, label in classes if label != UNKNOWN]
    if not spec.task.counted:
        # Findings vary far more than clear sound does. Left rare, the loudest would be unfamiliar.
        sizes = Counter(label for _, label in known)
        copies = {label: min(_MOST_COPIES, max(sizes.values()) // n) for label, n in sizes.items()}
        known = [row for row in known for _ in range(copies[row[1]])]
    return fit_familiarity(
        np.stack([outputs.features for outputs, _ in known]),
        np.stack([outputs.distances for outputs, _ in known]),
        np.array([label for _, label in known]),
        recipe.decision.familiarity_rank,
        recipe.network.distance_rank,
    )


def fit_window_settings(
    spec: Spec, familiarity: Familiarity, data: Labelled, left_out: Labelled, recipe: Recipe
) -> Spec:
    """Fit the gates, each of which turns away a stated share of the windows of good recordings.

    That share is of the normal or of the abnormal, of whichever data set needs the highest limit,
    so that a gate does not refuse the sick, or one stethoscope, more than stated.
    Sources that were `left_out` widen the gate on unfamiliarity, since they get strict limits.
    """
    settings, faults, strange = recipe.decision, defaultdict(list), defaultdict(list)
    for trained_on, rows in ((True, data), (False, left_out)):
        for recording, readings in rows:
            group = (trained_on, bool(recording.labels), recording.source)
            known = readings.familiarity or familiarity
            for outputs in readings.sound(spec):
                strange[group].append(known.unfamiliarity(outputs.features, outputs.distances))
                if trained_on:
                    faults[group].append(sigmoid(outputs.quality))
    if len({abnormal for _, abnormal, _ in faults}) < 2:
        raise DataError("the calibration recordings are silent, clipped or too short")

    def limit(output: int, share: float) -> float:
        return _limit(([row[output] for row in rows] for rows in faults.values()), share)

    widening = max(1, _ENOUGH / len(data)) ** 0.2
    taught = spec.on_chest or recipe.training.quality_weight * recipe.augment.spoiled_share
    thresholds = Thresholds(
        poor=max(_LOWEST_POOR if spec.on_chest else 0.5, limit(POOR, settings.poor_share))
        if taught
        else 1.0,
        unfamiliarity=_limit(strange.values(), settings.unfamiliar_share) * widening,
    )
    if spec.on_chest and len(data) >= _ENOUGH:
        rare = (float(np.clip(limit(*pair), *_RARE_RANGE)) for pair in _RARE_SHARES.items())
        thresholds = replace(thresholds, not_chest=next(rare), no_breathing=next(rare))
    calibration = replace(spec.calibration, frames=_frame_scaling(list(_marked(data, spec))))
    return replace(spec, thresholds=thresholds, calibration=calibration)


def _limit(groups: Iterable[Sequence[float]], share: float) -> float:
    return max(float(np.quantile(scores, 1 - share)) for scores in groups)


def _marked(data: Labelled, spec: Spec) -> Iterator[tuple[GraphOutputs, Marks]]:
    """Give each sound window's outputs, with what its frames should say."""
    framing = spec.framing
    offsets_s = np.array([framing.frame_centre_s(i) for i in range(framing.window_frames)])
    for recording, readings in data:
        for window in readings.windows:
            if window.outputs and not window.level_fault(spec):
                times_s = offsets_s + window.first_frame * framing.stride_s
                yield window.outputs, frame_targets(recording, spec.task, times_s).findings


def _frame_scaling(marked: Sequence[tuple[GraphOutputs, Marks]]) -> Scaling:
    marked = marked[:: -(-len(marked) // _MOST_WINDOWS)]
    logits = np.concatenate([outputs.frames for outputs, _ in marked])
    marks = np.concatenate([marks for _, marks in marked])
    fits = []
    for scores, truth in zip(logits.T, marks.T, strict=True):
        known = (truth == 0) | (truth == 1)
        timed = (truth == 1).any()  # else there is nothing to calibrate on
        fits.append(fit_scaling(scores[known], truth[known] == 1) if timed else (1.0, 0.0))
    return Scaling(*zip(*fits, strict=True))
