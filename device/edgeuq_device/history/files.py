"""A history on the disk: opening it to read or to write, its lock, and telling damage apart."""

import sqlite3
import stat
import tempfile
import time
from contextlib import closing
from pathlib import Path

from edgeuq_device.history.schema import APPLICATION_ID, VERSION, HistoryError, upgrade, version_of

_WAIT_S = 1.0  # for another program's lock; the audio is waiting too
_MAGIC = b"SQLite format 3\0"
_PAGE_BYTES = 4096
_TREE_PAGES = (2, 5, 10, 13)  # the first bytes of the pages of SQLite's tables and indexes
_CANNOT_SHARE = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR", "SQLITE_FULL")


class DamageError(sqlite3.DatabaseError):
    """A history failed SQLite's own check."""


def is_damage(error: Exception) -> bool:
    name = getattr(error, "sqlite_errorname", "")
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) or isinstance(error, DamageError)


def require_history(path: Path) -> None:
    """Raise HistoryError for a file that never was a history. A damaged or a missing one passes.

    Closing a file drops the locks that this process has on it, so call this with no writer open.
    """
    if not path.exists():
        return
    if not stat.S_ISREG(path.stat().st_mode):
        kind = "a folder" if path.is_dir() else "not a plain file"
        raise HistoryError(f"{path} is {kind}: name a file for the history")
    with path.open("rb") as file:
        head = file.read(64 * _PAGE_BYTES)
    if head.startswith(_MAGIC):
        if int.from_bytes(head[68:72]) == APPLICATION_ID or len(head) <= _PAGE_BYTES:
            return
        raise HistoryError(f"{path} is a database, but not an edgeuq history: choose another path")
    # A history that has lost its header still has whole pages, and its lock or its trees.
    trees = [first in _TREE_PAGES for first in head[::_PAGE_BYTES]]
    traces = _lock_of(path).exists() or 2 * sum(trees) > len(trees) > 1
    if head and (path.stat().st_size % _PAGE_BYTES or not traces):
        raise HistoryError(
            f"{path} is not an edgeuq history, and was left alone: choose another path"
        )


def connect_to_read(path: Path) -> sqlite3.Connection:
    """Open a history to read.

    Readers share an index in a file beside the history. Where none can be made, do without.
    """
    uri = f"{path.resolve().as_uri()}?mode=ro"
    database = sqlite3.connect(uri, uri=True)
    try:
        version_of(database, path)
        return database
    except BaseException as error:
        database.close()
        if not getattr(error, "sqlite_errorname", "").startswith(_CANNOT_SHARE):
            raise
    log = Path(f"{path.resolve()}-wal")
    if not (log.exists() and log.stat().st_size):
        return sqlite3.connect(f"{uri}&immutable=1", uri=True)
    # The log holds the last commits, and in exclusive mode its index is built in memory.
    database = sqlite3.connect(f"{uri}&vfs=unix-none", uri=True)
    database.execute("PRAGMA locking_mode = EXCLUSIVE")
    return database


def connect_to_write(path: Path, check: bool = False) -> sqlite3.Connection:
    """Create or upgrade the history as needed. With `check`, first look for damage in all of it."""
    if not path.exists():
        for suffix in ("-wal", "-shm"):  # of a history that was deleted
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        path.touch(0o600)
    database = sqlite3.connect(path, timeout=_WAIT_S)
    try:
        version = version_of(database, path)
        if check and (verdict := database.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
            raise DamageError(verdict)
        # With less than FULL, a power cut can lose episodes that were announced.
        database.execute("PRAGMA synchronous = FULL")
        if 0 < version < VERSION:
            _keep_copy(database, path, version)
        upgrade(database, path)
        database.executescript(
            "PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA cache_size = -500;"
            "PRAGMA wal_autocheckpoint = 250; PRAGMA journal_size_limit = 1100000;"
        )
    except BaseException:
        database.close()
        raise
    return database


def _keep_copy(database: sqlite3.Connection, path: Path, version: int) -> None:
    """Copy a history before its upgrade, after which its own release cannot open it."""
    with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
        (copy := Path(scratch, "copy")).touch(0o600)
        with closing(sqlite3.connect(copy)) as target:
            database.backup(target)
            current = version_of(target, copy) == version  # Another process may have upgraded it.
        if current:
            copy.replace(f"{path}.version-{version}")


def claim(path: Path) -> sqlite3.Connection:
    """Take a monitor's lock. It is held until it is closed or the process dies, however it dies."""
    require_history(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        lock = sqlite3.connect(_lock_of(path), timeout=_WAIT_S / 2, isolation_level=None)
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if error.sqlite_errorname == "SQLITE_BUSY":
            raise HistoryError(
                f"another monitor is already running with {path}: stop it first"
            ) from None
        raise HistoryError(f"cannot write beside {path}: {error}") from None
    return lock


def is_claimed(path: Path) -> bool:
    """Tell whether a monitor is running with this history at this moment."""
    try:
        uri = f"{_lock_of(path).as_uri()}?mode=ro"
        with closing(sqlite3.connect(uri, uri=True, timeout=0)) as lock:
            lock.execute("SELECT * FROM sqlite_master")
    except sqlite3.Error as error:
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def set_aside(path: Path) -> Path:
    """Rename a damaged history. It is never deleted, since most of it can usually be recovered."""
    require_history(path)
    aside = path.with_name(
        f"{path.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}-{time.time_ns() % 1000:03}"
    )
    for suffix in ("-wal", "-shm", ""):
        if (part := Path(f"{path}{suffix}")).exists():
            part.rename(f"{aside}{suffix}")
    return aside


def _lock_of(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")
