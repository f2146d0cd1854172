"""Reading and writing bundles: a folder, or a zip file of the same content."""

import hashlib
import io
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

import numpy as np

from edgeuq.bundle.cohort import Cohort
from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.roster import Roster
from edgeuq.bundle.spec import Spec
from edgeuq.bundle.upgrade import upgraded_cohort, upgraded_manifest
from edgeuq.errors import BundleError
from edgeuq.inference.backend import BACKENDS, BackendName
from edgeuq.schema import parse, plain

FORMAT_VERSION = 3
MANIFEST = "manifest.json"
GRAPH = "model.onnx"
# For a window in int8, for one hop of a stream in int8, and for a window in float.
GraphKind = Literal["model", "stream", "float"]
FAMILIARITY = "familiarity.npz"
SELF_TEST = "self_test.npz"
COHORT = "calibration.npz"
ROSTER = "roster.json"
MODEL_CARD = "MODEL_CARD.md"
EVALUATION = "evaluation.json"
CARD_PICTURES = ("noise.svg", "nights.svg")
ONE_FILE_SUFFIXES = (".edgeuq", ".zip")


def graph_file(backend: BackendName, kind: GraphKind) -> str:
    return f"{kind}.{backend}"


_GRAPHS = [graph_file(backend, kind) for backend in BACKENDS for kind in get_args(GraphKind)]
_OPTIONAL = (COHORT, ROSTER, *(graph_file(backend, "float") for backend in BACKENDS))
_CHECKED = (*_GRAPHS, FAMILIARITY, SELF_TEST, COHORT, ROSTER)
_OURS = {MANIFEST, *_CHECKED, MODEL_CARD, *CARD_PICTURES, EVALUATION}
_MAX_FILE_BYTES = 512 << 20
_PACKAGED = Path(__file__).parents[1] / "models"


@dataclass(frozen=True)
class Bundle:
    spec: Spec
    graphs: Mapping[str, bytes]  # by file name
    familiarity: Familiarity
    self_test: Mapping[str, np.ndarray]  # a synthetic window, and the graph's outputs for it
    cohort: Cohort | None = None  # what the thresholds were fitted on, if they were
    hash: str = ""  # of all that decides an answer; empty until the bundle has been stored
    roster: Roster = field(default_factory=Roster)  # whom it has met


def locate(model: str | os.PathLike[str]) -> Path:
    """Find a model's bundle.

    A packaged name wins over a folder of that name, which can be given as ./name.
    """
    packaged = {path.parent.name: path.parent for path in _PACKAGED.glob(f"*/{MANIFEST}")}
    if isinstance(model, str) and model in packaged:
        return packaged[model]
    if not Path(model).exists():
        raise BundleError(
            f"no model {os.fspath(model)!r}: give the path of a bundle, or one of: "
            + ", ".join(sorted(packaged))
        )
    return Path(model)


def read_bundle(path: Path) -> Bundle:
    try:
        manifest = _check_manifest(json.loads(read_file(path, MANIFEST)), path)
        content_hash, checksums = manifest.pop("hash"), manifest.pop("files")
        names = [name for name in _CHECKED if name in checksums or name not in _OPTIONAL]
        files = {name: read_file(path, name) for name in names}
        for name, content in files.items():
            if checksums[name] != hashlib.sha256(content).hexdigest():
                raise ValueError(f"{name} does not match its checksum")
        cohort = _unpack(files[COHORT]) if COHORT in files else None
        if manifest.pop("format_version") < FORMAT_VERSION:
            manifest, cohort = upgraded_manifest(manifest), cohort and upgraded_cohort(cohort)
        return Bundle(
            parse(Spec, manifest),
            {name: files[name] for name in _GRAPHS if name in files},
            Familiarity(**_unpack(files[FAMILIARITY])),
            _unpack(files[SELF_TEST]),
            Cohort(**cohort) if cohort else None,
            content_hash,
            parse(Roster, json.loads(files.get(ROSTER, b"{}"))),
        )
    except (json.JSONDecodeError, UnicodeDecodeError) as error:
        cause = f"{MANIFEST} is not JSON ({error})"
    except (
        EOFError,
        KeyError,
        OSError,
        TypeError,
        ValueError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ) as error:
        cause = str(error)
    raise BundleError(f"{path} is damaged or is not a bundle: {cause}. Copy or export it again.")


def read_card(path: Path) -> str:
    try:
        return read_file(path, MODEL_CARD).decode(errors="replace")
    except ValueError:
        return "It had no model card.\n"


def _check_manifest(manifest: Any, path: Path) -> dict[str, Any]:
    version = manifest.get("format_version") if isinstance(manifest, dict) else None
    if type(version) is not int or version < 1:
        raise ValueError(f"{MANIFEST} has no valid format_version")
    if version > FORMAT_VERSION:
        raise BundleError(
            f"{path} is a newer bundle (format version {version}) than this edgeuq reads "
            f"({FORMAT_VERSION}): upgrade edgeuq."
        )
    if manifest.get("hash") != _content_hash(manifest):
        raise ValueError(f"{MANIFEST} does not match its hash")
    return dict(manifest)


def _content_hash(manifest: dict[str, Any]) -> str:
    content = {key: value for key, value in manifest.items() if key != "hash"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def read_file(path: Path, name: str) -> bytes:
    if path.is_dir():
        if not (path / name).is_file():
            raise ValueError(f"{name} is missing")
        _check_size(name, (path / name).stat().st_size)
        return (path / name).read_bytes()
    with zipfile.ZipFile(path) as archive:
        # A folder that someone zipped keeps its files one level down.
        entries = [entry for entry in archive.infolist() if Path(entry.filename).name == name]
        if len(entries) != 1:
            raise ValueError(f"{name} is {'there twice' if entries else 'missing'}")
        _check_size(name, entries[0].file_size)
        return archive.read(entries[0])


def _check_size(name: str, size: int) -> None:
    if size > _MAX_FILE_BYTES:
        raise ValueError(f"{name} is over the limit of {_MAX_FILE_BYTES >> 20} MB")


def _unpack(content: bytes) -> dict[str, np.ndarray]:
    with np.load(io.BytesIO(content), allow_pickle=False) as arrays:
        return dict(arrays)


def _pack(arrays: Mapping[str, Any]) -> bytes:
    buffer = io.BytesIO()
    np.savez(buffer, **arrays)
    return buffer.getvalue()


def check_destination(path: Path) -> None:
    """Refuse to replace anything but a bundle that holds nothing of the user's."""
    if not path.exists():
        return
    if path.is_dir() and path.suffix not in ONE_FILE_SUFFIXES:
        names = {entry.name for entry in path.iterdir()}
    elif path.suffix in ONE_FILE_SUFFIXES and zipfile.is_zipfile(path):
        with zipfile.ZipFile(path) as archive:
            names = set(archive.namelist())
    else:
        names = {path.name}
    if names and not {MANIFEST, GRAPH} <= names <= _OURS:
        raise BundleError(f"{path} exists and is not just a bundle: choose another path")


def write_bundle(bundle: Bundle, path: Path, documents: Mapping[str, str]) -> None:
    """Write beside `path` and then move into place, so that a failure loses no earlier bundle.

    `documents` are the model card and the evaluation. They decide nothing and have no checksum.
    """
    check_destination(path)
    files = {
        **bundle.graphs,
        FAMILIARITY: _pack(asdict(bundle.familiarity)),
        SELF_TEST: _pack(bundle.self_test),
    }
    if bundle.cohort:
        files[COHORT] = _pack(asdict(bundle.cohort))
    if bundle.roster.groups:
        files[ROSTER] = json.dumps(asdict(bundle.roster), indent=2).encode() + b"\n"
    manifest = {
        "format_version": FORMAT_VERSION,
        **plain(bundle.spec),
        "files": {name: hashlib.sha256(content).hexdigest() for name, content in files.items()},
    }
    manifest["hash"] = _content_hash(manifest)
    texts = {MANIFEST: json.dumps(manifest, indent=2) + "\n", **documents}
    files |= {name: text.encode() for name, text in texts.items()}

    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=f".{path.name}.") as scratch:
        new = Path(scratch) / "new"
        new.mkdir()
        for name, content in files.items():
            (new / name).write_bytes(content)
        if path.suffix in ONE_FILE_SUFFIXES:
            new = Path(shutil.make_archive(str(new), "zip", new))
        elif path.exists():
            path.rename(Path(scratch) / "old")
        new.replace(path)
