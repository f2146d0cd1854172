"""Whether a window holds breathing that can be judged."""

from typing import cast

from edgeuq.inference.backend import CAUSES, NOT_CHEST, POOR, QUALITY
from edgeuq.numerics import Floats
from edgeuq.screening.gates import Fault, Gates, RawWindow, WindowScores
from edgeuq.screening.rules import SURELY_NOT_CHEST


class StethoscopeGates(Gates):
    def _fault(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> Fault | None:
        if level_fault := reading.level_fault(self._spec):
            return level_fault
        limits = self._spec.thresholds
        cause = max(CAUSES, key=lambda name: faults[QUALITY.index(name)])
        # Spoiled sound is strange too, but its cause is the more useful thing to say.
        chance = faults[QUALITY.index(cause)]
        if chance >= 0.5 and faults[NOT_CHEST] < min(chance, SURELY_NOT_CHEST):
            return cast(Fault, cause)
        if faults[NOT_CHEST] > limits.not_chest or not heard.unfamiliarity <= limits.unfamiliarity:
            return "unfamiliar"
        return "poor_quality" if faults[POOR] > limits.poor else None
