"""A recipe: every setting of a training run, read from TOML."""

import hashlib
import json
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, TypeVar

from edgeuq.bundle.spec import SensorKind, Targets
from edgeuq.errors import DataError
from edgeuq.schema import parse, plain, require
from edgeuq.tables.options import TableOptions
from edgeuq_training.config.sections import (
    JOINED_SETS,
    OTHER_SETS,
    OWN,
    AudioSettings,
    AugmentSettings,
    DataSettings,
    DecisionSettings,
    DistillationSettings,
    EncoderSettings,
    NetworkSettings,
    Teacher,
    TrainingSettings,
)
from edgeuq_training.config.upgrade import DEFAULT_SOURCES, Upgraded, report_dropped, upgraded

T = TypeVar("T")

FORMAT_VERSION = 3
_PACKAGED = Path(__file__).parents[1] / "recipes"


@dataclass(frozen=True)
class Recipe:
    name: str
    sensor: str
    population: str
    credit: str = ""
    format_version: int = FORMAT_VERSION
    sensor_kind: SensorKind = "stethoscope"
    start: str = ""  # a shipped model or a checkpoint, whose weights training begins with
    data: DataSettings = field(default_factory=DataSettings)
    sources: dict[str, float] = field(default_factory=DEFAULT_SOURCES.copy)
    table: TableOptions = field(default_factory=TableOptions)
    audio: AudioSettings = field(default_factory=AudioSettings)
    encoder: EncoderSettings = field(default_factory=EncoderSettings)
    network: NetworkSettings = field(default_factory=NetworkSettings)
    augment: AugmentSettings = field(default_factory=AugmentSettings)
    training: TrainingSettings = field(default_factory=TrainingSettings)
    teachers: tuple[Teacher, ...] = ()
    distillation: DistillationSettings = field(default_factory=DistillationSettings)
    decision: DecisionSettings = field(default_factory=DecisionSettings)
    targets: Targets = field(default_factory=Targets)

    def __post_init__(self) -> None:
        known = (OWN, *JOINED_SETS, *OTHER_SETS)
        for name, weight in self.sources.items():
            require(name in known, f"sources.{name} is not one of {', '.join(known)}")
            require(weight >= 0, f"sources.{name} must not be negative")
        require(
            OWN in self.sources and any(self.sources[name] for name in (OWN, *self.joined)),
            "sources must give a weight to `own`, and one above 0 to a set of labelled recordings",
        )
        names = [teacher.name for teacher in self.teachers]
        require(len(set(names)) == len(names), "teachers must each have a name of their own")
        for teacher in self.teachers:
            try:
                self.recipes_of(teacher)
            except ValueError as error:
                raise ValueError(f"teacher {teacher.name}: {error}") from None

    @property
    def joined(self) -> tuple[str, ...]:
        """These are the sets of chests beside the recipe's own."""
        return tuple(name for name in JOINED_SETS if name in self.sources)

    @property
    def other_sound(self) -> tuple[str, ...]:
        """These are the sets that hold no finding, such as voices and rooms."""
        return tuple(name for name in self.sources if name in OTHER_SETS and self.sources[name])

    def sha256(self) -> str:
        return digest(plain(self))

    def without_joined(self) -> "Recipe":
        kept = {name: weight for name, weight in self.sources.items() if name not in JOINED_SETS}
        return replace(self, sources=kept)

    def without_fold(self, fold: int) -> "Recipe":
        """Make the same recipe for the training patients outside one fold of the cross-fitting.

        It has no teachers, since they were trained on that fold.
        """
        epochs = self.training.fold_epochs or self.training.epochs
        return replace(
            self,
            name=f"without-fold-{fold}",
            data=replace(self.data, held_out=fold),
            training=replace(self.training, epochs=epochs),
            teachers=(),
        )

    def recipes_of(self, teacher: Teacher) -> list["Recipe"]:
        """Make a recipe for each member, with only what a teacher's weights depend on."""
        network = NetworkSettings(
            channels=teacher.channels or self.network.channels,
            time_strides=self.network.time_strides,
            dilations=self.network.dilations,
            context=teacher.context or self.network.context,
            width=teacher.width,
            norm_cap=self.network.norm_cap,
        )
        return [
            Recipe(
                name=teacher.name,
                sensor="",
                population="",
                sensor_kind=self.sensor_kind,
                data=self.data,
                sources=self.sources,
                audio=self.audio,
                encoder=teacher.encoder,
                network=network,
                augment=self.augment,
                training=replace(teacher.training, seed=teacher.training.seed + member),
            )
            for member in range(teacher.members)
        ]


def stored_recipe(content: dict[str, Any]) -> Recipe:
    """Parse the recipe in a bundle of any release. Its weights are fixed, so nothing is lost."""
    return parse(Recipe, upgraded(content)[0])


def digest(*values: Any) -> str:
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()


def packaged_recipes() -> list[str]:
    """List the names of the recipes that come with edgeuq."""
    return sorted(path.stem for path in _PACKAGED.glob("*.toml"))


def is_recipe(name_or_path: str) -> bool:
    """Tell whether a name is a recipe's. Whatever else exists, or looks like a file, is a table."""
    path = Path(name_or_path)
    named = (_PACKAGED / f"{path.name}.toml").exists() and path.name == name_or_path
    return named or path.suffix.lower() == ".toml" or not (path.suffix or path.exists())


def read_recipe(name_or_path: str) -> Recipe:
    """Read a packaged recipe by its name, or any other by its path."""
    packaged = {path.stem: path for path in _PACKAGED.glob("*.toml")}
    path = packaged.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise DataError(
            f"no recipe {name_or_path!r}: give a TOML file or one of {', '.join(sorted(packaged))}"
        )
    return read_toml(Recipe, path, "recipe", upgraded)


def read_toml(
    kind: type[T], path: Path, noun: str, upgrade: Callable[[dict[str, Any]], Upgraded]
) -> T:
    try:
        table = _extended(path)
        version = table.get("format_version", FORMAT_VERSION)
        require(
            version in range(1, FORMAT_VERSION + 1),
            f"its format_version is {version!r} and this edgeuq reads 1 to {FORMAT_VERSION}",
        )
        table, dropped = upgrade(table)
        report_dropped(f"{noun} {path}", dropped)
        return parse(kind, table)
    except UnicodeDecodeError:
        raise DataError(f"{noun} {path} is not UTF-8 text: save it as UTF-8") from None
    except ValueError as error:
        raise DataError(f"{noun} {path}: {error}") from None


def _extended(path: Path) -> dict[str, Any]:
    """Lay the file's keys over those of the packaged recipes and presets that it `extends`."""
    own = tomllib.loads(path.read_text(encoding="utf-8-sig"))
    bases = {base.stem: base for base in _PACKAGED.rglob("*.toml")}
    names = parse(tuple[str, ...], own.pop("extends", []), "extends")
    require(set(names) <= set(bases), f"extends may name only {', '.join(sorted(bases))}")
    table: dict[str, Any] = {}
    for layer in (*(_extended(bases[name]) for name in names), own):
        for key, value in layer.items():
            both = isinstance(value, dict) and isinstance(table.get(key), dict)
            # Merging the sources would leave no way to take one out.
            table[key] = table[key] | value if both and key != "sources" else value
    return table
