"""From a table's name for an audio file to the file, wherever the table was written."""

import os
import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from edgeuq.audio.folders import files_under, is_audio_name
from edgeuq.tables.cells import tidy
from edgeuq.tables.remarks import some_of

_ABSOLUTE = re.compile(r"/|[A-Za-z]:/|~/")


def _parts(name: str) -> list[str]:
    return [part for part in tidy(name).casefold().split("/") if part not in ("", ".")]


def _stem_key(stem: str) -> str:
    """Make a key of a file's name, allowing that a spreadsheet turns 007 into 7."""
    return stem.lstrip("0") if stem.isdigit() else stem


class Locator:
    """A locator takes a name as written if that exists, and else the one file that it can mean."""

    def __init__(self, folder: Path, known: Sequence[Path] = ()) -> None:
        self._folder, self._known = folder, known
        self.loosely: dict[str, Path] = {}

    def find(self, name: str) -> Path:
        """Find the file that a name means, or raise ValueError."""
        written = name.replace("\\", "/")
        for path in (self._folder / name, self._folder / written):
            if os.path.exists(path):  # noqa: PTH110 - unlike Path's, it takes a name of any length
                return path
        found = self._namesakes(written)
        if len(found) > 1:
            raise ValueError(f"the name could mean {some_of(list(map(str, found)))}")
        if not found:
            raise ValueError(f"no such file under {self._folder}: the audio is missing")
        self.loosely[name] = found[0]
        return found[0]

    def _namesakes(self, written: str) -> list[Path]:
        *folders, last = _parts(written) or [""]
        paths = self._by_name.get(last) or self._by_name.get(_stem_key(last), [])

        def shared(path: Path) -> int:
            own = _parts(path.parent.resolve().as_posix())
            pairs = zip(reversed(folders), reversed(own), strict=False)
            return next(
                (i for i, (a, b) in enumerate(pairs) if a != b), min(len(folders), len(own))
            )

        # Another machine's folders cannot all match. Those of a relative name must.
        needed = max(map(shared, paths), default=0) if _ABSOLUTE.match(written) else len(folders)
        return [path for path in paths if shared(path) == needed]

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        index = defaultdict(list)
        files = {path.resolve(): path for path in (*files_under(self._folder), *self._known)}
        for path in files.values():
            index[tidy(path.name).casefold()].append(path)
            if is_audio_name(path):
                index[_stem_key(tidy(path.stem).casefold())].append(path)
        return index
