"""Keeping the patients that a model has met out of its figures."""

import hashlib
from base64 import b64decode, b64encode
from collections.abc import Container, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from edgeuq.bundle.roster import Group, Role, Roster
from edgeuq.data.dataset import Recording
from edgeuq.data.sound_hash import SoundHasher, signs_of
from edgeuq.errors import DataError

LEAST_UNMET_PATIENTS = 5
CANNOT_TELL = (
    "This model, or one that it was made from, is too old to have a record of its patients, so "
    "edgeuq cannot tell whether it has met these. If it has, the figures are too good."
)
_ID_BYTES = 6
_SALT_BYTES = 16
# Each guess at an id costs 16 MB and about 50 ms. Bundles store the hashes, so this may not change.
_SCRYPT = {"n": 1 << 14, "r": 8, "p": 1}
_HOW: dict[Role, str] = {
    "trained": "trained it",
    "inherited": "trained the model that it started from",
    "calibrated": "calibrated it",
    "calibrated_start": "calibrated the model that it started from",
    "adapted": "were used to adapt it",
}


@dataclass(frozen=True)
class Overlap:
    """An overlap parts recordings by whether a model has met their patients."""

    unmet: list[Recording]
    met: dict[str, Role]  # by patient
    by_id_alone: int  # patients whose id is known, and none of whose recordings is
    complete: bool  # if not, the model may have met the others too

    @property
    def notes(self) -> list[str]:
        """Return what whoever reads a figure from the unmet patients must be told."""
        roles = list(self.met.values())
        ways = ", ".join(f"{roles.count(r)} {how}" for r, how in _HOW.items() if r in roles)
        total = len(roles) + len({recording.patient for recording in self.unmet})
        notes = []
        if roles:
            notes.append(
                f"Left out {len(roles)} of the {total} patients, whom the model has met: {ways}."
            )
        if self.by_id_alone:
            notes.append(
                f"{self.by_id_alone} of them were known by their id alone. If those are other "
                "people who happen to have the same ids, give --unrelated-ids."
            )
        return notes if self.complete else [*notes, CANNOT_TELL]

    def require_enough(self, purpose: str, advice: str, least_recordings: int = 1) -> None:
        """Raises DataError if patients were left out and too few remain to `purpose` on."""
        patients = len({recording.patient for recording in self.unmet})
        if self.met and (patients < LEAST_UNMET_PATIENTS or len(self.unmet) < least_recordings):
            recordings = f" and {least_recordings} recordings" if least_recordings > 1 else ""
            lines = [
                f"too few patients are new to the model to {purpose} it on.",
                *self.notes,
                f"That leaves {patients}, with {len(self.unmet)} recordings, and it takes "
                f"{LEAST_UNMET_PATIENTS} patients{recordings}.",
                advice,
            ]
            raise DataError("\n".join(lines))


def group_of(
    role: Role, paths: Iterable[Path], ids: Iterable[str] = (), public: bool = False
) -> Group:
    """Hash files and patients' ids for a roster.

    The salt comes from the files, so that it differs between models and a run can be repeated.
    The ids of a `public` set are no secret, so they get a quick hash.
    """
    files = frozenset(paths)
    salt = hashlib.shake_256(b"".join(sorted(map(_file_digest, files)))).digest(_SALT_BYTES)
    names = b"".join(sorted({_id_hash(patient, salt, not public) for patient in ids}))
    texts = [b64encode(part).decode() for part in (salt, _sound_hashes(files, salt), names)]
    return Group(role, texts[0], texts[1], texts[2], slow_ids=not public)


def find_overlap(
    roster: Roster,
    recordings: Sequence[Recording],
    by_id: bool = True,
    divided: Container[Path] = (),
) -> Overlap:
    """Find the patients that a roster holds.

    A patient has been met if any one of their recordings has, or if their id has.

    `divided` are long files that were split by time. Their parts are known by id alone.
    """
    heard: dict[str, Role] = {}
    named: dict[str, Role] = {}
    for group in sorted(roster.groups, key=lambda group: list(_HOW).index(group.role)):
        salt, joined = b64decode(group.salt), b64decode(group.ids)
        ids = {joined[i : i + _ID_BYTES] for i in range(0, len(joined), _ID_BYTES)}
        hasher, sounds = SoundHasher(salt), signs_of(b64decode(group.sounds))
        for recording in recordings:
            if recording.patient in heard:
                continue
            if recording.path not in divided and hasher.is_among(recording.path, sounds):
                heard[recording.patient] = group.role
            elif by_id and ids and _id_hash(recording.patient, salt, group.slow_ids) in ids:
                named.setdefault(recording.patient, group.role)
    met = heard | named
    unmet = [recording for recording in recordings if recording.patient not in met]
    return Overlap(unmet, met, len(met) - len(heard), roster.complete)


def _file_digest(path: Path) -> bytes:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").digest()


@lru_cache(maxsize=4)
def _sound_hashes(files: frozenset[Path], salt: bytes) -> bytes:
    """Hash files and keep the hashes, because every teacher and fold of a run asks for the same."""
    return b"".join(sorted(set(map(SoundHasher(salt).hash, files))))


@lru_cache(maxsize=1 << 16)
def _id_hash(patient: str, salt: bytes, slow: bool) -> bytes:
    """Hash a patient's id.

    A spreadsheet drops the zeros that lead a number, and that must not hide a patient.
    """
    name = patient.casefold().lstrip("0") if patient.isdecimal() else patient.casefold()
    secret = name.encode(errors="replace")
    if slow:
        return hashlib.scrypt(secret, salt=salt, dklen=_ID_BYTES, **_SCRYPT)
    return hashlib.shake_256(salt + secret).digest(_ID_BYTES)
