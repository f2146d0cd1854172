"""The audio files in a folder."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from edgeuq.errors import AudioError

MAX_FILES = 200_000
_SUFFIXES = re.compile(r"\.(wave?|flac|og[ga]|opus|mp[34]|m4a|aac|webm|aif[fc]?|caf|amr|3gp|w64)")


def is_audio_name(path: Path) -> bool:
    return bool(_SUFFIXES.fullmatch(path.suffix.lower()))


def files_under(folder: Path) -> Iterator[Path]:
    """At any depth, less hidden ones such as the side files of macOS."""
    count = 0
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        if (count := count + len(names)) > MAX_FILES:
            raise AudioError(f"{folder} holds more than the limit of {MAX_FILES:,} files")
        yield from (Path(parent, name) for name in names if not name.startswith("."))


def audio_under(folder: Path) -> list[Path]:
    """By name, with take2 before take10. Raises AudioError if there is none."""

    def order(path: Path) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(20), str(path))

    if not (found := sorted(filter(is_audio_name, files_under(folder)), key=order)):
        raise AudioError(f"the folder {folder} holds no audio file")
    return found


def with_folders_opened(names: Sequence[str]) -> list[str]:
    """A folder with no audio stays in the list, to be reported as any unreadable file is."""
    files: list[str] = []
    for name in names:
        has_audio = os.path.isdir(name) and any(map(is_audio_name, files_under(Path(name))))  # noqa: PTH112
        files += map(str, audio_under(Path(name))) if has_audio else [name]
    return files
