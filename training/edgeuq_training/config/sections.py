"""The tables of a recipe. recipes/lung.toml and docs/teachers.md explain the keys."""

import re
from dataclasses import dataclass
from typing import Literal

from edgeuq.schema import require

MAX_FOLDS = 20

# The names that a recipe's [sources] may hold.
OWN = "own"  # the set that [data] names
JOINED_SETS = ("kauh", "circor")
OTHER_SETS = ("esc10", "coswara", "donateacry", "speech-commands", "room-responses", "room-noise")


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
class DataSettings:
    dataset: Literal["sprsound", "sprsound-7", "icbhi", "coswara", "cough", "table"] = "sprsound"
    split_seed: int = 0
    validation_share: float = 0.13
    calibration_share: float = 0.14
    test_share: float = 0.0  # 0 keeps the data's own test split
    folds: int = 0  # of cross-validation by patient; 0 for none
    cross_fit: int = 0  # folds of the training patients, who then calibrate; 0 for none
    held_out: int = 0  # the one of those folds, from 1, that a run does not train on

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
    coarse_hz: float = 0.0  # above this only every other bin is computed; 0 for all of them
    level_frames: int = 65
    floor_db: float = -60.0
    discount_bands: int = 4
    pre_emphasis: float = 0.0  # the share of each sample that is taken from the next
    padded: bool = False

    def __post_init__(self) -> None:
        _require_positive(self, "sample_rate", "window_samples", "hop_samples", "fft_samples")
        _require_positive(
            self, "fft_hop_samples", "mel_bands", "low_hz", "level_frames", "discount_bands"
        )
        _require_shares(self, "pre_emphasis")
        _require_not_negative(self, "coarse_hz")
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
    splits: int = 1  # of each of the trunk's steps, for events that are briefer than one
    trust_remote_code: bool = False

    def __post_init__(self) -> None:
        _require_positive(self, "speed_up", "narrowing", "splits")
        _require_not_negative(self, "layers")
        require(self.narrowing in (1, 2, 4, 8), "narrowing must be 1, 2, 4 or 8")
        if self.kind in ("small", "pase"):
            require(
                not (self.source or self.frozen),
                f"source and frozen are for pretrained encoders, and the kind is {self.kind!r}",
            )
        else:
            require(bool(self.source), f"source must name the {self.kind} encoder's weights")

    @property
    def tuned_transformer(self) -> bool:
        return self.kind in ("huggingface", "torchaudio") and not self.frozen


@dataclass(frozen=True)
class NetworkSettings:
    channels: tuple[int, ...] = (16, 32, 48)
    time_strides: tuple[int, ...] = (2, 2, 2)
    width: int = 64
    dilations: tuple[int, ...] = (1,)
    context: tuple[int, ...] = ()  # dilations of blocks that see the whole window
    norm_cap: float = 3.0  # 0 for none
    distance_rank: int = 16
    unit_centroids: bool = False
    head: Literal["dirichlet", "softmax", "matrix"] = "dirichlet"
    dropout: float = 0.0
    # The weights of releases 1 and 2 take their classes from the pooled embedding, not the frames.
    pooled_classes: bool = False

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
    # For a stethoscope: the share of the crops that gets each of augment/chest.py's changes.
    noise_breath_share: float = 0.04
    background_share: float = 0.0
    crackle_share: float = 0.0
    wheeze_share: float = 0.12
    click_share: float = 0.0
    interference_share: float = 0.0
    no_breath_share: float = 0.04
    fault_share: float = 0.07
    telephone_share: float = 0.02
    noise_floor_share: float = 0.3
    gap_share: float = 0.04
    # For a microphone.
    room_share: float = 0.6
    scene_share: float = 0.0
    household_share: float = 0.3
    far_share: float = 0.0  # laid out from the recordings of `far_devices`, with no other room
    far_devices: tuple[str, ...] = ()
    narrow_share: float = 0.0  # heard as if recorded at 8 kHz, or now and then a little above
    spoiled_share: float = 0.0  # given a recorder's fault, which teaches the `poor` output
    self_timed: bool = False  # the packaged cough model times coughs where the labels do not

    def __post_init__(self) -> None:
        _require_shares(self, *(name for name in vars(self) if name.endswith("_share")))
        require(0 <= self.speed <= 0.5, "speed must be from 0 to 0.5")
        _require_not_negative(self, "equaliser_db")


@dataclass(frozen=True)
class TrainingSettings:
    seed: int = 0
    epochs: int = 36
    fold_epochs: int = 0  # for each fold of cross-fitting; 0 for the same as `epochs`
    pretrain_epochs: int = 0  # of PASE+'s self-supervision, before the others
    steps_per_epoch: int = 100
    batch_size: int = 24
    windows_per_crop: int = 3
    precision: Literal["auto", "float32", "bfloat16", "float16"] = "auto"
    optimiser: Literal["adamw", "muon"] = "adamw"
    learning_rate: float = 0.004
    weight_decay: float = 0.05
    frame_weight: float = 2.0
    quality_weight: float = 0.5

    def __post_init__(self) -> None:
        _require_positive(self, "epochs", "steps_per_epoch", "batch_size", "windows_per_crop")
        _require_positive(self, "learning_rate")
        _require_not_negative(self, "seed", "weight_decay", "pretrain_epochs", "fold_epochs")
        _require_not_negative(self, "frame_weight", "quality_weight")

    @property
    def all_epochs(self) -> int:
        return self.pretrain_epochs + self.epochs


@dataclass(frozen=True)
class DecisionSettings:
    segment_windows: int = 7
    min_judged_s: float = 5.0
    unfamiliar_share: float = 0.02
    poor_share: float = 0.18
    familiarity_rank: int = 16
    # Sets that training never hears, whose training patients fit the limits for other stethoscopes.
    left_out: tuple[Literal["icbhi"], ...] = ()

    def __post_init__(self) -> None:
        _require_positive(self, "segment_windows", "min_judged_s", "familiarity_rank")
        _require_shares(self, "unfamiliar_share", "poor_share")


@dataclass(frozen=True)
class Teacher:
    """A teacher hears the student's crops, and has the student's frames and windows."""

    name: str
    members: int = 1
    encoder: EncoderSettings = EncoderSettings()
    channels: tuple[int, ...] = ()  # of a small encoder; empty for the student's
    width: int = 128
    context: tuple[int, ...] = ()  # of a small encoder; empty for the student's
    training: TrainingSettings = TrainingSettings()

    def __post_init__(self) -> None:
        _require_positive(self, "members", "width")
        require(
            bool(re.fullmatch(r"[\w-]{1,40}", self.name)),
            "name must be 1 to 40 letters, digits, hyphens or underscores",
        )


@dataclass(frozen=True)
class DistillationSettings:
    labels: float = 0.2  # the weight of the labels in the loss; the teachers have the rest
    crops: int = 20000  # for which the teachers' predictions are stored
    tone_share: float = 0.0  # of the student's crops, given a tone that the teachers did not hear

    def __post_init__(self) -> None:
        _require_shares(self, "labels", "tone_share")
        _require_positive(self, "crops")
