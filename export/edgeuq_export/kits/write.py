"""Writing a kit's folder."""

import hashlib
import json
import re
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from edgeuq import __version__
from edgeuq.bundle.store import (
    CARD_PICTURES,
    MANIFEST,
    MODEL_CARD,
    graph_file,
    read_bundle,
    read_card,
    read_file,
)
from edgeuq.errors import install_hint
from edgeuq.inference.backend import BACKENDS
from edgeuq.screening.screener import Screener
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.conformance.audio_cases import add_audio_cases
from edgeuq_export.kits.conformance.output_cases import add_output_cases
from edgeuq_export.kits.conformance.vectors import Vectors
from edgeuq_export.kits.model_file import FILE_NAME, model_file
from edgeuq_export.kits.sources import packages

FORMAT_VERSION = 2
GRAPHS = (*BACKENDS, "mediapipe")
_CONTENTS = "kit.json"


def write_kit(
    models: Sequence[Path], folder: Path, platforms: Sequence[str], graphs: Sequence[str] = ()
) -> None:
    """Write a kit, in place of an earlier one but never of a file that was edited.

    Args:
        models: Bundles. The first goes at the kit's top, and each other in models/NAME.
        folder: Where to write.
        platforms: Some of `sources.PLATFORMS`. The C core is always written.
        graphs: Some of GRAPHS, for other runtimes. Nothing in a kit uses them.

    Raises:
        ExportError: The core cannot run a model, or a file of the user's is in the way.
    """
    if folder.resolve() in (model.resolve() for model in models):
        raise ExportError(
            f"{folder} holds the model that the kit is made from: choose another folder"
        )
    earlier, files, hashes = (
        _earlier_files(folder),
        packages(platforms, __version__),
        dict[str, str](),
    )
    for model in models:
        screener, own = _model_files(model, graphs)
        name = re.sub(r"[^\w-]", "_", screener.spec.name)
        if (within := f"models/{name}/" if hashes else "") in hashes:
            raise ExportError(f"two of the models are named {name!r}: put one of them first")
        files |= {within + name: content for name, content in own.items()}
        hashes[within] = screener.info.hash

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
        "edgeuq": __version__,
        "model": hashes[""],
        "models": hashes,
        "files": checksums,
    }
    for name, content in (files | {_CONTENTS: json.dumps(contents, indent=1).encode()}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _model_files(model: Path, graphs: Sequence[str]) -> tuple[Screener, dict[str, bytes]]:
    """The bundle's roster and calibration rows stay behind, since an app is public."""
    if (model / FILE_NAME).is_file():
        raise ExportError(f"{model} is a kit: give --model the bundle that made it")
    bundle = read_bundle(model)
    screener, vectors = Screener(bundle, "onnx"), Vectors()
    names = (graph_file(backend, "model") for backend in BACKENDS if backend in graphs)
    files = {name: bundle.graphs[name] for name in names}
    if "mediapipe" in graphs:
        if not find_spec("ai_edge_litert"):
            raise ExportError(install_hint("ai-edge-litert", "mediapipe.tflite", "litert"))
        from edgeuq_export.kits.mediapipe_model import mediapipe_model

        files["mediapipe.tflite"] = mediapipe_model(bundle)
    files[FILE_NAME] = model_file(bundle, screener.info)
    add_output_cases(vectors, screener)
    add_audio_cases(vectors, screener)
    files |= {f"vectors/{name}": content for name, content in vectors.files().items()}
    files[MODEL_CARD] = read_card(model).encode()
    for picture in CARD_PICTURES:
        with suppress(ValueError):  # Only some cards have pictures.
            files[picture] = read_file(model, picture)
    files[MANIFEST] = read_file(model, MANIFEST)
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
