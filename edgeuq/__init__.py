"""Respiratory sound screening that knows when it cannot tell.

The names here are the public API. Submodules are internal, and may change.
"""

from edgeuq.errors import AudioError, AudioWarning, BundleError, EdgeUQError
from edgeuq.examination import Examination
from edgeuq.model import Model, load
from edgeuq.result import Event, Hour, ModelInfo, Result, SoundCheck
from edgeuq.stream import Stream
from edgeuq.takes import Takes

__version__ = "0.3.0"
__all__ = [
    "AudioError",
    "AudioWarning",
    "BundleError",
    "EdgeUQError",
    "Event",
    "Examination",
    "Hour",
    "Model",
    "ModelInfo",
    "Result",
    "SoundCheck",
    "Stream",
    "Takes",
    "load",
]
