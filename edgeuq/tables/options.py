"""What a user may say about a table. What they leave unsaid is assumed, and reported."""

from dataclasses import dataclass
from typing import Literal

from edgeuq.schema import optional


@dataclass(frozen=True)
class TableOptions:
    file_column: str = ""
    label_column: str = ""
    patient_column: str = ""
    start_column: str = ""
    end_column: str = ""
    device_column: str = ""
    split_column: str = ""
    negative: str = ""
    labels_of: Literal["", "recording", "stretch"] = ""
    unlabelled: Literal["", "negative", "unknown"] = ""
    events: Literal["", "counted", "lasting"] = ""
    time_unit: Literal["", "s", "ms"] = ""
    unnamed: str = ""  # the label of an Audacity label that has no text
    audio_dir: str = ""
    sheet: str = ""
    encoding: str = ""
    skip_bad_rows: bool = False
    unrelated_ids: bool = optional(False)  # an id that a model has met is someone else here
