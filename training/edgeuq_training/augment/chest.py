"""The changes that are made to a crop of a chest, and what each does to its targets."""

from collections.abc import Callable
from typing import Protocol

import numpy as np
from numpy.random import Generator

from edgeuq.audio.read import Samples
from edgeuq.inference.backend import CAUSES, NOT_CHEST, POOR, QUALITY
from edgeuq.numerics import Flags
from edgeuq_training.augment import artefacts, findings, interference
from edgeuq_training.augment.background import OtherSound
from edgeuq_training.augment.crop import Crop
from edgeuq_training.augment.dsp import at_level, filtered, frequencies, low_pass, rms
from edgeuq_training.datasets.frame_labels import UNKNOWN

_BREATH_HZ = (150, 1000)
# Levels against the chest in that band, in decibels.
_TONE_DB = (-35, 0)
_VOICE_DB = (-30, 0)
_CLINIC_DB = (-35, -10)
_BACKGROUND_DB = (-20, -2)
_FLOOR_DB = (-60, -22)
_HARMLESS_DB = -10  # under this, what is laid over a good recording leaves it good


class Sounds(Protocol):
    """These are what a change may lay over a crop."""

    other: OtherSound

    def chest_with_no_finding(self, rng: Generator) -> Samples: ...


def noise_breath(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Breathe with noise, so that being synthetic is not what gives `no_breath` away."""
    crop.samples = artefacts.breathing_noise(sounds.chest_with_no_finding(rng), crop.rate, rng)
    crop.findings[:] = crop.quality[:] = 0
    for change in (crackles, wheezes):  # Or synthetic breathing would always mean normal.
        if rng.random() < 0.3:
            change(crop, sounds, rng)


def background(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Lay another chest under this one, so that a stethoscope's own sound says nothing.

    The level is that of the slope, since a heart's low thumps would otherwise set it.
    """
    sound = sounds.chest_with_no_finding(rng)
    gain = rms(np.diff(crop.samples)) / rms(np.diff(sound))
    crop.samples += sound * np.float32(gain * 10 ** (rng.uniform(*_BACKGROUND_DB) / 20))


def crackles(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    if _lacks(crop, "crackle"):
        findings.add_crackles(crop, rng)


def wheezes(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    if _lacks(crop, "wheeze"):
        findings.add_wheezes(crop, rng)


def clicks(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    findings.add_stray_clicks(crop, rng)


def tone(crop: Crop, rng: Generator) -> None:
    _lay_over(crop, interference.tone(len(crop.samples), crop.rate, rng), rng.uniform(*_TONE_DB))


def interfering_sound(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Add a tone, a voice, a cry or the noise of a clinic. The findings keep their marks."""
    count, kind = len(crop.samples), rng.random()
    if kind < 0.45:
        tone(crop, rng)
    elif kind < 0.85:
        sound, level_db = sounds.other.voice(count, rng), rng.uniform(*_VOICE_DB)
        _lay_over(crop, artefacts.talked_over(crop.samples, sound, crop.rate, rng).added, level_db)
    else:
        _lay_over(crop, sounds.other.anything(count, rng), rng.uniform(*_CLINIC_DB))


def no_breath(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Leave a heart or a noise floor, with no breathing."""
    crop.samples = artefacts.held_breath(sounds.chest_with_no_finding(rng), crop.rate, rng)
    crop.findings[:], crop.quality[:] = 0, _marks_of("no_breathing")


def fault(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Spoil some or all of the crop, in one of the ways that a message can name."""
    cause = CAUSES[rng.integers(len(CAUSES))]
    if cause == "voice":
        speech = sounds.other.voice(len(crop.samples), rng)
        kept, added = artefacts.talked_over(crop.samples, speech, crop.rate, rng)
    else:
        makers = {
            "no_breathing": artefacts.lost_contact,
            "rubbing": artefacts.rubbing,
            "dropouts": artefacts.dropouts,
        }
        kept, added = makers[cause](crop.samples, crop.rate, rng)
    span, inside = _random_span(crop, rng.uniform(2, 10), rng)
    crop.samples[span] = crop.samples[span] * kept[span] + added[span]
    crop.quality[inside] = _marks_of(cause)
    crop.findings[inside[:, None] & (crop.findings > 0)] = UNKNOWN


def telephone(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Cut away the band in which a chest is heard, as a telephone does."""
    gain = low_pass(
        1 / frequencies(crop.samples, crop.rate), 1 / rng.uniform(270, 450), rng.uniform(3.5, 8)
    )
    crop.samples = filtered(crop.samples, gain)
    crop.quality[:] = UNKNOWN
    crop.quality[:, [POOR, NOT_CHEST]] = 1
    crop.findings[crop.findings > 0] = UNKNOWN


def noise_floor(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Add hiss. The front end ignores gain, so a quieter recording is one with a higher floor."""
    hiss = rng.standard_normal(len(crop.samples), np.float32)
    crop.samples += at_level(hiss, _breath_band(crop), rng.uniform(*_FLOOR_DB))


def gap(crop: Crop, sounds: Sounds, rng: Generator) -> None:
    """Add a silence, since the edge of one must not be heard as a crackle."""
    span, inside = _random_span(crop, rng.uniform(0.1, 1.5), rng)
    crop.samples[span], crop.findings[inside], crop.quality[inside] = 0, 0, UNKNOWN


# The changes in their order, each under the key of a recipe's [augment] that holds its share.
AUGMENTATIONS: dict[str, Callable[[Crop, Sounds, Generator], None]] = {
    "noise_breath_share": noise_breath,
    "background_share": background,
    "crackle_share": crackles,
    "wheeze_share": wheezes,
    "click_share": clicks,
    "no_breath_share": no_breath,
    "interference_share": interfering_sound,
    "fault_share": fault,
    "telephone_share": telephone,
    "noise_floor_share": noise_floor,
    "gap_share": gap,
}


def _lay_over(crop: Crop, sound: Samples, level_db: float) -> None:
    if level_db > _HARMLESS_DB:
        crop.quality[:, [POOR, QUALITY.index("voice")]] = UNKNOWN
    crop.samples += at_level(sound, _breath_band(crop), level_db)


def _breath_band(crop: Crop) -> Samples:
    """Filter to the band of the breath, which can lie 50 dB under a stethoscope's rumble."""
    hertz = frequencies(crop.samples, crop.rate)
    return filtered(crop.samples, (hertz > _BREATH_HZ[0]) & (hertz < _BREATH_HZ[1]))


def _lacks(crop: Crop, finding: str) -> bool:
    return finding in crop.names and not crop.findings[:, crop.names.index(finding)].any()


def _random_span(crop: Crop, length_s: float, rng: Generator) -> tuple[slice, Flags]:
    centre_s = rng.uniform(0, len(crop.samples) / crop.rate)
    return crop.span(centre_s - length_s / 2, centre_s + length_s / 2)


def _marks_of(cause: str) -> list[int]:
    """List a fault's quality targets. A spoiled chest may or may not sound like a chest."""
    return [
        UNKNOWN if index == NOT_CHEST else int(name in ("poor", cause))
        for index, name in enumerate(QUALITY)
    ]
