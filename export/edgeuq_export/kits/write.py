"""Writing a kit's folder."""

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import distribution
from importlib.util import find_spec
from pathlib import Path

from edgeuq.bundle.store import (
    CARD_PICTURES,
    MANIFEST,
    MODEL_CARD,
    read_bundle,
    read_card,
    read_file,
)
from edgeuq.screening.screener import Screener
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.conformance.audio_cases import add_audio_cases
from edgeuq_export.kits.conformance.output_cases import add_output_cases
from edgeuq_export.kits.conformance.vectors import Vectors
from edgeuq_export.kits.model_file import FILE_NAME, model_file
from edgeuq_export.kits.old_kit import read_old_kit
from edgeuq_export.kits.sources import BINDINGS, CORE, amalgamation, files_of

FORMAT_VERSION = 2
PLATFORMS = ("c", "web", "android", "ios")
MEDIAPIPE = "mediapipe.tflite"
_CONTENTS = "kit.json"
# A package cannot reach outside its own folder, so it gets copies of these files of the kit.
_COPIES = {
    **{f"{platform}/LICENSE": "LICENSE" for platform in PLATFORMS},
    # Release 1 told apps to take these two in from here.
    "android/Screener.kt": "android/src/main/kotlin/edgeuq/Screener.kt",
    "android/Microphone.kt": "android/src/main/kotlin/edgeuq/Microphone.kt",
    "android/core/edgeuq.c": "c/edgeuq.c",
    "android/core/edgeuq.h": "c/edgeuq.h",
    "ios/Sources/CEdgeUQ/edgeuq.c": "c/edgeuq.c",
    "ios/Sources/CEdgeUQ/include/edgeuq.h": "c/edgeuq.h",
}


def write_kit(models: Sequence[Path], folder: Path, platforms: Sequence[str]) -> list[str]:
    """Write a kit, in place of an earlier one but never of a file that was edited.

    Args:
        models: Bundles, or folders with an older kit's two files. The first goes at the kit's top,
            and each other in models/NAME.
        folder: Where to write.
        platforms: Some of PLATFORMS. The C core is always written.

    Returns:
        The files' names, from the folder.

    Raises:
        ExportError: The core cannot run a model, or a file of the user's is in the way.
    """
    if folder.resolve() in (model.resolve() for model in models):
        raise ExportError(
            f"{folder} holds the model that the kit is made from: choose another folder"
        )
    earlier, files, hashes = _earlier_files(folder), _sources(platforms), dict[str, str]()
    for model in models:
        screener, own = _model_files(model)
        name = re.sub(r"[^\w-]", "_", screener.spec.name)
        if (within := f"models/{name}/" if hashes else "") in hashes:
            raise ExportError(f"two of the models are named {name!r}: put one of them first")
        files |= {within + name: content for name, content in own.items()}
        hashes[within] = screener.info.hash
    files |= {name: files[source] for name, source in _COPIES.items() if _within(name, platforms)}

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
    contents = {
        "format_version": FORMAT_VERSION,
        "model": hashes[""],
        "models": hashes,
        "files": checksums,
    }
    for name, content in (files | {_CONTENTS: json.dumps(contents, indent=1).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return list(files)


def _model_files(model: Path) -> tuple[Screener, dict[str, bytes]]:
    is_old_kit = (model / FILE_NAME).is_file()
    bundle = read_old_kit(model) if is_old_kit else read_bundle(model)
    screener, vectors = Screener(bundle, "onnx"), Vectors()
    files = {name: graph for name, graph in bundle.graphs.items() if not name.startswith("stream.")}
    files[FILE_NAME] = model_file(bundle, screener.info)
    add_output_cases(vectors, screener)
    add_audio_cases(vectors, screener)
    files |= {f"vectors/{name}": content for name, content in vectors.files().items()}
    files[MODEL_CARD] = read_card(model).encode()
    for picture in CARD_PICTURES:
        with suppress(ValueError):  # Only some cards have pictures.
            files[picture] = read_file(model, picture)
    if not is_old_kit:
        files[MANIFEST] = read_file(model, MANIFEST)
    if not is_old_kit and find_spec("ai_edge_litert"):
        from edgeuq_export.kits.mediapipe_model import mediapipe_model

        files[MEDIAPIPE] = mediapipe_model(bundle)
    return screener, files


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


def _within(name: str, platforms: Sequence[str]) -> bool:
    return name.split("/")[0] in ("c", *platforms)


def _sources(platforms: Sequence[str]) -> dict[str, bytes]:
    core = {f"c/{n}": content for n, content in files_of(CORE).items() if not n.startswith("src/")}
    wanted = {n: content for n, content in files_of(BINDINGS).items() if _within(n, platforms)}
    wanted |= {"RULES.md": core.pop("c/RULES.md"), **core}
    wanted["README.md"] = (BINDINGS / "README.md").read_bytes()
    licence = distribution("edgeuq").read_text("licenses/LICENSE") or ""
    return wanted | {"c/edgeuq.c": amalgamation().encode(), "LICENSE": licence.encode()}
