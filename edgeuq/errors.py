"""The errors that edgeuq raises on purpose. Their text is written for the user."""

from collections.abc import Sequence

_PROBLEMS_SHOWN = 20
EXTRA_OF_PACKAGE = {
    "ai_edge_litert": "tflite",
    "flask": "device",
    "flatbuffers": "tflite",
    "matplotlib": "plot",
    "onnx": "train",
    "openpyxl": "xlsx",
    "paho": "device",
    "prometheus_client": "device",
    "scipy": "train",
    "sklearn": "train",
    "sounddevice": "device",
    "torch": "train",
    "torchaudio": "torchaudio",
    "transformers": "train",
    "waitress": "device",
}


def install_hint(package: str, subject: str = "this", extra: str | None = None) -> str:
    """Say that `subject` needs a package, and give the command that installs its extra."""
    extra = extra or EXTRA_OF_PACKAGE[package]
    return (
        f"{subject} needs {package}, from the '{extra}' extra. "
        f'In the edgeuq folder, run: pip install ".[{extra}]"'
    )


class EdgeUQError(Exception):
    """The base of every error that edgeuq raises on purpose. Its text names the cause.

    Example:
        >>> try:
        ...     edgeuq.load("lung").examine({})
        ... except edgeuq.EdgeUQError as error:
        ...     print(error)
        an examination needs at least one site
    """


class AudioError(EdgeUQError, ValueError):
    """Audio could not be read, or is outside the stated limits.

    Audio that can be read but not judged, such as silence, gives a refusal and no error.

    Example:
        >>> edgeuq.load("lung").screen(b"")
        Traceback (most recent call last):
        edgeuq.errors.AudioError: the file is empty (0 bytes)
    """


class AudioWarning(UserWarning):
    """A file was broken and what could be recovered of it was used, or a file was skipped.

    What could not be read is in `Result.unread` too, so a service need not catch warnings.

    Example:
        >>> cut_off = pathlib.Path("wheeze.wav").read_bytes()[:100_000]
        >>> with warnings.catch_warnings(record=True, action="always") as caught:
        ...     result = edgeuq.load("lung").screen(cut_off)
        >>> caught[0].category.__name__, "truncated" in result.unread[0]
        ('AudioWarning', True)
    """


class BundleError(EdgeUQError):
    """A model's files (its "bundle") are missing, damaged, or newer than this edgeuq.

    Example:
        >>> try:
        ...     edgeuq.load("absent.edgeuq")
        ... except edgeuq.BundleError:
        ...     print("Falling back on the shipped model.")
        Falling back on the shipped model.
    """


class DataError(EdgeUQError):
    """A data set, recipe or checkpoint cannot be used."""

    @classmethod
    def listing(cls, subject: str, problems: Sequence[str]) -> "DataError":
        """Make one error for many problems, so that they can all be fixed in one go."""
        lines = [f"  {problem}" for problem in problems[:_PROBLEMS_SHOWN]]
        if len(problems) > _PROBLEMS_SHOWN:
            lines.append(f"  and {len(problems) - _PROBLEMS_SHOWN} more")
        return cls("\n".join([f"{subject} has {len(problems)} problem(s):", *lines]))
