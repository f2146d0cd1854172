"""Asking again: accept, else ask for a new recording, and after three takes refer."""

from dataclasses import replace

from edgeuq import messages
from edgeuq.errors import EdgeUQError
from edgeuq.result import Result
from edgeuq.spec import Spec

MAX_TAKES = 3


class Takes:
    """Successive takes of one place on one chest. Get one from `Model.takes`."""

    def __init__(self, spec: Spec) -> None:
        self._spec = spec
        self._takes: list[Result] = []

    def add(self, take: Result) -> Result:
        """Add a take's result, and get the answer for all the takes so far.

        Record again while the decision is "rerecord". A fourth take raises EdgeUQError.
        """
        if len(self._takes) == MAX_TAKES:
            raise EdgeUQError(f"there have been {MAX_TAKES} takes, and that is the limit")
        self._takes.append(take)
        answer = self._best_answer()
        if answer.decision == "accept" or len(self._takes) < MAX_TAKES:
            return answer
        message = messages.refused("attempts_exhausted", self._spec)
        return replace(answer, decision="refer", reason="attempts_exhausted", message=message)

    def _best_answer(self) -> Result:
        accepted = [take for take in self._takes if take.decision == "accept"]
        findings = [take for take in accepted if take.label != self._spec.task.negative]
        if findings or not accepted:
            return findings[0] if findings else self._takes[-1]
        # Asking until a take sounds clear would pick out the lucky one.
        signs = [take for take in self._takes if self._holds_a_sign(take)]
        return replace(signs[-1], message=messages.TAKES_DISAGREE) if signs else accepted[0]

    def _holds_a_sign(self, take: Result) -> bool:
        if take.reason != "low_confidence" or not take.findings:
            return False
        confident = self._spec.thresholds.confident_event
        return max(take.findings.values()) >= 0.5 or any(
            event.confidence >= confident for event in take.events
        )
