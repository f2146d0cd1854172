"""Screening many files on all cores."""

import multiprocessing
import os
import signal
import threading
import warnings
from collections import deque
from collections.abc import Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from typing import NamedTuple

from edgeuq import AudioError, AudioWarning, Model, Result, SoundCheck, load

_MOST_AT_ONCE = 8  # files in one message to a worker

_Screened = tuple[Result | AudioError, list[str]]  # with its warnings


class Settings(NamedTuple):
    model: str
    backend: str | None
    age_years: float | None
    sound_check: SoundCheck | None


def screen_in_workers(
    files: Sequence[str], settings: Settings, jobs: int
) -> Generator[Result | AudioError, None, None]:
    """Yield results in the order of the files, with their warnings. Closing it stops the work."""
    at_once = max(1, min(_MOST_AT_ONCE, len(files) // (4 * jobs)))
    with ProcessPoolExecutor(jobs, initializer=_end_with_the_parent) as pool:
        try:
            # Not pool.map: it cancels what is left, and a killed pool then trips over that.
            work = deque(
                pool.submit(_screen_all, settings, files[first : first + at_once])
                for first in range(0, len(files), at_once)
            )
            while work:
                for outcome, said in work.popleft().result():
                    for message in said:
                        warnings.warn(message, AudioWarning, stacklevel=1)
                    yield outcome
        except BaseException:
            for worker in multiprocessing.active_children():
                worker.kill()  # one may be hours into a file
            raise


def _end_with_the_parent() -> None:
    def wait() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


@cache
def _loaded(settings: Settings) -> Model:
    return load(settings.model, settings.backend)


def _screen_all(settings: Settings, files: Sequence[str]) -> list[_Screened]:
    return [_screen(settings, file) for file in files]


def _screen(settings: Settings, file: str) -> _Screened:
    outcome: Result | AudioError
    with warnings.catch_warnings(record=True, action="always", category=AudioWarning) as caught:
        try:
            outcome = _loaded(settings).screen(
                file, age_years=settings.age_years, sound_check=settings.sound_check
            )
        except AudioError as error:
            outcome = error
    return outcome, [str(warning.message) for warning in caught or ()]
