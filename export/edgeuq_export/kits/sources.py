"""The core's and the bindings' sources, as a kit holds them. As a script, it prints edgeuq.c."""

import re
from collections.abc import Sequence
from importlib.metadata import distribution
from pathlib import Path

# A wheel carries them beside this file, and a clone has them in device/.
_IN_WHEEL = Path(__file__).with_name("device")
_DEVICE = _IN_WHEEL if _IN_WHEEL.is_dir() else Path(__file__).parents[3] / "device"
CORE, BINDINGS = _DEVICE / "core", _DEVICE / "bindings"

# A package cannot reach outside its own folder, so it gets copies of these files of the kit.
_C_FILES = ("c/edgeuq.c", "c/edgeuq_bridge.c")
_C_HEADERS = ("c/edgeuq.h", "c/edgeuq_bridge.h")
_COPIES: dict[str, dict[str, Sequence[str]]] = {
    "c": {},
    "web": {},
    "react-native": {
        "cpp": _C_FILES + _C_HEADERS,
        "src": ("web/src/answers.ts", "web/src/calls.ts"),
    },
    "dart": dict.fromkeys(("src", "ios/Classes"), _C_FILES + _C_HEADERS),
    "android": {"core": _C_FILES + _C_HEADERS},
    "ios": {"Sources/CEdgeUQ": _C_FILES, "Sources/CEdgeUQ/include": _C_HEADERS},
}
PLATFORMS = tuple(_COPIES)

_NO_VERSION = b"0.0.0-source"  # what the sources say where a kit has edgeuq's own version
_BUILT = {"node_modules", "dist", "build", ".build", ".dart_tool"}  # what tools may leave there
_INCLUDE = re.compile(r'^#include "(.+)"\n', re.MULTILINE)
_OPENING = """\
/* edgeuq's core, joined from the files in device/core/src. Apache-2.0. */
#include "edgeuq.h"

#define INTERNAL static
"""


def packages(platforms: Sequence[str], version: str) -> dict[str, bytes]:
    """Return the files of the C core and of these platforms' packages, by their names in a kit."""
    core = {n: content for n, content in _files_of(CORE).items() if not n.startswith("src/")}
    sources = {f"c/{name}": content for name, content in core.items()} | _files_of(BINDINGS)
    sources["c/edgeuq.c"] = amalgamation().encode()
    sources["LICENSE"] = (distribution("edgeuq").read_text("licenses/LICENSE") or "").encode()
    files = {name: sources[name] for name in ("README.md", "LICENSE")}
    for platform in ("c", *platforms):
        files |= {n: content for n, content in sources.items() if n.startswith(f"{platform}/")}
        for folder, names in {".": ["LICENSE"], **_COPIES[platform]}.items():
            files |= {Path(platform, folder, Path(n).name).as_posix(): sources[n] for n in names}
    return {name: content.replace(_NO_VERSION, version.encode()) for name, content in files.items()}


def _files_of(folder: Path) -> dict[str, bytes]:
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
