"""The errors that edgeuq raises on purpose. Their text is written for the user."""

from collections.abc import Sequence

_PROBLEMS_SHOWN = 20
EXTRA_OF_PACKAGE = {
    "ai_edge_litert": "tflite",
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
    "tqdm": "train",
    "transformers": "train",
}


def install_hint(package: str, subject: str = "this", extra: str | None = None) -> str:
    """Say that `subject` needs a package, and give the command that installs its extra."""
    extra = extra or EXTRA_OF_PACKAGE[package]
    return (
        f"{subject} needs {package}, from the '{extra}' extra. "
        f'In the edgeuq folder, run: pip install ".[{extra}]"'
    )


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
