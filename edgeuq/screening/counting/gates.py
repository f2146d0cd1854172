"""Whether a room's window can be judged."""

from edgeuq.bundle.familiarity import Familiarity
from edgeuq.bundle.spec import Spec
from edgeuq.inference.backend import POOR
from edgeuq.numerics import Floats
from edgeuq.screening.counting.noise import NoiseGate
from edgeuq.screening.gates import Fault, GatedWindow, Gates, RawWindow, WindowScores
from edgeuq.screening.rules import MOST_SPOILED_LEAD, SPOILED_LEAD, SPOILED_WEIGHT


class MicrophoneGates(Gates):
    def __init__(self, spec: Spec, familiarity: Familiarity, cough_db: float | None) -> None:
        super().__init__(spec, familiarity)
        self.start_from(cough_db)

    def start_from(self, cough_db: float | None) -> None:
        """Forget what was heard, which may have been through a microphone that lay elsewhere."""
        self.noise, self.microphone_moved = NoiseGate(self._spec, cough_db), None
        self._spoiled = 0  # how far spoiled windows have lately outweighed the rest

    def _gated(self, reading: RawWindow, heard: WindowScores, faults: Floats) -> GatedWindow:
        spec, level_fault = self._spec, reading.level_fault(self._spec)
        familiar = heard.unfamiliarity <= spec.thresholds.unfamiliarity
        fault: Fault | None = None if familiar else "unfamiliar"
        spoiled = faults[POOR] > spec.thresholds.poor and level_fault != "silent"
        lead = self._spoiled + (SPOILED_WEIGHT if spoiled else -1)
        self._spoiled = min(max(lead, 0), MOST_SPOILED_LEAD)
        # What passes among spoiled windows came from the same recorder.
        if spoiled or self._spoiled >= SPOILED_LEAD:
            self.noise.interrupt()
            return GatedWindow(reading.first_frame, level_fault or "spoiled", heard)
        hidden, vouched = self.noise.hides(reading, heard.frames)
        self.microphone_moved = self.noise.moved
        if level_fault or not hidden:
            self.noise.interrupt()
        if level_fault:
            # A browser's noise suppression leaves a window silent but for a cough.
            cough = spec.task.counted and familiar and heard.frames.max() >= 0.5
            fault = None if cough and level_fault == "silent" else level_fault
        elif hidden:
            fault = "noise"
        return GatedWindow(reading.first_frame, fault, heard, vouched=0 if fault else vouched)
