"""A progress bar for short jobs, which shows only on a terminal."""

import sys
from collections.abc import Iterable, Iterator
from typing import TypeVar

import click

T = TypeVar("T")


def progress(items: Iterable[T], doing: str) -> Iterator[T]:
    with click.progressbar(
        items, label=doing, file=sys.stderr, hidden=not sys.stderr.isatty()
    ) as bar:
        yield from bar
