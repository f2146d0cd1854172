"""Asking again: pool the evidence of up to three takes, then refer."""

from dataclasses import replace

import numpy as np

from edgeuq.audio.fingerprint import Fingerprint
from edgeuq.audio.read import Audio
from edgeuq.errors import EdgeUQError
from edgeuq.result import Result
from edgeuq.screening import messages
from edgeuq.screening.rules import MAX_TAKES
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq.stream import Stream, session_of

_SAME_FINDINGS = 0.15


class Takes:
    """Successive takes of one place on one chest. Get one from `Model.takes`."""

    def __init__(self, screener: Screener) -> None:
        self._screener = screener
        self._takes: list[TakeSummary] = []
        self._fingerprints: list[tuple[TakeSummary, Fingerprint]] = []

    @property
    def wrong_sensor(self) -> bool:
        """Whether take after take has been unfamiliar, as with a sensor that the model lacks."""
        return sum(take.fault == "unfamiliar" for take in self._takes) >= 2

    def add(self, take: Audio | Stream, sample_rate: int | None = None) -> Result:
        """Add a file, samples with their rate, or a stream, which is flushed.

        Gives the answer for all the takes so far: record again while its decision is
        "rerecord". Audio or a stream that was added before does not count again, and nor does
        audio that raises AudioError. A fourth take raises EdgeUQError.
        """
        if len(self._takes) == MAX_TAKES:
            raise EdgeUQError(f"there have been {MAX_TAKES} takes, and that is the limit")
        if isinstance(take, Stream):
            session = session_of(take)
            if session.model != self._screener.info:
                raise EdgeUQError("that stream is another model's, so it cannot be a take here")
            take.flush()
            new, fingerprint = session.as_take(), session.fingerprint
        else:
            fingerprint = Fingerprint(self._screener.spec.framing)
            new = self._screener.listen(take, sample_rate, fingerprint)
        repeated = any(
            fingerprint is earlier or (_alike(new, old) and fingerprint.matches(earlier))
            for old, earlier in self._fingerprints
        )
        if not repeated:
            self._takes.append(new)
            self._fingerprints.append((new, fingerprint))
        answer = self._screener.decide(*self._takes)
        if repeated and answer.decision != "accept":
            return replace(answer, message=f"{messages.SAME_AUDIO} {answer.message}")
        return answer


def _alike(first: TakeSummary, second: TakeSummary) -> bool:
    """The same breathing with something new in it is a new take."""
    if first.fault != second.fault or not (first.measures and second.measures):
        return False
    return bool(np.abs(first.measures.findings - second.measures.findings).max() < _SAME_FINDINGS)
