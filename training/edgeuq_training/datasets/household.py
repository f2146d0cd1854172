"""Real snores, laughs, sneezes, doors and the like, from ESC-50. They are only ever measured on.

Their licence is not for commercial use, so no weight or threshold is fitted on them.
"""

import csv
from collections import defaultdict
from pathlib import Path

from edgeuq.errors import DataError
from edgeuq_training.datasets.out_of_domain import Clip, foreign_clips


def household_clips(root: Path) -> dict[str, list[Clip]]:
    """List the clips under `root`/household, by class.

    ESC-10 is a part of ESC-50, so the clips whose source it gives to training are left out.

    Raises:
        DataError: The set is not there.
    """
    table = root / "household" / "clips.csv"
    if not table.is_file():
        raise DataError(f"no household sounds at {table.parent}: see docs/datasets.md")
    met = {clip.source for clip in foreign_clips(root, reserved=False).get("esc10", [])}
    classes = defaultdict(list)
    with table.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file):
            if row["src_file"] not in met and row["category"] != "coughing":
                path = table.parent / "audio" / row["filename"]
                classes[row["category"]].append(Clip(row["src_file"], (path,)))
    return dict(sorted(classes.items()))
