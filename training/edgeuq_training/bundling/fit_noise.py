"""The limit on a room's noise, from how a model's recall falls as noise is turned up."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from edgeuq.bundle.store import Bundle
from edgeuq.data.dataset import Dataset, Recording
from edgeuq.screening.screener import Screener
from edgeuq_training.augment.dsp import faded
from edgeuq_training.augment.rooms import at_level_db
from edgeuq_training.augment.surroundings import Surroundings
from edgeuq_training.evaluation.room.noise_recall import hear
from edgeuq_training.evaluation.room.tracks import one_after_another, passages
from edgeuq_training.progress import progress

# Time is judged while the model finds this share of what it finds in a quiet room.
KEPT_RECALL = 0.85
_QUIET_DB = 45
_MARGINS_DB = (30, 24, 20, 16, 12, 8, 4, 0)
_LEAST_FOUND = 20  # Fewer events than this cannot show a tenth being lost.
_MOST_RECORDINGS = 150
_NOISE_S = 20


def with_noise_limit(bundle: Bundle, dataset: Dataset, surroundings: Surroundings) -> Bundle:
    """Fit the limit on held-out people, played in training's rooms beside training's noises.

    A model that finds too few of their events, or whose labels have no times, gets no limit.
    """
    spec, rng = bundle.spec, np.random.default_rng(0)
    framing, rate = spec.framing, spec.framing.sample_rate
    held_out = _timed(dataset.labelled("calibration") + dataset.labelled("validation"))
    if not (sounds := passages(held_out, rate)):
        return bundle
    track = one_after_another(sounds, [surroundings.response(rng) for _ in sounds], -20, framing)
    count, screener = len(track.samples), Screener(bundle, "onnx")
    parts = (
        surroundings.steady_noise(_NOISE_S * rate, rng) for _ in range(0, count, _NOISE_S * rate)
    )
    noise = np.concatenate([faded(at_level_db(part, -20, 50, framing), rate) for part in parts])

    def recall(margin_db: float) -> float:
        return hear(screener, track, noise[:count] * np.float32(10 ** (-margin_db / 20))).recall

    if (quiet := recall(_QUIET_DB)) * len(track.events) < _LEAST_FOUND:
        return bundle
    kept = [recall(margin_db) / quiet for margin_db in progress(_MARGINS_DB, "in noise")]
    falling = np.minimum.accumulate([1, *kept])
    margin_db = float(np.interp(-KEPT_RECALL, -falling, [_QUIET_DB, *_MARGINS_DB]))
    curve = {f"{db} dB": round(share, 3) for db, share in zip(_MARGINS_DB, kept, strict=True)}
    spec = replace(
        spec,
        noise_margin_db=round(margin_db, 1),
        provenance=spec.provenance | {"recall_kept_in_noise": curve},
    )
    return replace(bundle, spec=spec)


def _timed(recordings: Sequence[Recording]) -> list[Recording]:
    timed = [r for r in recordings if r.timed and r.labels]
    return timed[:: max(1, -(-len(timed) // _MOST_RECORDINGS))]
