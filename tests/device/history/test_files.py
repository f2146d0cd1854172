"""A history on the disk: upgrades, files that are not histories, and reading without writing."""

import os
import resource
import shutil
import signal
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from edgeuq_device.history import edits, listings
from edgeuq_device.history.files import claim, connect_to_write
from edgeuq_device.history.queries import FIRST, LAST, open_history
from edgeuq_device.history.schema import HistoryError
from edgeuq_device.reports.sheet import sheet_html
from helpers import chest, run, write_wav
from nights import STORED, store_nights

# Forks an upgrade that is killed after each number of SQLite's steps, until one gets through.
KILLED_UPGRADES = """
import itertools, os, shutil, signal, sqlite3, sys
from pathlib import Path
from edgeuq_device.history.schema import upgrade
for steps in itertools.count(1, int(sys.argv[3])):
    path = Path(shutil.copy(sys.argv[1], f"{sys.argv[2]}/{steps:06}.db"))
    if not os.fork():
        database, done = sqlite3.connect(path), itertools.count()
        database.execute("PRAGMA cache_size = 1")  # so that half-made pages reach the disk
        database.set_progress_handler(lambda: next(done) == steps and os.kill(os.getpid(), 9), 1)
        upgrade(database, path)
        os._exit(0)
    if not os.wait()[1]:
        break
"""


def everything(path):
    with open_history(path) as history:
        kinds = ("episodes", "nights", "notes", "bouts", "hours", "guided", "breathing")
        rows = [row for kind in kinds for row in listings.rows(history, kind, FIRST, LAST)]
        rows += [{"html": sheet_html(history.sheet(row["id"]))} for row in history.guided()]
        assert history.sound_checks("") == []
    return [row | {"clip": None} for row in rows]


def ask(path, pragma):
    with closing(sqlite3.connect(path)) as database:
        return database.execute(f"PRAGMA {pragma}").fetchone()[0]


@pytest.fixture(params=[1, 2])
def version(request):
    return request.param


@pytest.fixture
def old(tmp_path, version):
    return Path(shutil.copy(STORED.parent / f"{version}/history.db", tmp_path / "old.db"))


def test_an_old_version_is_read_unchanged_and_the_same_after_its_upgrade(old, version):
    content, before = old.read_bytes(), everything(old)
    assert old.read_bytes() == content
    edits.clear_guided(old, 999)
    assert (ask(old, "user_version"), everything(old)) == (3, before)
    copy = old.with_name(f"old.db.version-{version}")
    assert (copy.stat().st_mode & 0o777, ask(copy, "user_version")) == (0o600, version)
    assert everything(copy) == before


def test_a_kill_at_any_moment_of_the_upgrade_loses_nothing(old, version, tmp_path):
    (folder := tmp_path / "killed").mkdir()
    every = {1: "401", 2: "101"}[version]  # The later upgrade has fewer steps.
    subprocess.run([sys.executable, "-c", KILLED_UPGRADES, old, folder, every], check=True)
    paths, whole = sorted(folder.glob("*.db")), everything(old)
    assert len(paths) > 10
    assert any(log.stat().st_size for log in folder.glob("*-wal") if log.stem != paths[-1].stem)
    for path in paths:
        assert everything(path) == whole
        connect_to_write(path, check=True).close()
        assert (ask(path, "integrity_check"), everything(path)) == ("ok", whole)


def test_the_page_does_not_upgrade_a_history_under_an_older_monitor(old, version):
    with closing(claim(old)), pytest.raises(HistoryError, match="restart it"):
        edits.review_episode(old, 1, "rejected")
    assert ask(old, "user_version") == version


@pytest.mark.parametrize("kind", ["recording", "text", "one byte", "whole pages"])
def test_a_file_that_never_was_a_history_is_refused_and_left(tmp_path, kind):
    path = tmp_path / "precious.wav"
    write_wav(path, chest(2))
    content = {"text": b"notes\n" * 99, "one byte": b"x", "whole pages": path.read_bytes()[:8192]}
    path.write_bytes(before := content.get(kind, path.read_bytes()))
    outcome = run("monitor", "--input", "-", "--rate", 8000, "--db", path, input=bytes(8000))
    assert (outcome.exit_code, "not an edgeuq history" in outcome.stderr) == (1, True)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@contextmanager
def read_only(folder):
    for path in folder.iterdir():
        path.chmod(0o444)
    folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        yield
    finally:
        os.seteuid(user)
        folder.chmod(0o700)


@contextmanager
def full_disk(_folder):
    """A limit on the size of files stands in for one."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    assert signal.getsignal(signal.SIGXFSZ) == signal.SIG_IGN
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("hindrance", [read_only, full_disk])
@pytest.mark.parametrize("state", ["closed", "killed", "old"])
def test_a_sound_history_is_read_where_nothing_can_be_written(tmp_path, old, hindrance, state):
    source = old if state == "old" else store_nights(tmp_path / "h.db", [0])
    with tempfile.TemporaryDirectory() as folder, closing(sqlite3.connect(source)) as monitor:
        copy = Path(folder, "h.db")
        if state == "killed":  # its last night is in the log alone
            monitor.execute("SELECT * FROM nights").fetchall()
            store_nights(source, [1])
            shutil.copy(f"{source}-wal", f"{copy}-wal")
        shutil.copy(source, copy)
        whole = everything(source)
        with hindrance(copy.parent):
            found = everything(copy)
        assert found == whole == everything(copy)
