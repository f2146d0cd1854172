"""The C core's sources as the one edgeuq.c that a kit holds. Run as a module, it prints that."""

import re
from pathlib import Path

_FOLDER = Path(__file__).parent / "c"
_INCLUDE = re.compile(r'^#include "(.+)"\n', re.MULTILINE)
_OPENING = """\
/* edgeuq's core, joined from the files in export/edgeuq_export/kits/c/src. Apache-2.0. */
#include "edgeuq.h"

#define INTERNAL static
"""


def amalgamation() -> str:
    """Join the core into one file.

    A header with a guard appears once. One without, the kernels' loops, appears each time.
    """
    guarded = {(_FOLDER / "edgeuq.h").resolve()}

    def expanded(path: Path) -> str:
        if path.resolve() in guarded:
            return ""
        text, name = path.read_text(), path.resolve().relative_to(_FOLDER.resolve()).as_posix()
        if path.suffix == ".h" and "\n#ifndef EDGEUQ_" in text:
            guarded.add(path.resolve())
        return f"\n/**** {name} ****/\n" + _INCLUDE.sub(
            lambda m: expanded(path.parent / m[1]), text
        )

    return _OPENING + "".join(map(expanded, sorted((_FOLDER / "src").rglob("*.c"))))


if __name__ == "__main__":
    print(amalgamation(), end="")
