"""Writing a kit's folder."""

import hashlib
import json
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from edgeuq.bundle.store import MANIFEST, MODEL_CARD, read_bundle, read_card, read_file
from edgeuq.screening.screener import Screener
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.conformance.audio_cases import add_audio_cases
from edgeuq_export.kits.conformance.output_cases import add_output_cases
from edgeuq_export.kits.conformance.vectors import Vectors
from edgeuq_export.kits.decision_file import decision_file

FORMAT_VERSION = 1
PLATFORMS = ("c", "web", "android", "ios")
MEDIAPIPE = "mediapipe.tflite"
_CONTENTS = "kit.json"
_SOURCES = Path(__file__).parent
# A Swift package cannot reach outside its own folder.
_SWIFT_COPIES = {
    "ios/Sources/CEdgeUQ/edgeuq.c": "c/edgeuq.c",
    "ios/Sources/CEdgeUQ/include/edgeuq.h": "c/edgeuq.h",
}


def write_kit(model: Path, folder: Path, platforms: Sequence[str]) -> list[str]:
    """Gives the files' names. An earlier kit is replaced, but never a file that was edited."""
    bundle, earlier = read_bundle(model), _earlier_files(folder)
    vectors = Vectors(Screener(bundle))
    add_output_cases(vectors)
    add_audio_cases(vectors)
    files = {
        **{name: graph for name, graph in bundle.graphs.items() if not name.startswith("stream.")},
        MANIFEST: read_file(model, MANIFEST),
        MODEL_CARD: read_card(model).encode(),
        "decision.bin": decision_file(bundle),
        **_sources(platforms),
        **{f"vectors/{name}": content for name, content in vectors.files().items()},
    }
    if find_spec("ai_edge_litert"):
        from edgeuq_export.kits.mediapipe_model import mediapipe_model

        files[MEDIAPIPE] = mediapipe_model(bundle)

    checksums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    present = {
        name: hashlib.sha256((folder / name).read_bytes()).hexdigest()
        for name in files.keys() | earlier.keys()
        if (folder / name).exists()
    }
    theirs = [n for n, found in present.items() if found not in (earlier.get(n), checksums.get(n))]
    if theirs:
        raise ExportError(
            f"{folder} holds files of your own or edited ones, which the kit would replace: "
            f"{', '.join(sorted(theirs)[:5])}. Choose another folder."
        )
    for name in present.keys() - files.keys():
        (folder / name).unlink()
    contents = {"format_version": FORMAT_VERSION, "model": bundle.hash, "files": checksums}
    for name, content in (files | {_CONTENTS: json.dumps(contents, indent=1).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return list(files)


def _earlier_files(folder: Path) -> dict[str, str]:
    if (folder / MANIFEST).exists() and not (folder / _CONTENTS).exists():
        raise ExportError(f"{folder} holds a {MANIFEST} and is not a kit: choose another folder")
    try:
        listed = dict(json.loads((folder / _CONTENTS).read_bytes())["files"])
    except FileNotFoundError:
        return {}
    except (KeyError, TypeError, ValueError):
        raise ExportError(f"{folder / _CONTENTS} is not a kit's: choose another folder") from None
    root = folder.resolve()
    return {n: found for n, found in listed.items() if (root / n).resolve().is_relative_to(root)}


def _sources(platforms: Sequence[str]) -> dict[str, bytes]:
    folders = {*platforms, *(["c"] if "android" in platforms else [])}
    paths = [*_SOURCES.glob("*.md"), *(p for name in folders for p in (_SOURCES / name).rglob("*"))]
    names = {path.relative_to(_SOURCES).as_posix(): path for path in paths if path.is_file()}
    if "ios" in platforms:
        names |= {name: _SOURCES / source for name, source in _SWIFT_COPIES.items()}
    return {name: path.read_bytes() for name, path in sorted(names.items())}
