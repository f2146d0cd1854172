"""Files of health data, which only their owner may read."""

import contextlib
import os
from pathlib import Path


def private(path: Path) -> Path:
    """Create or restrict a file before anything is written to it, and return its path."""
    if not path.exists():
        path.touch(0o600)
        # After `sudo edgeuq history --report`, whoever asked must be able to open the report.
        if "SUDO_UID" in os.environ and os.geteuid() == 0:
            with contextlib.suppress(PermissionError):
                os.chown(path, int(os.environ["SUDO_UID"]), -1)
    elif path.is_file():
        with contextlib.suppress(PermissionError):  # A FAT stick has no owners or modes.
            path.chmod(0o600)
    return path
