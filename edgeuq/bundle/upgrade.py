"""The one upgrade of a bundle from format versions 1 and 2."""

from typing import Any

import numpy as np

_RECORDING_S = 10.0  # Old cohorts lack their lengths, and most recordings were about this long.
_FOLLOWING_START = 0.6  # Old models' limits were fitted with it.


def upgraded_manifest(old: dict[str, Any]) -> dict[str, Any]:
    """Rewrite a manifest's numbers, so that an answer may become a refusal but never another.

    The mean odds of segments are one setting of today's pooling, so findings stay as they were.
    """
    new = dict(old)
    limits, validated, noise = new.pop("thresholds"), new.pop("validated"), new.pop("noise", None)
    del new["protected_findings"]
    scores, count = old["calibration"]["segments"], len(limits["findings"])
    on_chest = old.get("sensor_kind", "stethoscope") == "stethoscope"
    # If each finding is under this, the negative class has reached its old threshold.
    absent = 1 - limits["negative"] ** (1 / count)
    source = {
        "name": old["sensor"],
        "validated": validated,
        "offsets": [0.0] * count,
        "absent": [absent] * count,
        "present": limits["findings"],
        "sign": [min(0.5, limit) for limit in limits["window_signs"]],
        "episode": limits["findings"],
        "examination": limits.get("examination", 1.0),
    }
    pooling = {
        "smoothing": [old["segment_windows"]] * count,
        "sharpness": scores["slopes"],
        "length": [1.0] * count,
    }
    return new | {
        "calibration": {
            "scores": scores,
            "frames": old["calibration"]["frames"],
            "pooling": pooling,
        },
        "thresholds": {
            "poor": limits["poor"] if on_chest else 1.0,  # No old microphone's model learned it.
            "not_chest": limits["not_chest"],
            "unfamiliarity": limits["unfamiliarity"],
        },
        "sources": [source],
        "spectrum_bands": old["provenance"]["recipe"]["audio"]["mel_bands"],
        "noise_margin_db": noise and noise["margin_db"],
        "following_start": _FOLLOWING_START,
    }


def upgraded_cohort(old: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Fill in what a cohort lacks. An old sign named no finding, so it stands for all of them."""
    new, findings = dict(old), old["findings"]
    return {
        "peaks": np.where(new.pop("signs")[:, None], 1.0, np.zeros_like(findings)),
        "alarms": findings,
        "sources": np.zeros(len(findings), np.int64),
        "judged_s": np.full(len(findings), _RECORDING_S),
        "examinations": np.zeros((0, 1), np.int64),
    } | new
