"""Cries, spoken words, measured rooms and appliances: sound to lay under and beside findings.

A quarter of the people are reserved for tests, each by their own id, so a full download reserves
the same people as a partial one.
"""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from edgeuq.data.dataset import patient_draw

RESERVED_SHARE = 0.25
_PHONE_ID_LENGTH = 36
# These sets are so small that a draw could reserve no bedroom, or every fan.
_RESERVED_ROOMS = ("h001_Bedroom", "DomesticLivingRoom", "h110_Office")
_RESERVED_NOISES = ("aircon_2", "dishwasher_3", "vacuuming_2", "street_1")


class Sound(NamedTuple):
    source: str  # the person, phone, room or appliance
    path: Path
    reserved: bool


def is_reserved(person: str) -> bool:
    return patient_draw(person, seed=0) < RESERVED_SHARE


def _cries(root: Path) -> Iterator[Sound]:
    for path in sorted((root / "donateacry").rglob("*-*.wav")):
        phone = path.name[:_PHONE_ID_LENGTH].upper()
        yield Sound(phone, path, is_reserved(phone))


def _words(root: Path) -> Iterator[Sound]:
    # By name, so that the first few of a full download are not all one word.
    for path in sorted((root / "speech-commands").glob("*/*_nohash_*.wav"), key=_name_first):
        speaker = path.name.partition("_")[0]
        yield Sound(speaker, path, is_reserved(speaker))


def _name_first(path: Path) -> tuple[str, Path]:
    return path.name, path


def _responses(root: Path) -> Iterator[Sound]:
    for path in sorted((root / "rooms" / "responses").glob("*.wav")):
        yield Sound(path.stem, path, path.name.startswith(_RESERVED_ROOMS))


def _noises(root: Path) -> Iterator[Sound]:
    for path in sorted((root / "rooms" / "noise").glob("*.wav")):
        yield Sound(path.stem, path, path.stem in _RESERVED_NOISES)


EVERYDAY_SETS: dict[str, Callable[[Path], Iterator[Sound]]] = {
    "donateacry": _cries,
    "speech-commands": _words,
    "room-responses": _responses,
    "room-noise": _noises,
}


def everyday_sounds(root: Path, name: str, reserved: bool) -> list[Sound]:
    """List the reserved part of the named set under `root`, or the rest.

    Empty where it is absent.
    """
    return [sound for sound in EVERYDAY_SETS[name](root) if sound.reserved == reserved]
