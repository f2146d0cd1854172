"""A recipe for a label table that came with none."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from edgeuq.bundle.spec import SensorKind
from edgeuq.data.dataset import CALIBRATION_SHARE, Dataset, Recording
from edgeuq.data.markdown_escape import as_markdown
from edgeuq.tables.options import TableOptions
from edgeuq.tables.remarks import Remarks
from edgeuq_training.config.recipe import Recipe, read_recipe
from edgeuq_training.config.sections import DataSettings, DecisionSettings, TrainingSettings

TABLE_DATA = DataSettings("table", 0, 0.0, CALIBRATION_SHARE, test_share=0.2)
FROM_NOTHING = "none"
_SHIPPED: dict[SensorKind, str] = {"stethoscope": "lung", "microphone": "cough"}
_SAMPLED_RECORDINGS = 60
_SAMPLED_S = 30
_CHEST_BAND_HZ = (80, 1200)
_MICROPHONE_SHARE = 0.02  # of the power, above a chest's band
_STEPS_PER_RECORDING = 2
_STEPS = (200, 4000)
_STEPS_PER_EPOCH = 50
_SHORT_S = 5.0


@dataclass(frozen=True)
class Choices:
    """These choices come from the command line. The rest is chosen here, and stated."""

    name: str
    sensor_kind: SensorKind | None = None
    start: str | None = None
    steps: int | None = None
    sensor: str | None = None
    population: str | None = None
    folds: int | None = None
    allow_missing_sound: bool = False
    seed: int | None = None


def recipe_for(
    manifest: Dataset, options: TableOptions, choices: Choices, remarks: Remarks
) -> Recipe:
    from edgeuq_training.nn.checkpoint import load_checkpoint, locate_checkpoint

    start, kind = choices.start, choices.sensor_kind
    base = None
    if start and start != FROM_NOTHING:
        base = load_checkpoint(locate_checkpoint(start)).recipe
    if not (kind or base):
        kind = "microphone" if manifest.task.counted else _guess_sensor(manifest.recordings)
        remarks.assume(f"The sound is from a {kind}", "--sensor-kind stethoscope|microphone")
    base = base or read_recipe(_SHIPPED[kind or "stethoscope"])
    if not start:
        start = base.name
        remarks.assume(f"Training starts from the {start} model", "--from lung|cough|none|PATH")
    warm, kind = start != FROM_NOTHING, kind or base.sensor_kind
    steps = choices.steps or int(np.clip(_STEPS_PER_RECORDING * _size(manifest), *_STEPS))
    if not choices.steps:
        steps -= steps % _STEPS_PER_EPOCH
        remarks.assume(f"It takes {steps} steps", "--steps N")

    lengths_s = [recording.duration_s for recording in manifest.recordings]
    short_s, usual_s = np.percentile(lengths_s, [10, 50]).tolist()
    enough_s = max(_SHORT_S, base.audio.window_samples / base.audio.sample_rate)
    devices = sorted({recording.device for recording in manifest.recordings} - {""})
    base_name = as_markdown(base.name)
    inherited = f"\n\nIt began as the {base_name} model, whose credits follow.\n\n{base.credit}"
    return Recipe(
        name=choices.name,
        sensor=choices.sensor or ", ".join(devices[:5]) or f"the {kind} of its training recordings",
        population=choices.population or "the people of its training recordings",
        credit="Trained on its maker's own label table." + (inherited if warm else ""),
        sensor_kind=kind,
        start=start if warm else "",
        data=TABLE_DATA,
        table=options,
        audio=replace(base.audio, padded=kind == "microphone" or short_s < enough_s),
        sources=base.without_joined().sources,
        network=replace(base.network, pooled_classes=False),
        augment=replace(
            base.augment,
            scene_share=0.7 if manifest.task.counted else 0.0,
            room_share=0.6 if manifest.task.counted else 0.2,
        ),
        training=with_steps(
            TrainingSettings(
                seed=choices.seed or 0,
                windows_per_crop=1 if base.network.context else TrainingSettings.windows_per_crop,
                learning_rate=0.001 if warm else 0.004,
                frame_weight=base.training.frame_weight,
                quality_weight=base.training.quality_weight,
            ),
            steps,
        ),
        decision=_decision(base, manifest, kind, short_s, usual_s),
    )


def with_steps(settings: TrainingSettings, steps: int) -> TrainingSettings:
    """Set the steps, rounded to whole epochs, after each of which training can resume."""
    epochs = max(1, round(steps / _STEPS_PER_EPOCH))
    return replace(settings, epochs=epochs, steps_per_epoch=max(1, steps // epochs))


def _size(manifest: Dataset) -> float:
    """Measure the data in recordings, where a long one counts for each quarter of a minute."""
    return sum(max(1.0, recording.duration_s // 15) for recording in manifest.recordings)


def _decision(
    base: Recipe, manifest: Dataset, kind: SensorKind, short_s: float, usual_s: float
) -> DecisionSettings:
    audio, counted = base.audio, manifest.task.counted
    windows = 1 + (usual_s * audio.sample_rate - audio.window_samples) // audio.hop_samples
    return DecisionSettings(
        segment_windows=1
        if counted
        else int(np.clip(windows, 1, DecisionSettings.segment_windows)),
        min_judged_s=max(0.1, round(min(0.6 * short_s, 5 if kind == "stethoscope" else 1), 1)),
        unfamiliar_share=0.01,
        poor_share=0.05 if kind == "stethoscope" else 0.005,
    )


def _guess_sensor(recordings: Sequence[Recording]) -> SensorKind:
    """Guess the sensor from its spectrum. A chest passes next to nothing above 1.2 kHz."""
    shares = []
    for recording in recordings[:: -(-len(recordings) // _SAMPLED_RECORDINGS)]:
        samples, rate = recording.read()
        samples = samples[: _SAMPLED_S * rate]
        power = np.abs(np.fft.rfft(samples)) ** 2
        audible, high = (
            power[np.fft.rfftfreq(len(samples), 1 / rate) > hz].sum() for hz in _CHEST_BAND_HZ
        )
        shares.append(high / (audible + 1e-20))
    return "microphone" if np.percentile(shares, 70) > _MICROPHONE_SHARE else "stethoscope"
