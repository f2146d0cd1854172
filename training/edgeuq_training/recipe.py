"""A recipe: every setting of a training run, read from TOML."""

import hashlib
import json
import tomllib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Literal

from edgeuq.errors import DataError
from edgeuq.schema import parse, require
from edgeuq.spec import Targets

FORMAT_VERSION = 1
_PACKAGED = Path(__file__).parent / "recipes"


def _require_positive(settings: object, *names: str) -> None:
    for name in names:
        require(getattr(settings, name) > 0, f"{name} must be above 0")


def _require_shares(settings: object, *names: str) -> None:
    for name in names:
        require(0 <= getattr(settings, name) <= 1, f"{name} must be from 0 to 1")


@dataclass(frozen=True)
class DataSettings:
    dataset: Literal["sprsound"] = "sprsound"
    split_seed: int = 0
    validation_share: float = 0.13
    calibration_share: float = 0.14

    def __post_init__(self) -> None:
        _require_positive(self, "validation_share", "calibration_share")
        require(
            self.validation_share + self.calibration_share < 1,
            "validation_share and calibration_share leave nothing to train on",
        )


@dataclass(frozen=True)
class AudioSettings:
    sample_rate: int = 4000
    window_samples: int = 12288
    hop_samples: int = 4096
    fft_samples: int = 128
    fft_hop_samples: int = 32
    mel_bands: int = 32
    low_hz: float = 60.0
    high_hz: float = 1100.0
    level_frames: int = 65
    floor_db: float = -60.0
    discount_bands: int = 4

    def __post_init__(self) -> None:
        _require_positive(self, "sample_rate", "window_samples", "hop_samples", "fft_samples")
        _require_positive(
            self, "fft_hop_samples", "mel_bands", "low_hz", "level_frames", "discount_bands"
        )
        require(self.level_frames % 2 == 1, "level_frames must be odd")
        require(
            self.low_hz < self.high_hz <= self.sample_rate / 2,
            "high_hz must lie between low_hz and half the sample rate",
        )
        for name in ("fft_samples", "window_samples"):
            require(
                getattr(self, name) % self.fft_hop_samples == 0,
                f"{name} must be a multiple of fft_hop_samples",
            )


@dataclass(frozen=True)
class NetworkSettings:
    channels: tuple[int, ...] = (16, 32, 48)
    time_strides: tuple[int, ...] = (2, 2, 2)
    width: int = 64
    dilations: tuple[int, ...] = (1,)
    norm_cap: float = 3.0
    distance_rank: int = 16

    def __post_init__(self) -> None:
        _require_positive(self, "width", "norm_cap", "distance_rank")
        require(
            len(self.channels) == len(self.time_strides) > 0,
            "channels and time_strides must have the same length",
        )
        require(
            min(*self.channels, *self.time_strides, *self.dilations) > 0,
            "channels, time_strides and dilations must be above 0",
        )


@dataclass(frozen=True)
class AugmentSettings:
    speed: float = 0.05
    equaliser_db: float = 2.0
    device_share: float = 0.4
    codec_share: float = 0.15
    wheeze_share: float = 0.12
    other_sound: tuple[Literal["esc10", "coswara"], ...] = ("esc10", "coswara")

    def __post_init__(self) -> None:
        _require_shares(self, "device_share", "wheeze_share")
        for name in ("speed", "codec_share"):
            require(0 <= getattr(self, name) <= 0.5, f"{name} must be from 0 to 0.5")
        require(self.equaliser_db >= 0, "equaliser_db must not be negative")


@dataclass(frozen=True)
class TrainingSettings:
    seed: int = 0
    epochs: int = 36
    steps_per_epoch: int = 100
    batch_size: int = 24
    windows_per_crop: int = 3
    learning_rate: float = 0.004
    weight_decay: float = 0.05
    order: Literal["joint", "staged"] = "joint"
    kl_weight: float = 0.05
    triplet_weight: float = 0.3
    triplet_margin: float = 0.3
    frame_weight: float = 2.0
    quality_weight: float = 0.5
    noisy_twins: int = 0

    def __post_init__(self) -> None:
        _require_positive(self, "epochs", "steps_per_epoch", "batch_size", "windows_per_crop")
        _require_positive(self, "learning_rate")
        require(
            0 <= self.noisy_twins <= self.batch_size, "noisy_twins must be from 0 to batch_size"
        )
        require(self.seed >= 0, "seed must not be negative")
        require(self.weight_decay >= 0, "weight_decay must not be negative")


@dataclass(frozen=True)
class DecisionSettings:
    segment_windows: int = 7
    min_judged_s: float = 5.0
    unfamiliar_share: float = 0.02
    poor_share: float = 0.18
    confident_event: float = 0.7
    window_sign: float = 0.6
    protected_sign: float = 0.3
    protected_findings: tuple[str, ...] = ("wheeze",)
    familiarity_rank: int = 16

    def __post_init__(self) -> None:
        _require_positive(self, "segment_windows", "min_judged_s", "familiarity_rank")
        _require_shares(self, "unfamiliar_share", "poor_share", "confident_event")
        _require_shares(self, "window_sign", "protected_sign")


@dataclass(frozen=True)
class Recipe:
    name: str
    sensor: str
    population: str
    credit: str = ""
    format_version: int = FORMAT_VERSION
    data: DataSettings = DataSettings()
    audio: AudioSettings = AudioSettings()
    network: NetworkSettings = NetworkSettings()
    augment: AugmentSettings = AugmentSettings()
    training: TrainingSettings = TrainingSettings()
    decision: DecisionSettings = DecisionSettings()
    targets: Targets = field(default_factory=Targets)

    def sha256(self) -> str:
        return hashlib.sha256(json.dumps(asdict(self), sort_keys=True).encode()).hexdigest()


def read_recipe(name_or_path: str) -> Recipe:
    """Read a packaged recipe by its name, or any other by its path."""
    packaged = {path.stem: path for path in _PACKAGED.glob("*.toml")}
    path = packaged.get(name_or_path, Path(name_or_path))
    if not path.is_file():
        raise DataError(
            f"no recipe {name_or_path!r}: give a TOML file or one of {', '.join(sorted(packaged))}"
        )
    try:
        table = tomllib.loads(path.read_text(encoding="utf-8-sig"))
        version = table.get("format_version", FORMAT_VERSION)
        require(
            version == FORMAT_VERSION,
            f"its format_version is {version!r} and this edgeuq reads {FORMAT_VERSION}",
        )
        return parse(Recipe, table)
    except UnicodeDecodeError:
        raise DataError(f"recipe {path} is not UTF-8 text: save it as UTF-8") from None
    except ValueError as error:
        raise DataError(f"recipe {path}: {error}") from None
