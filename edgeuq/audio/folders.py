"""The audio files in a folder."""

import os
import re
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from edgeuq.errors import AudioError, AudioWarning

MAX_FILES = 200_000
_SUFFIXES = re.compile(
    r"\.(wave?|bwf|rf64|w64|flac|og[ga]|opus|mp[234]|m4[abv]|mov|aac|web[am]|mk[av]|aif[fc]?|caf"
    r"|amr|awb|3g(p|pp|2|a)|wm[av]|avi|wv|ac3|au|snd)"
)
# What a system leaves in a folder is not worth a word.
_LITTER = re.compile(r"\._.*|\.DS_Store|Thumbs\.db|desktop\.ini")
_NAMED_OF_A_KIND = 10


def is_audio_name(path: Path) -> bool:
    return bool(_SUFFIXES.fullmatch(path.suffix.lower()))


def files_under(folder: Path, skipped: list[Path] | None = None) -> Iterator[Path]:
    """Yield the files at any depth. What is hidden, linked to or closed goes into `skipped`."""
    count, left = 0, [] if skipped is None else skipped
    walk = os.walk(folder, onerror=lambda error: left.append(Path(error.filename)))
    for parent, folders, names in walk:
        if (count := count + len(names)) > MAX_FILES:
            raise AudioError(f"{folder} holds more than the limit of {MAX_FILES:,} files")
        closed = [n for n in folders if n.startswith(".") or Path(parent, n).is_symlink()]
        folders[:] = [name for name in folders if name not in closed]
        names = [name for name in names if not _LITTER.fullmatch(name)]
        left += [Path(parent, name) for name in (*closed, *(n for n in names if n[0] == "."))]
        yield from (Path(parent, name) for name in names if name[0] != ".")


def scan(folder: Path) -> tuple[list[Path], list[Path]]:
    """Return a folder's audio files, and all else in it. Both have take2 before take10."""

    def order(path: Path) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path))

    audio, others = list[Path](), list[Path]()
    for path in files_under(folder, others):
        (audio if is_audio_name(path) else others).append(path)
    return sorted(audio, key=order), sorted(others, key=order)


def audio_under(folder: Path) -> list[Path]:
    """Return a folder's audio files in order. Raises AudioError if there is none."""
    if not (audio := scan(folder)[0]):
        raise AudioError(f"the folder {folder} holds no audio file")
    return audio


def skipped_note(folder: Path, skipped: Iterable[Path]) -> str:
    """Name some of each kind, so that a thousand label files cannot hide one recording."""
    kinds = defaultdict(list)
    for path in skipped:
        name = f"{path.relative_to(folder)}{'/' if path.is_dir() else ''}"
        kinds[path.suffix.lower()].append(name)
    listed = [
        ", ".join(names[:_NAMED_OF_A_KIND])
        + (f" and {more} more like them" if (more := len(names) - _NAMED_OF_A_KIND) > 0 else "")
        for names in kinds.values()
    ]
    return f"{folder}: skipped {', '.join(listed)}"


def with_folders_opened(names: Sequence[str]) -> list[str]:
    """Put each folder's audio in its place, with an AudioWarning that names what was skipped.

    A folder with no audio stays in the list, to be reported as any unreadable file is.
    """
    files: list[str] = []
    for name in names:
        audio, others = scan(Path(name)) if os.path.isdir(name) else ([], [])  # noqa: PTH112
        if others:
            hint = "A file that you name yourself is read, whatever it is called."
            warnings.warn(f"{skipped_note(Path(name), others)}. {hint}", AudioWarning, stacklevel=1)
        files += list(map(str, audio)) or [name]
    return files
