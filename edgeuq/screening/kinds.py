"""Which rules a model runs under.

Its sensor chooses the gates and the wording, and its task chooses the pooling. They are separate,
since a user's model may hear something that lasts, such as snoring, through a microphone.
"""

from collections.abc import Iterable
from types import ModuleType

from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Spec
from edgeuq.screening.chest import wording as chest_wording
from edgeuq.screening.chest.gates import StethoscopeGates
from edgeuq.screening.chest.pooling import LastingTally
from edgeuq.screening.counting import wording as room_wording
from edgeuq.screening.counting.gates import MicrophoneGates
from edgeuq.screening.counting.pooling import CountingTally
from edgeuq.screening.gates import GatedWindow, Gates
from edgeuq.screening.pooling import Tally


def gates_for(spec: Spec, familiarity: Familiarity, cough_db: float | None = None) -> Gates:
    if spec.on_chest:
        return StethoscopeGates(spec, familiarity)
    return MicrophoneGates(spec, familiarity, cough_db)


def wording(spec: Spec) -> ModuleType:
    return chest_wording if spec.on_chest else room_wording


def tally_of(spec: Spec, windows: Iterable[GatedWindow] = (), whole: bool = True) -> Tally:
    """Pool the windows of a `whole` recording, or of one of a stream's segments."""
    tally = (CountingTally if spec.task.counted else LastingTally)(spec, whole)
    for window in windows:
        tally.add(window)
    return tally
