"""Making a bundle familiar with another stethoscope or room, from unlabelled recordings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from edgeuq.bundle.familiarity import Familiarity, refit_familiarity
from edgeuq.bundle.spec import Assurance, Source
from edgeuq.bundle.store import Bundle
from edgeuq.calibration.labelled import RawRecording, on_common_scale, region_of
from edgeuq.calibration.sources import cautious, elsewhere_of
from edgeuq.errors import DataError
from edgeuq.inference.backend import NOT_CHEST, POOR
from edgeuq.numerics import logit, sigmoid
from edgeuq.screening.summary import TakeSummary

LEAST_FILES = 10
MAX_FILES = 200
_FOLDS = 10
_LEAST_USABLE = 7
_UNFAMILIAR_SHARE = 0.03
_POOR_SHARE = 0.15
_HIGHEST_POOR = 0.95
_NOT_CHEST = 0.5  # wider than a bundle's own limit, which is fitted to the stethoscopes it knows
_NOT_A_CHEST = "does not sound like breathing heard through a stethoscope"


@dataclass(frozen=True)
class Adaptation:
    bundle: Bundle
    left_out: Mapping[str, str]  # a file's name to the reason
    before: Sequence[TakeSummary]
    after: Sequence[TakeSummary]  # each under a fit that had not seen it


def adapt(
    bundle: Bundle, files: Mapping[str, RawRecording], sensor: str, healthy: bool = False
) -> Adaptation:
    """Move the gates to these recordings and, if their people are `healthy`, the scores too."""
    if len(files) < LEAST_FILES:
        raise DataError(
            f"adapt needs at least {LEAST_FILES} different recordings, and has {len(files)}"
        )
    left_out = {name: why for name, file in files.items() if (why := _objection(file, bundle))}
    kept = [file for name, file in files.items() if name not in left_out]
    foreign = sum(why == _NOT_A_CHEST for why in left_out.values())
    reasons = "".join(f"\n  {name} {why}" for name, why in left_out.items())
    if foreign > len(kept):  # files that are silent or too poor speak for neither side
        raise DataError(
            f"{foreign} of the {len(files)} recordings do not sound like breathing on a chest. "
            "adapt is for another stethoscope on a chest, and cannot teach the model another sound."
            + reasons
        )
    if len(kept) < _LEAST_USABLE:
        raise DataError(
            f"adapt needs at least {_LEAST_USABLE} usable recordings, and has {len(kept)}{reasons}"
        )

    # A fit flatters its own recordings, so the limit comes from ones that were held out.
    fits = [
        _refit(bundle, [file for i, file in enumerate(kept) if i % _FOLDS != fold])
        for fold in range(_FOLDS)
    ]
    held_out = [(file, fits[i % _FOLDS]) for i, file in enumerate(kept)]
    unfamiliarity = [
        [fit.unfamiliarity(o.features, o.distances) for o in file.sound(bundle.spec)]
        for file, fit in held_out
    ]
    poor = [[float(sigmoid(o.quality)[POOR]) for o in file.sound(bundle.spec)] for file in kept]
    limits, gate = bundle.spec.thresholds, _quantile(unfamiliarity, 1 - _UNFAMILIAR_SHARE)
    spec = replace(
        bundle.spec,
        sensor=sensor,
        sources=(_unknown(bundle),),
        certified=Assurance(False, "Not certified: a change of device voids any guarantee."),
        thresholds=replace(
            limits,
            unfamiliarity=gate if bundle.spec.on_chest else max(gate, limits.unfamiliarity),
            poor=max(limits.poor, min(_HIGHEST_POOR, _quantile(poor, 1 - _POOR_SHARE))),
            not_chest=_NOT_CHEST,
        ),
    )
    adapted = replace(bundle, spec=spec, familiarity=_refit(bundle, kept), cohort=None)
    if healthy:
        own = _from_healthy(bundle, adapted, kept)
        adapted = replace(adapted, spec=replace(spec, sources=(own, *spec.sources)))
    return Adaptation(
        adapted,
        left_out,
        before=[file.take(bundle) for file in kept],
        after=[file.take(replace(adapted, familiarity=fit)) for file, fit in held_out],
    )


def _unknown(bundle: Bundle) -> Source:
    """Return the limits for a device on which nobody has shown the model to work."""
    spec = bundle.spec
    source = elsewhere_of(spec) or cautious(spec.sources[0], spec.task)
    validated = Assurance(False, "Not validated: it was adapted without labels.")
    return replace(source, validated=validated, region=None, least_quality=0.0, wrong_share=None)


def _from_healthy(bundle: Bundle, adapted: Bundle, files: Sequence[RawRecording]) -> Source:
    """Shift the scores, so that these people score like the clear ones behind the limits."""
    spec, cohort = adapted.spec, bundle.cohort
    if not (cohort and spec.on_chest):
        raise DataError("--healthy is for a stethoscope's model that was calibrated with labels")
    rows = cohort.sources == (cohort.sources.max() if elsewhere_of(bundle.spec) else 0)
    usual = np.median(logit(cohort.findings[rows & cohort.usable & ~cohort.abnormal]), axis=0)
    takes = [file.take(on_common_scale(adapted)) for file in files]
    own = [logit(take.measures.findings) for take in takes if take.measures and not take.fault]
    if len(own) < _LEAST_USABLE:
        raise DataError(
            f"adapt needs at least {_LEAST_USABLE} usable recordings, and has {len(own)}"
        )
    return replace(
        spec.sources[0],
        name=spec.sensor,
        validated=Assurance(False, "Not validated: it was adapted to healthy people alone."),
        offsets=tuple((usual - np.median(own, axis=0)).tolist()),
        region=region_of(files, list(map(str, range(len(files)))), spec),
    )


def _objection(file: RawRecording, bundle: Bundle) -> str | None:
    """Say why a file cannot be adapted to, if it cannot.

    This goes by outputs that adapting leaves alone, so that no bundle can be talked round.
    """
    sound = file.sound(bundle.spec)
    if not sound:
        return "is silent, clipped or too short"
    if not bundle.spec.on_chest:
        return None
    faults = np.median([sigmoid(outputs.quality) for outputs in sound], axis=0)
    if faults[NOT_CHEST] > _NOT_CHEST:
        return _NOT_A_CHEST
    return "has no breathing that can be heard clearly" if faults[POOR] > _HIGHEST_POOR else None


def _refit(bundle: Bundle, files: Sequence[RawRecording]) -> Familiarity:
    if not bundle.spec.on_chest:
        return bundle.familiarity  # centred on an empty room, it would find a cough strange
    features = _evenly(
        [[outputs.features for outputs in file.sound(bundle.spec)] for file in files]
    )
    negative = bundle.spec.task.classes.index(bundle.spec.task.negative)
    return refit_familiarity(bundle.familiarity, features, negative)


def _quantile(values: Sequence[Sequence[float]], share: float) -> float:
    return float(np.quantile(_evenly(values), share))


def _evenly(files: Sequence[Sequence[object]], count: int = 32) -> np.ndarray:
    """Pick as many windows from each file, so that a long one does not outweigh the rest."""
    picks = (np.linspace(0, len(file) - 1, count).round().astype(int) for file in files)
    return np.concatenate([np.array(file)[pick] for file, pick in zip(files, picks, strict=True)])
