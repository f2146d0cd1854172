"""When lasting doubt is worth a prompt, and when a referral."""

from collections import deque

from edgeuq import Result
from edgeuq.bundle.spec import Spec
from edgeuq.screening.decision import referral
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.config import PromptSettings

_HOUR_S = 3600
_SETTLED_WINDOWS = 3


class Prompter:
    """A stretch with no answer is a failed take. After the referral, prompts stop."""

    def __init__(self, spec: Spec, settings: PromptSettings) -> None:
        self._spec, self._settings = spec, settings
        self._patience = max(spec.take_windows, round(settings.after_s / spec.framing.hop_s))
        self._answered = self._refused = 0  # windows in a row
        self._since_s = 0.0
        self._given_s: deque[float] = deque(maxlen=settings.most_per_hour)
        self.reasons: list[str | None] = []  # of the failed takes since the doubt began

    def add(self, result: Result, at: float) -> tuple[float, Result] | None:
        """When the stretch began and what to say, if a prompt is due."""
        if result.decision == "accept":
            self._answered, self._refused = self._answered + 1, 0
            if self._answered >= _SETTLED_WINDOWS:
                self.reasons = []
            return None
        if not self._refused:
            self._since_s = result.start_s
        self._answered, self._refused = 0, self._refused + 1
        due = self._refused >= self._patience and len(self.reasons) < MAX_TAKES
        # One that is held back is no failed take: nobody was asked to try again.
        if not due or self._settings.is_quiet(at) or self._too_many(result.end_s):
            return None
        self._refused = 0
        self._given_s.append(result.end_s)
        self.reasons.append(result.reason)
        last = len(self.reasons) == MAX_TAKES
        return self._since_s, referral(result, self._spec) if last else result

    def _too_many(self, now_s: float) -> bool:
        return sum(now_s - s < _HOUR_S for s in self._given_s) >= self._settings.most_per_hour
