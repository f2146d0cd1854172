"""Float checkpoints: tensors and plain values only, so that loading one runs no code."""

import hashlib
import pickle
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import torch

from edgeuq.bundle.roster import Roster
from edgeuq.bundle.task import Task
from edgeuq.errors import DataError
from edgeuq.schema import parse
from edgeuq_training.config.recipe import Recipe
from edgeuq_training.config.upgrade import report_dropped, upgraded, without_unused
from edgeuq_training.nn.network import Network
from edgeuq_training.storage import save_whole

FORMAT_VERSION = 3
_SHIPPED = Path(__file__).parents[1] / "checkpoints"


@dataclass
class Checkpoint:
    recipe: Recipe
    task: Task
    data_sha256: str
    other_sound: tuple[str, ...]  # the sets of real non-chest sound that training had
    network: Network
    epochs_done: int = 0
    cpu_s: float = 0.0  # that the steps took, without the teachers'
    resume: dict[str, Any] | None = None  # the optimiser's state and the like, until the end
    folds: list[Network] = field(default_factory=list)  # of cross-fitting, ready for export
    roster: Roster = field(default_factory=Roster)  # whom it has met

    @property
    def finished(self) -> bool:
        return self.epochs_done == self.recipe.training.all_epochs

    def weights_sha256(self) -> str:
        tensors = self.network.state_dict().values()
        return hashlib.sha256(b"".join(t.cpu().numpy().tobytes() for t in tensors)).hexdigest()


def save_checkpoint(checkpoint: Checkpoint, path: Path) -> None:
    content = {
        "format_version": FORMAT_VERSION,
        "recipe": asdict(checkpoint.recipe),
        "task": asdict(checkpoint.task),
        "data_sha256": checkpoint.data_sha256,
        "other_sound": checkpoint.other_sound,
        "network": {name: value.cpu() for name, value in checkpoint.network.state_dict().items()},
        "epochs_done": checkpoint.epochs_done,
        "cpu_s": checkpoint.cpu_s,
        "resume": checkpoint.resume,
        "roster": asdict(checkpoint.roster),
        "folds": [
            {name: value.half() for name, value in fold.state_dict().items()}
            for fold in checkpoint.folds
        ],
    }
    save_whole(content, path)


def locate_checkpoint(name_or_path: str) -> Path:
    """Find a checkpoint by a shipped model's name, its own path, or that of its bundle."""
    shipped, given = {path.stem: path for path in _SHIPPED.glob("*.pt")}, Path(name_or_path)
    if name_or_path in shipped:
        return shipped[name_or_path]
    if found := next(filter(Path.is_file, (Path(f"{given}.pt"), given)), None):
        return found
    raise DataError(
        f"no checkpoint {name_or_path!r}: give one of {', '.join(sorted(shipped))}, "
        "or a float checkpoint (.pt)"
    )


def _upgraded(content: dict[str, Any], path: Path) -> dict[str, Any]:
    """Upgrade a checkpoint of release 1 or 2. Its weights, and so its outputs, stay as they are."""
    recipe, dropped = upgraded(content["recipe"])
    recipe["network"]["pooled_classes"] = True
    if not content["resume"]:  # Finished weights came from their start, even if that is gone.
        recipe["start"] = content["recipe"].get("start", "")
        dropped = [key for key in dropped if key != "start"]
    # An unfinished run goes on from its weights, with a new optimiser for today's losses.
    report_dropped(f"checkpoint {path}", dropped + ["resume"] * bool(content["resume"]))
    return {"folds": [], "roster": {}} | content | {"recipe": recipe, "resume": None}


def load_checkpoint(path: Path) -> Checkpoint:
    try:
        content = torch.load(path, map_location="cpu", weights_only=True)
        if content["format_version"] not in range(1, FORMAT_VERSION + 1):
            raise DataError(
                f"checkpoint {path} has format version {content['format_version']} and this "
                f"edgeuq reads 1 to {FORMAT_VERSION}: upgrade edgeuq"
            )
        if content["format_version"] < FORMAT_VERSION:
            content = _upgraded(content, path)
        recipe = parse(Recipe, without_unused(content["recipe"])[0])
        task = parse(Task, content["task"])
        network = Network(recipe, task)
        network.load_state_dict(content["network"])
        folds = []
        for weights in content["folds"]:
            folds.append(network.for_export(power_steps=0))
            folds[-1].load_state_dict(weights)
        return Checkpoint(
            recipe,
            task,
            content["data_sha256"],
            content["other_sound"],
            network,
            content["epochs_done"],
            content["cpu_s"],
            content["resume"],
            folds,
            parse(Roster, content["roster"]),
        )
    except DataError:
        raise
    except (
        pickle.UnpicklingError,
        EOFError,
        LookupError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        cause = str(error).partition("\n")[0][:120]
        raise DataError(f"{path} is damaged or is not an edgeuq checkpoint ({cause})") from None
