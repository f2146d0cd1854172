"""What a user can ask of an evaluation."""

from dataclasses import dataclass

from edgeuq.bundle.store import Bundle

PREVALENCES = (0.05, 0.2)


@dataclass(frozen=True)
class Questions:
    prevalences: tuple[float, ...] = PREVALENCES  # for the predictive values
    by: tuple[str, ...] = ()  # columns for subgroups, beside the usual ones
    against: Bundle | None = None  # another model, to score on the same patients
    by_id: bool = True  # whether an id that a model has met is the same person here
    of_table: bool = False  # the data is a user's table, whatever the model was trained on
    name_files: bool = False  # A report that goes into a bundle must name no file.
