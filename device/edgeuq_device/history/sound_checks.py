"""The latest sound check of each microphone, kept in the history across restarts."""

import re
import time
from contextlib import suppress
from pathlib import Path

from edgeuq_device.history.edits import editing
from edgeuq_device.history.queries import open_history
from edgeuq_device.history.schema import HistoryError

Check = tuple[float, float]  # its time, and the level of its coughs


class SoundChecks:
    """A level holds only for the model that measured it. With no `history`, none is stored."""

    def __init__(self, history: str) -> None:
        self._history = history
        self._known: dict[tuple[str, str], Check] = {}

    def add(self, microphone: str, model_hash: str, cough_db: float) -> None:
        """Add a check. It holds for this process even if storing it raises HistoryError."""
        self._known[key := _key(microphone, model_hash)] = check = time.time(), cough_db
        if self._history:
            with editing(Path(self._history)) as database:
                database.execute("REPLACE INTO sound_checks VALUES (?, ?, ?, ?)", key + check)

    def latest(self, microphone: str, model_hash: str) -> Check | None:
        """Return the latest check, which another process may just have made."""
        key = _key(microphone, model_hash)
        if self._history:
            with suppress(HistoryError), open_history(Path(self._history)) as history:
                for row in history.sound_checks(model_hash):
                    if row["microphone"] == key[0]:
                        stored = row["time"], row["cough_db"]
                        self._known[key] = max(stored, self._known.get(key, stored))
        return self._known.get(key)


def _key(microphone: str, model_hash: str) -> tuple[str, str]:
    """Leave out ALSA's card number, which can change when the device starts."""
    return re.sub(r"\s*\(hw:[\d,]+\)", "", microphone), model_hash
