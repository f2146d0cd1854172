"""The roster of a model that is trained on a data set."""

from edgeuq.bundle.roster import Group, Role, Roster
from edgeuq.data.dataset import Dataset
from edgeuq.data.overlap import group_of
from edgeuq_training.config.recipe import Recipe

# A public set's patient "12" is nobody in a user's table, so such a patient is known by sound.
_LEAST_PUBLIC_ID_LENGTH = 7


def roster_after_training(recipe: Recipe, dataset: Dataset, start: Roster | None) -> Roster:
    """List whom training has met.

    `start` is the roster of the model whose weights training begins with, if there is one.
    """
    # The matrix head is stopped on the validation patients.
    fitted = ("train", "validation") if recipe.network.head == "matrix" else ("train",)
    earlier = start.inherited() if start else Roster(complete=True)
    roster = earlier.adding(_group("trained", recipe, dataset, fitted))
    return roster_after_calibration(roster, recipe, dataset)


def roster_after_calibration(roster: Roster, recipe: Recipe, dataset: Dataset) -> Roster:
    """Add the data set's calibration patients to `roster`."""
    return roster.adding(_group("calibrated", recipe, dataset, ("calibration",)))


def _group(role: Role, recipe: Recipe, dataset: Dataset, splits: tuple[str, ...]) -> Group:
    recordings = [recording for recording in dataset.recordings if recording.split in splits]
    public = recipe.data.dataset != "table"
    least = _LEAST_PUBLIC_ID_LENGTH if public else 0
    ids = (r.patient for r in recordings if len(r.patient) >= least)
    return group_of(role, (recording.path for recording in recordings), ids, public)
