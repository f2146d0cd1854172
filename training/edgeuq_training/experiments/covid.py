"""COVID or not from a cough, scored within each source so that the channel cannot give it away."""

from pathlib import Path
from typing import Any

import numpy as np

from edgeuq.calibration.certify import auroc
from edgeuq.data.dataset import Recording
from edgeuq_training.config.sections import Teacher
from edgeuq_training.evaluation import metrics
from edgeuq_training.experiments.confidence import Method
from edgeuq_training.experiments.lab import Lab
from edgeuq_training.experiments.methods import rivals
from edgeuq_training.experiments.scoring import Figure, Figures, estimates, recording_chances

RECIPE = Path(__file__).parent / "covid.toml"
TABLE = Path("covid19-cough/labels.csv")  # under the data folder


def covid(lab: Lab) -> dict[str, Any]:
    recipe, recordings = lab.recipe, lab.recordings("report")
    member = Teacher("member", width=recipe.network.width, training=recipe.training)
    seeds = [rivals(lab, member, seed) for seed in range(lab.plan.seeds)]
    sources = np.array([_source(recording) for recording in recordings])
    truth = np.array([bool(recording.labels) for recording in recordings])
    patients = np.array([recording.patient for recording in recordings])

    def figures(method: Method, rows: np.ndarray) -> Figures:
        chances = recording_chances(lab, method("calibration"), method("report"))[rows]
        positive = truth[rows]
        return {
            "auroc": Figure(lambda i: auroc(positive[i], chances[i]), patients[rows]),
            "brier": Figure(lambda i: metrics.brier(positive[i], chances[i]), patients[rows]),
        }

    groups = {source: sources == source for source in sorted(set(sources.tolist()))}
    groups["both"] = np.ones(len(sources), bool)
    return {
        "rows": {
            group: {
                name: estimates([figures(seed[name], rows) for seed in seeds if name in seed])
                for name in seeds[0]
            }
            for group, rows in groups.items()
        },
        "groups": {
            group: {"recordings": int(rows.sum()), "positive": int(truth[rows].sum())}
            for group, rows in groups.items()
        },
    }


def _source(recording: Recording) -> str:
    return dict(recording.columns)["source"]
