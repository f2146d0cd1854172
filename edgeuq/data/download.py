"""Downloading public data sets."""

import http.client
import os
import re
import shutil
import tempfile
import urllib.request
import zipfile
import zlib
from collections.abc import Callable
from pathlib import Path

from edgeuq.errors import DataError

# The makers have moved their folders more than once. This commit has the years 2022 to 2025.
SPRSOUND_COMMIT = "174500e401f4ebf54061414c2fe082c7dccfb9d2"
SPRSOUND_URL = f"https://github.com/SJTU-YONGFU-RESEARCH-GRP/SPRSound/archive/{SPRSOUND_COMMIT}.zip"
MAX_BYTES = 20 << 30

_TIMEOUT_S = 60
# Each year's release, and the first layout, which named no year. No part can be "..".
_SPRSOUND_MEMBER = re.compile(
    r"(?:^|/)(?P<kept>(?:train|test)(?P<year>20\d\d)?_(?:wav|json)/"
    r"(?:int(?:er|ra)_test_json/)?\w[\w.-]*\.(?:wav|json))$"
)


def data_root() -> Path:
    """Return where data sets are kept, each in a folder of its name."""
    cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache")
    return Path(os.environ.get("EDGEUQ_DATA") or cache / "edgeuq" / "data")


def fetch_sprsound(url: str, destination: Path, on_bytes: Callable[[int], None]) -> int:
    """Download and unpack, and give the number of recordings. A failure leaves nothing behind."""
    if destination.exists() and any(destination.iterdir()):
        raise DataError(f"{destination} is not empty: choose another folder")
    destination.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=destination.parent, prefix=".fetch.") as scratch:
        archive, unpacked = Path(scratch) / "download.zip", Path(scratch) / "unpacked"
        _download(url, archive, on_bytes)
        try:
            _unpack_sprsound(archive, unpacked)
        except (zipfile.BadZipFile, zlib.error, EOFError) as error:
            raise DataError(f"{url} did not give a whole zip file: {error}") from None
        if not (any(unpacked.glob("*/train*_json")) and any(unpacked.glob("*/train*_wav"))):
            raise DataError(f"{url} does not hold SPRSound's training recordings and labels")
        recordings = len(list(unpacked.rglob("*.wav")))
        if destination.exists():
            destination.rmdir()
        unpacked.rename(destination)
    return recordings


def _download(url: str, path: Path, on_bytes: Callable[[int], None]) -> None:
    try:
        with urllib.request.urlopen(url, timeout=_TIMEOUT_S) as response, path.open("wb") as file:
            promised = int(response.headers.get("Content-Length") or 0)
            while block := response.read(1 << 20):
                file.write(block)
                on_bytes(file.tell())
                if max(promised, file.tell()) > MAX_BYTES:
                    raise DataError(f"{url} is over the limit of {MAX_BYTES >> 30} GB")
            if file.tell() < promised:
                raise DataError(f"{url} broke off at {file.tell()} of {promised} bytes: try again")
    except (OSError, ValueError, http.client.HTTPException) as error:
        raise DataError(f"cannot download {url}: {error}") from None


def _unpack_sprsound(path: Path, folder: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        # By where it goes, since the makers keep second copies under releases/.
        wanted = {
            folder / f"BioCAS{found['year'] or 2022}" / found["kept"]: member
            for member in reversed(archive.infolist())
            if (found := _SPRSOUND_MEMBER.search(member.filename))
        }
        if sum(member.file_size for member in wanted.values()) > MAX_BYTES:
            raise DataError(f"the archive unpacks to over {MAX_BYTES >> 30} GB")
        for target, member in wanted.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            with archive.open(member) as source, target.open("wb") as file:
                shutil.copyfileobj(source, file)
