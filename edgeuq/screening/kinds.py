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


def gates_for(spec: Spec, familiarity: Familiarity) -> Gates:
    return (StethoscopeGates if spec.on_chest else MicrophoneGates)(spec, familiarity)


def wording(spec: Spec) -> ModuleType:
    return chest_wording if spec.on_chest else room_wording


def tally_of(spec: Spec, windows: Iterable[GatedWindow] = (), whole: bool = True) -> Tally:
    """Pool the windows of a `whole` recording, or of one of a stream's segments."""
    tally = CountingTally(spec, whole) if spec.task.counted else LastingTally(spec)
    for window in windows:
        tally.add(window)
    return tally


def event_starts(spec: Spec) -> list[float]:
    """Return the probability that an event of each finding must reach."""
    return [tracker.start for tracker in tally_of(spec).judged.trackers.values()]
