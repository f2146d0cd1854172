"""The core's and the bindings' sources, as a kit holds them. As a script, it prints edgeuq.c."""

import re
from pathlib import Path

# A wheel carries them beside this file, and a clone has them in device/.
_IN_WHEEL = Path(__file__).with_name("device")
_DEVICE = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "device"
CORE, BINDINGS = _DEVICE / "core", _DEVICE / "bindings"

_BUILT = {"node_modules", "dist", "build", ".build"}  # what working in the sources may leave
_INCLUDE = re.compile(r'^#include "(.+)"\n', re.MULTILINE)
_OPENING = """\
/* edgeuq's core, joined from the files in device/core/src. Apache-2.0. */
#include "edgeuq.h"

#define INTERNAL static
"""


def files_of(folder: Path) -> dict[str, bytes]:
    """Read a folder's files, by their names within it."""
    paths = {path.relative_to(folder): path for path in sorted(folder.rglob("*"))}
    return {
        name.as_posix(): path.read_bytes()
        for name, path in paths.items()
        if path.is_file() and _BUILT.isdisjoint(name.parts)
    }


def amalgamation() -> str:
    """Join the core into one file.

    A header with a guard appears once. One without, the kernels' loops, appears each time.
    """
    guarded = {(CORE / "edgeuq.h").resolve()}

    def expanded(path: Path) -> str:
        if path.resolve() in guarded:
            return ""
        text, name = path.read_text("utf-8"), path.resolve().relative_to(CORE.resolve()).as_posix()
        if path.suffix == ".h" and "\n#ifndef EDGEUQ_" in text:
            guarded.add(path.resolve())
        return f"\n/**** {name} ****/\n" + _INCLUDE.sub(
            lambda m: expanded(path.parent / m[1]), text
        )

    return _OPENING + "".join(map(expanded, sorted((CORE / "src").rglob("*.c"))))


if __name__ == "__main__":
    print(amalgamation(), end="")
