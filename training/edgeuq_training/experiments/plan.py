"""The budget of the experiments."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from edgeuq.schema import plain, require
from edgeuq_training.config.recipe import digest, read_toml
from edgeuq_training.config.sections import Teacher
from edgeuq_training.config.upgrade import Upgraded, without_unused

PACKAGED = Path(__file__).parent / "plan.toml"


@dataclass(frozen=True)
class Plan:
    recipe: str
    member: Teacher
    encoders: tuple[Teacher, ...]
    student: str = "lung"
    seeds: int = 3
    ensembles: tuple[int, ...] = (5, 15)
    dropout: float = 0.1
    dropout_passes: int = 10
    fitting_recordings: int = 400

    def __post_init__(self) -> None:
        require(
            min(self.seeds, self.fitting_recordings) > 0,
            "seeds and fitting_recordings must be above 0",
        )
        require(
            bool(self.ensembles) and min(self.dropout_passes, *self.ensembles) > 1,
            "dropout_passes and each of the ensembles must be above 1",
        )
        require(0 < self.dropout < 1, "dropout must lie between 0 and 1")
        require(self.member.encoder.kind == "small", "member must have the small encoder")

    def sha256(self) -> str:
        """Hash the budget. The recipes have hashes of their own, wherever their files lie."""
        return digest(plain(replace(self, recipe="", student="")))


def _upgraded(content: dict[str, Any]) -> Upgraded:
    plan, dropped = without_unused({key: v for key, v in content.items() if key != "rival"})
    return plan, dropped + ["rival"] * ("rival" in content)


def read_plan(path: Path) -> Plan:
    """Read a plan. A recipe's path is taken from the plan's folder."""
    plan = read_toml(Plan, path, "plan", _upgraded)
    recipe, student = (
        str(path.parent / name) if (path.parent / name).is_file() else name
        for name in (plan.recipe, plan.student)
    )
    return replace(plan, recipe=recipe, student=student)
