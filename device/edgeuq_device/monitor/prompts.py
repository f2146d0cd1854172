"""When lasting doubt is worth a prompt, and when a referral."""

from collections import deque
from dataclasses import replace

from edgeuq import Result
from edgeuq.bundle.spec import Spec
from edgeuq.screening import messages
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.config import PromptSettings
from edgeuq_device.monitor.verdicts import never_absent

_HOUR_S = 3600
_SETTLED_WINDOWS = 3


class Prompter:
    """A stretch with no answer is a failed take. After the third, prompts stop.

    The third is a referral only if a finding was more likely than not for most of that time.

    A stretch that is mostly silence or noise says nothing of the person. It gets one prompt to
    put the device right, and never leads to a referral.
    """

    def __init__(self, spec: Spec, settings: PromptSettings) -> None:
        self._spec, self._settings = spec, settings
        patience = max(spec.take_windows, round(settings.after_s / spec.framing.hop_s))
        self._unheard: deque[bool] = deque(maxlen=patience)  # of the refused windows in a row
        self._heard: deque[bool] = deque(maxlen=MAX_TAKES * patience)  # a possible finding
        self._answered = 0  # windows in a row
        self._since_s = 0.0
        self._given_s: deque[float] = deque(maxlen=settings.most_per_hour)
        self._fault_told = False
        self.reasons: list[str | None] = []  # of the failed takes since the doubt began

    def add(self, result: Result, at: float) -> tuple[float, Result] | None:
        """Return the time at which the stretch began and what to say, if a prompt is due."""
        if result.decision in ("accept", "partial"):  # Nothing that a person does could add to it.
            self._answered += 1
            self._unheard.clear()
            if self._answered >= _SETTLED_WINDOWS:
                self.reasons, self._fault_told = [], False
            return None
        if not self._unheard:
            self._since_s = result.start_s
        self._answered = 0
        self._heard.append(_leans_to_a_finding(result, self._spec))
        self._unheard.append(fault := result.cause in ("silent", "noise", "spoiled"))
        if len(self._unheard) != self._unheard.maxlen:
            return None
        # The prompt has this window's words, so it waits for one that is like most of the stretch.
        if fault != (2 * sum(self._unheard) >= len(self._unheard)):
            return None
        if self._fault_told if fault else len(self.reasons) == MAX_TAKES:
            return None
        # One that is held back is no failed take: nobody was asked to try again.
        if self._settings.is_quiet(at) or self._too_many(result.end_s):
            return None
        self._unheard.clear()
        self._given_s.append(result.end_s)
        if fault:
            self._fault_told = True
            return self._since_s, result
        self.reasons.append(result.reason)
        refer = len(self.reasons) == MAX_TAKES and 2 * sum(self._heard) > len(self._heard)
        if refer:
            message = messages.refused("attempts_exhausted", self._spec)
            result = replace(result, decision="refer", reason="attempts_exhausted", message=message)
        return self._since_s, result

    def _too_many(self, now_s: float) -> bool:
        return sum(now_s - s < _HOUR_S for s in self._given_s) >= self._settings.most_per_hour


def _leans_to_a_finding(result: Result, spec: Spec) -> bool:
    """Doubt about a finding that this sensor can never rule out is not about the person."""
    ignored = never_absent(spec.source_named(result.source), spec)
    chances = (chance for name, chance in (result.findings or {}).items() if name not in ignored)
    return result.reason == "low_confidence" and any(chance >= 0.5 for chance in chances)
