"""Where `screen --plot` puts its pictures."""

from collections.abc import Sequence
from importlib import import_module
from pathlib import Path

import click

from edgeuq import Result
from edgeuq.screening.screener import Screener

_SUFFIXES = (".png", ".svg", ".pdf")


class Plotter:
    """A plotter checks all that it can before the first file is screened."""

    def __init__(self, target: str, files: Sequence[str]) -> None:
        path = Path(target)
        if path.suffix.lower() in _SUFFIXES:
            if len(files) > 1:
                raise click.UsageError("--plot needs a folder when there are several files")
            self._paths = {files[0]: path}
        elif path.is_file() or (path.suffix and not path.is_dir()):
            raise click.UsageError(
                f"--plot {target}: give a folder or a name ending in {', '.join(_SUFFIXES)}"
            )
        else:
            self._paths = dict(zip(files, _names_in(path, files), strict=True))
        self._plot = import_module("edgeuq_training.plots.screening").plot_screening

    def draw(self, screener: Screener, file: str, result: Result) -> Path:
        path = self._paths[file]
        path.parent.mkdir(parents=True, exist_ok=True)
        self._plot(screener, file, result, path)
        return path


def _names_in(folder: Path, files: Sequence[str]) -> list[Path]:
    """Name each file's picture. Files of one name in several folders must not share a picture."""
    paths, taken = [], set()
    for file in files:
        name, number = Path(file).stem, 1
        while name.casefold() in taken:
            number += 1
            name = f"{Path(file).stem}-{number}"
        taken.add(name.casefold())
        paths.append(folder / f"{name}.png")
    return paths
