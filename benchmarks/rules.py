"""What each of the lung model's rules is worth, on patients that are out of fold.

    python benchmarks/rules.py    # writes benchmarks/results/rules.json

Each rule is taken away in turn, with all thresholds left as they are. No test patient is read.
"""

import json
from collections import defaultdict
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import numpy as np

from edgeuq.audio.read import read_mono
from edgeuq.data.download import data_root
from edgeuq.inference.backend import CAUSES, QUALITY
from edgeuq.screening.decision import decide
from edgeuq.screening.screener import load_screener
from edgeuq_training.augment import artefacts
from edgeuq_training.augment.dsp import filtered, frequencies, low_pass
from edgeuq_training.bundling.build import fold_graphs, out_of_fold
from edgeuq_training.datasets.catalogue import read_dataset
from edgeuq_training.datasets.joined import left_out_of
from edgeuq_training.datasets.splits import fold_of_patient
from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint

RESULTS = Path(__file__).parent / "results/rules.json"
FORMAT_VERSION = 2
SPOILED_EACH = 50
MUFFLED_HZ = 400
LONG_RECORDINGS = 60
CHESTS_IN_A_LONG_ONE = 8


def sets_of(checkpoint, dataset, spec):
    """Each set's recordings, after the graph of a fold that has not met them."""
    folds, framing = fold_graphs(checkpoint, dataset, spec), spec.framing
    training = [r for r in dataset.recordings if r.split == "train" and not r.weak]
    heard, sets = out_of_fold(folds, training, checkpoint.recipe, framing), defaultdict(list)
    for r, readings in heard:
        sets["poor" if r.poor_quality else "abnormal" if r.labels else "normal"].append(readings)

    highest = {r.id: np.max([o.scores for o in x.sound(spec)], initial=-9) for r, x in heard}
    rate, rng = framing.sample_rate, np.random.default_rng(0)
    good = [r for r in training if not (r.poor_quality or r.source) and r.duration_s > 9]
    for number, fold in enumerate(folds, start=1):
        own = [r for r in good if fold_of_patient(r.patient, checkpoint.recipe.data) == number]
        normal = [r for r in own if not r.labels]
        for index in rng.permutation(len(normal))[: SPOILED_EACH // len(folds)]:
            for samples in spoiled(normal[index].read_at(rate), rate, rng):
                sets["spoiled"].append(fold.read(framing, samples, rate))
        # The least clear part decides, so a long recording is made of the clearest chests.
        clear = sorted(normal, key=lambda r: highest[r.id])[: len(normal) // 3]
        wheezing = [r for r in own if r.labels == {"wheeze"} and r.events]
        for index in rng.permutation(len(wheezing))[: LONG_RECORDINGS // len(folds)]:
            chests = [clear[i] for i in rng.integers(len(clear), size=CHESTS_IN_A_LONG_ONE)]
            parts = [levelled(r.read_at(rate), rate) for r in chests]
            sets["long_normal"].append(fold.read(framing, np.concatenate(parts), rate))
            parts.insert(len(parts) // 2, one_wheeze(wheezing[index], rate))
            sets["brief_wheeze"].append(fold.read(framing, np.concatenate(parts), rate))
    # No network has heard these, and they are not among the test's reserved sound.
    unknown = left_out_of(checkpoint.recipe, dataset, data_root())
    for index, path in enumerate(sorted((data_root() / "household").rglob("*.wav"))):
        fold = folds[index % len(folds)]
        samples = np.resize(read_mono(path, rate), round(spec.take_s * rate))
        sets["other"].append(fold.read(framing, samples, rate))
        muffled = filtered(samples, low_pass(frequencies(samples, rate), MUFFLED_HZ, 4))
        sets["muffled"].append(fold.read(framing, muffled, rate))
        if index < len(unknown):
            chest = unknown[index].read_at(rate)[: len(samples)]
            sets["mostly_other"].append(fold.read(framing, np.append(chest, [samples] * 3), rate))
    for index, path in enumerate(sorted((data_root() / "hearts").glob("*.wav"))):
        sets["hearts"].append(folds[index % len(folds)].read(framing, read_mono(path, rate), rate))
    return sets


def spoiled(samples, rate, rng):
    for spoil in (artefacts.rubbing, artefacts.dropouts, artefacts.lost_contact):
        kept, added = spoil(samples, rate, rng)
        yield (samples * kept + added).astype(np.float32)
    yield artefacts.held_breath(samples, rate, rng)
    yield np.clip(samples / np.percentile(np.abs(samples), 80), -1, 1).astype(np.float32)


def levelled(samples, rate):
    """Less the half second at each end, which holds the stethoscope's clicks."""
    return samples[rate // 2 : -rate // 2] * np.float32(0.003 / np.median(np.abs(samples)))


def one_wheeze(recording, rate):
    event = max(recording.events, key=lambda e: (e.label == "wheeze", e.end_s - e.start_s))
    start = max(0, round((event.start_s - 1) * rate))
    return levelled(recording.read_at(rate), rate)[start : start + 3 * rate]


def without_causes(window):
    if not window.outputs:
        return window
    quality = np.where([name in CAUSES for name in QUALITY], -50.0, window.outputs.quality)
    return replace(window, outputs=window.outputs._replace(quality=quality))


def variants(spec):
    """Each as a spec, a change to every window, and a patch of the runtime's constants."""

    def limits(**changes):
        return {"spec": replace(spec, thresholds=replace(spec.thresholds, **changes))}

    def sources(**changes):
        return {"spec": replace(spec, sources=tuple(replace(s, **changes) for s in spec.sources))}

    return {
        "All the rules": {},
        "No gate on clipping": {"window": lambda window: replace(window, clipped_share=0.0)},
        "No gate on a named cause": {"window": without_causes},
        "No gate on poor quality": limits(poor=1.0),
        "No gate on no breathing": limits(no_breathing=1.0),
        "No gate on being no chest": limits(not_chest=1.0),
        "No gate on unfamiliarity": limits(unfamiliarity=1e9),
        "No least share judged": {"patch": patch("edgeuq.screening.pooling.LEAST_JUDGED_SHARE", 0)},
        "No least quality": sources(least_quality=0.0),
        "No sign from a window": sources(sign=(1.0,) * len(spec.task.findings)),
    }


def measure(screener, sets):
    """Count the answers that each set gets under each variant."""
    rows, negative = {}, screener.spec.task.negative
    for name, variant in variants(screener.spec).items():
        spec, change = variant.get("spec", screener.spec), variant.get("window", lambda w: w)
        bundle, rows[name] = replace(screener.bundle, spec=spec), {}
        with variant.get("patch", nullcontext()):
            for kind, recordings in sets.items():
                changed = (replace(r, windows=list(map(change, r.windows))) for r in recordings)
                results = [decide([r.take(bundle)], spec, screener.info) for r in changed]
                labels = [result.label for result in results]
                cleared = labels.count(negative)
                found = len(labels) - cleared - labels.count(None)
                in_part = sum(not r.label and "absent" in r.verdicts.values() for r in results)
                counts = {"of": len(labels), "normal": cleared, "finding": found}
                rows[name][kind] = counts | {"in_part": in_part}
    return rows


if __name__ == "__main__":
    lung, trained = load_screener("lung"), load_checkpoint(locate_checkpoint("lung"))
    counts = measure(lung, sets_of(trained, read_dataset(trained.recipe, None), lung.spec))
    results = {"format_version": FORMAT_VERSION, "bundle_hash": lung.info.hash, "rows": counts}
    RESULTS.write_text(json.dumps(results) + "\n")
