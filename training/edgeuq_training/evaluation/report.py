"""A whole evaluation, as JSON values."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from edgeuq.bundle import Bundle
from edgeuq.cohort import cohort_of
from edgeuq.errors import DataError
from edgeuq.manifest import Manifest
from edgeuq.screener import Screener
from edgeuq_training.datasets.foreign import foreign_clips
from edgeuq_training.evaluation import accuracy, robustness
from edgeuq_training.evaluation.other_device import other_device_figures
from edgeuq_training.progress import progress

FORMAT_VERSION = 1


def evaluate(
    bundle: Bundle, manifest: Manifest, split: str, data_root: Path, float_graph: bytes | None
) -> dict[str, Any]:
    """Reserved sound and ICBHI's test patients are used with the test split alone."""
    screener, spec = Screener(bundle), bundle.spec
    listed = manifest.labelled(split)
    heard = [(r, screener.listen(r.path, None)[0]) for r in progress(listed, "screening")]
    scored = [(recording, take) for recording, take in heard if take.measures]
    if not scored:
        raise DataError(f"the {split} split has no recording that can be scored")
    recordings, takes = zip(*scored, strict=True)
    results = [screener.decide(take) for take in takes]
    cohort = cohort_of(recordings, takes, spec, independent=False)

    figures = accuracy.probability_figures(cohort) | accuracy.decision_figures(cohort, spec)
    if float_graph is not None:
        twin = Screener(replace(bundle, graph=float_graph))
        exact = [twin.listen(r.path, None)[0] for r in progress(recordings, "in float")]
        in_float = cohort_of(recordings, exact, spec, independent=False)
        figures["auroc_lost_to_int8"] = accuracy.auroc_lost(in_float, cohort)
    foreign = robustness.read_clips(screener, foreign_clips(data_root, reserved=split == "test"))
    unseen = {"validation", "calibration", split}
    return {
        "format_version": FORMAT_VERSION,
        "model": {"name": spec.name, "hash": bundle.hash, "graph_bytes": len(bundle.graph)},
        "split": split,
        "recordings": len(recordings),
        "abnormal": int(cohort.abnormal.sum()),
        "patients": len(set(cohort.patients)),
        "not_scored": len(listed) - len(recordings),
        "figures": figures,
        "finding_auroc": accuracy.finding_aurocs(cohort, spec),
        "outcomes": accuracy.outcomes(recordings, results, spec),
        "prediction_sets": accuracy.set_figures(recordings, results, spec),
        "retakes": accuracy.retake_figures(cohort, spec),
        "quality": robustness.quality_figures(
            screener, [r for r in manifest.recordings if r.split in unseen]
        ),
        "same_answer": robustness.same_answer(screener, recordings, results),
        "foreign": robustness.foreign_figures(screener, foreign, recordings, results),
        "other_device": other_device_figures(screener, data_root / "icbhi", split, foreign),
    }
