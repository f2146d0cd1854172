"""The errors that edgeuq raises on purpose. Their text is written for the user."""

from collections.abc import Sequence

_PROBLEMS_SHOWN = 20


class EdgeUQError(Exception):
    """Base of every error that names its cause and needs no traceback."""


class AudioError(EdgeUQError, ValueError):
    """Audio could not be read, or is outside the stated limits."""


class AudioWarning(UserWarning):
    """A file was broken, and what could be recovered of it was used."""


class BundleError(EdgeUQError):
    """A model bundle is missing, damaged, or newer than this edgeuq."""


class DataError(EdgeUQError):
    """A data set, recipe or checkpoint cannot be used."""

    @classmethod
    def listing(cls, subject: str, problems: Sequence[str]) -> "DataError":
        """One error for many problems, so that they can all be fixed in one go."""
        lines = [f"  {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
        if len(problems) > _PROBLEMS_SHOWN:
            lines.append(f"  and {len(problems) - _PROBLEMS_SHOWN} more")
        return cls("\n".join([f"{subject} has {len(problems)} problem(s):", *lines]))
