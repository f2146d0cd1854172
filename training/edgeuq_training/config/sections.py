"""The tables of a recipe. recipes/lung.toml and docs/teachers.md explain the keys."""

import re
from dataclasses import dataclass
from typing import Literal

from edgeuq.schema import optional, require

MAX_FOLDS = 20

OtherSet = Literal[
    "esc10", "coswara", "donateacry", "speech-commands", "room-responses", "room-noise"
]


def _require_positive(settings: object, *names: str) -> None:
    for name in names:
        require(getattr(settings, name) > 0, f"{name} must be above 0")


def _require_not_negative(settings: object, *names: str) -> None:
    for name in names:
        require(getattr(settings, name) >= 0, f"{name} must not be negative")


def _require_shares(settings: object, *names: str) -> None:
    for name in names:
        require(0 <= getattr(settings, name) <= 1, f"{name} must be from 0 to 1")


@dataclass(frozen=True)
class Joined:
    """A joined data set has its own share of the crops of good recordings."""

    dataset: Literal["kauh", "circor"]
    share: float

    def __post_init__(self) -> None:
        _require_positive(self, "share")


@dataclass(frozen=True)
class DataSettings:
    dataset: Literal["sprsound", "sprsound-7", "icbhi", "coswara", "cough", "table"] = "sprsound"
    split_seed: int = 0
    validation_share: float = 0.13
    calibration_share: float = 0.14
    test_share: float = optional(0.0)  # 0 keeps the data's own test split
    folds: int = optional(0)  # of cross-validation by patient; 0 for none
    joined: tuple[Joined, ...] = optional(())
    cross_fit: int = optional(0)  # folds of the training patients, who then calibrate; 0 for none
    held_out: int = optional(0)  # the one of those folds, from 1, that a run does not train on

    def __post_init__(self) -> None:
        if not self.cross_fit:
            _require_positive(self, "calibration_share")
        _require_not_negative(self, "validation_share", "calibration_share", "test_share")
        require(
            self.cross_fit == 0 or 2 <= self.cross_fit <= MAX_FOLDS,
            f"cross_fit must be 2 to {MAX_FOLDS}",
        )
        require(0 <= self.held_out <= self.cross_fit, "held_out must be one of cross_fit's folds")
        require(
            sum(j.share for j in self.joined) < 1, "joined must have shares that sum to under 1"
        )
        require(
            len({j.dataset for j in self.joined}) == len(self.joined),
            "joined must name each data set once",
        )
        require(
            self.validation_share + self.calibration_share + self.test_share < 1,
            "validation_share, calibration_share and test_share leave nothing to train on",
        )
        require(self.folds == 0 or 2 <= self.folds <= MAX_FOLDS, f"folds must be 2 to {MAX_FOLDS}")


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
    padded: bool = optional(False)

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
class EncoderSettings:
    kind: Literal["small", "resnet", "pase", "huggingface", "torchaudio"] = "small"
    source: str = ""
    layers: int = 0  # how many of the first to keep; 0 for all
    frozen: bool = False
    speed_up: int = 1
    narrowing: int = 1
    trust_remote_code: bool = False

    def __post_init__(self) -> None:
        _require_positive(self, "speed_up", "narrowing")
        _require_not_negative(self, "layers")
        require(self.narrowing in (1, 2, 4, 8), "narrowing must be 1, 2, 4 or 8")
        if self.kind in ("small", "pase"):
            require(
                not (self.source or self.frozen),
                f"source and frozen are for pretrained encoders, and the kind is {self.kind!r}",
            )
        else:
            require(bool(self.source), f"source must name the {self.kind} encoder's weights")


@dataclass(frozen=True)
class NetworkSettings:
    channels: tuple[int, ...] = (16, 32, 48)
    time_strides: tuple[int, ...] = (2, 2, 2)
    width: int = 64
    dilations: tuple[int, ...] = (1,)
    context: tuple[int, ...] = optional(())  # dilations of blocks that see the whole window
    norm_cap: float = 3.0  # 0 for none
    distance_rank: int = 16
    unit_centroids: bool = False
    head: Literal["dirichlet", "softmax", "matrix"] = "dirichlet"
    dropout: float = 0.0

    def __post_init__(self) -> None:
        _require_positive(self, "width", "distance_rank")
        _require_not_negative(self, "norm_cap")
        require(0 <= self.dropout < 1, "dropout must be from 0 to under 1")
        require(
            len(self.channels) == len(self.time_strides) > 0,
            "channels and time_strides must have the same length",
        )
        require(
            min(*self.channels, *self.time_strides, *self.dilations, *self.context) > 0,
            "channels, time_strides, dilations and context must be above 0",
        )


@dataclass(frozen=True)
class AugmentSettings:
    speed: float = 0.05
    equaliser_db: float = 2.0
    device_share: float = 0.4
    codec_share: float = 0.15
    wheeze_share: float = 0.12
    other_sound: tuple[OtherSet, ...] = ("esc10", "coswara")
    interference_share: float = optional(0.0)
    background_share: float = optional(0.0)
    # For a microphone, in place of the five shares above.
    room_share: float = optional(0.6)
    scene_share: float = optional(0.0)
    household_share: float = optional(0.3)
    self_timed: bool = optional(False)  # the start model times events where the labels do not

    def __post_init__(self) -> None:
        _require_shares(self, "room_share", "scene_share", "household_share")
        _require_shares(self, "device_share", "wheeze_share")
        _require_shares(self, "interference_share", "background_share")
        for name in ("speed", "codec_share"):
            require(0 <= getattr(self, name) <= 0.5, f"{name} must be from 0 to 0.5")
        require(self.equaliser_db >= 0, "equaliser_db must not be negative")


@dataclass(frozen=True)
class TrainingSettings:
    seed: int = 0
    epochs: int = 36
    fold_epochs: int = optional(0)  # for each fold of cross-fitting; 0 for the same as `epochs`
    steps_per_epoch: int = 100
    batch_size: int = 24
    windows_per_crop: int = 3
    stored_crops: int = 0  # 0 for new ones at every step
    one_window: bool = optional(False)  # a step hears one window of each crop, chosen at random
    pretrain_epochs: int = 0
    averaged_share: float = 0.0
    start_share: float = optional(0.0)  # of the start's weights, mixed back in at the end
    head_crops: int = optional(0)  # on which the Dirichlet head is fitted again at the end
    precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    learning_rate: float = 0.004
    weight_decay: float = 0.05
    order: Literal["joint", "staged"] = "joint"
    kl_weight: float = 0.05
    triplet_weight: float = 0.3
    triplet_margin: float = 0.3
    frame_weight: float = 2.0
    peak_weight: float = optional(0.0)  # of a window's class, as told by its strongest frames
    false_peak_weight: float = optional(0.0)  # of each crop's strongest frames with no finding
    quality_weight: float = 0.5

    def __post_init__(self) -> None:
        _require_positive(self, "epochs", "steps_per_epoch", "batch_size", "windows_per_crop")
        _require_positive(self, "learning_rate")
        _require_not_negative(self, "seed", "weight_decay", "stored_crops", "pretrain_epochs")
        _require_not_negative(self, "kl_weight", "triplet_weight", "frame_weight", "quality_weight")
        _require_not_negative(self, "peak_weight", "false_peak_weight", "fold_epochs", "head_crops")
        _require_shares(self, "averaged_share", "start_share")

    @property
    def all_epochs(self) -> int:
        return self.pretrain_epochs + self.epochs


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
class Teacher:
    """A teacher hears the student's crops, and has the student's frames and windows."""

    name: str
    members: int = 1
    encoder: EncoderSettings = EncoderSettings()
    channels: tuple[int, ...] = ()  # of a small encoder; empty for the student's
    width: int = 128
    context: tuple[int, ...] = optional(())  # of a small encoder; empty for the student's
    training: TrainingSettings = TrainingSettings()

    def __post_init__(self) -> None:
        _require_positive(self, "members", "width")
        require(
            bool(re.fullmatch(r"[\w-]{1,40}", self.name)),
            "name must be 1 to 40 letters, digits, hyphens or underscores",
        )


@dataclass(frozen=True)
class DistillationSettings:
    """These are the weights of the loss's terms where there are teachers."""

    labels: float = 0.2
    mean: float = 1.0
    disagreement: float = 0.05
    features: float = 3.0
    inherit: bool = optional(False)  # the student begins with its first teacher's weights

    def __post_init__(self) -> None:
        _require_not_negative(self, "labels", "mean", "disagreement", "features")
