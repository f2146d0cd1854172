"""Files of tensors and plain values, so that loading one runs no code."""

import os
import pickle
from pathlib import Path
from typing import Any

import torch

from edgeuq.errors import DataError


def save_whole(content: Any, path: Path) -> None:
    """Save a file so that a failure leaves the earlier one, and never half of one."""
    partial = path.with_name(f"{path.name}.{os.getpid()}.partial")
    try:
        torch.save(content, partial)
        partial.replace(path)
    except RuntimeError as error:
        raise DataError(f"cannot write {path}; is the disk full? ({error})") from None
    finally:
        partial.unlink(missing_ok=True)


def load_stored(path: Path) -> Any:
    """Load something that can be made again. It is mapped, so it may be larger than memory."""
    try:
        return torch.load(path, map_location="cpu", weights_only=True, mmap=True)
    except (pickle.UnpicklingError, EOFError, OSError, RuntimeError, ValueError):
        raise DataError(f"{path} is damaged: delete it, and it will be made again") from None
