"""A progress bar for short jobs, which shows only on a terminal and leaves nothing behind."""

from collections.abc import Iterable
from typing import TypeVar

from tqdm import tqdm

T = TypeVar("T")


def progress(items: Iterable[T], doing: str) -> Iterable[T]:
    return tqdm(items, doing, leave=False, disable=None)
