"""Short clips of episodes and referrals, for a user who has asked to keep them."""

import io
import os
import re
import secrets
from collections import deque
from collections.abc import Callable, Iterable
from pathlib import Path

import numpy as np

from edgeuq.audio.downmix import Mixer
from edgeuq.audio.read import Samples

_HELD_S = 40.0
_MARGIN_S = 0.5
_LONGEST_S = 10.0
_OURS = re.compile(r"\d{9}-[0-9a-f]{8}\.flac")


def folder_of(history: Path) -> Path:
    return Path(f"{history}.clips")


def clip_path(history: Path, name: str) -> Path:
    """Find a clip. Any other name raises FileNotFoundError, so no other file can be reached."""
    if not _OURS.fullmatch(name):
        raise FileNotFoundError(name)
    return folder_of(history) / name


def stretch_in_clip(start_s: float, end_s: float) -> tuple[float, float]:
    """Return where in its clip an episode lies."""
    clip_s = max(0.0, start_s - _MARGIN_S, end_s + _MARGIN_S - _LONGEST_S)
    return round(max(0.0, start_s - clip_s), 3), round(end_s - clip_s, 3)


class Clips:
    """This holds the last 40 s in memory, and deletes only files of its own naming."""

    def __init__(self, history: Path, max_mb: float) -> None:
        self._folder, self._max_bytes = folder_of(history), max_mb * 1e6
        self._held: deque[tuple[float, Samples]] = deque()  # each chunk, after the time of its end
        self._rate = 0
        self.spared: Callable[[], set[str]] = set  # the clips that the quota takes last
        found = sorted(path for path in self._folder.glob("*.flac") if _OURS.fullmatch(path.name))
        self._sizes = {path.name: path.stat().st_size for path in found}
        self._number = int(found[-1].name[:9]) if found else 0

    def hear(self, samples: Samples, rate: int, end_s: float) -> None:
        if rate != self._rate:
            self._held.clear()
        self._rate = rate
        self._held.append((end_s, samples))
        while self._held[0][0] < end_s - _HELD_S:
            self._held.popleft()

    def save(self, start_s: float, end_s: float) -> str | None:
        """Save a clip, or the end of a long stretch.

        Return its name, or None if it could not be kept.
        """
        import soundfile

        end_s, rate = end_s + _MARGIN_S, self._rate
        start_s = max(0.0, start_s - _MARGIN_S, end_s - _LONGEST_S)
        # What was not heard stays silent, so that the episode is where `stretch_in_clip` says.
        audio, heard = np.zeros(round((end_s - start_s) * rate), np.float32), 0
        for until_s, samples in self._held:
            at = round((until_s - start_s) * rate) - len(samples)
            if len(part := samples[max(0, -at) : max(0, len(audio) - at)]):
                heard = max(0, at) + len(part)
                audio[max(0, at) : heard] = Mixer().mix(part)
        if not heard:
            return None
        self._number += 1
        name, content = f"{self._number:09}-{secrets.token_hex(4)}.flac", io.BytesIO()
        try:
            soundfile.write(content, audio[:heard].clip(-1, 1), rate, "PCM_16", format="FLAC")
            return name if self._write(name, content.getvalue()) else None
        except (OSError, soundfile.LibsndfileError):
            self.delete([name])
            return None

    def delete(self, names: Iterable[str]) -> None:
        for name in filter(_OURS.fullmatch, names):
            self._sizes.pop(name, None)
            if (path := self._folder / name).is_file():
                path.unlink()

    def _write(self, name: str, content: bytes) -> bool:
        if len(content) > self._max_bytes:
            return False
        while sum(self._sizes.values()) + len(content) > self._max_bytes:
            self.delete([min(self._sizes, key=self.spared().__contains__)])
        self._folder.mkdir(mode=0o700, exist_ok=True)
        flags = os.O_CREAT | os.O_EXCL | os.O_WRONLY
        with os.fdopen(os.open(self._folder / name, flags, 0o600), "wb") as file:
            file.write(content)
        self._sizes[name] = len(content)
        return True
