"""Whether a window holds breathing that can be judged."""

from typing import cast

from edgeuq.inference.backend import CAUSES, NO_BREATHING, NOT_CHEST, POOR, QUALITY
from edgeuq.numerics import Floats
from edgeuq.screening.gates import Fault, GatedWindow, Gates, RawWindow, WindowScores
from edgeuq.screening.rules import SURELY_NOT_CHEST


class StethoscopeGates(Gates):
    def _gated(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> GatedWindow:
        fault = reading.level_fault(self._spec) or self._fault(heard, faults)
        return GatedWindow(reading.first_frame, fault, heard, reading.bands)

    def _fault(self, heard: WindowScores, faults: Floats) -> Fault | None:
        limits = self._spec.thresholds
        cause = max(CAUSES, key=lambda name: faults[QUALITY.index(name)])
        # Spoiled sound is strange too, but its cause is the more useful thing to say.
        chance = faults[QUALITY.index(cause)]
        if chance >= 0.5 and faults[NOT_CHEST] < min(chance, SURELY_NOT_CHEST):
            return cast(Fault, cause)
        if faults[NOT_CHEST] > limits.not_chest or not heard.unfamiliarity <= limits.unfamiliarity:
            return "unfamiliar"
        if faults[POOR] > limits.poor:
            return "poor_quality"
        return "no_breathing" if faults[NO_BREATHING] > limits.no_breathing else None
