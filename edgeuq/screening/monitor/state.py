"""Whether the monitor can hear and tell: window by window, and steadied for people."""

from collections import deque
from typing import Literal, get_args

from edgeuq.result import Result
from edgeuq.screening.rules import STEADY_WINDOWS

State = Literal["listening", "cannot_tell", "not_hearing"]
STATES: tuple[State, ...] = get_args(State)
# The parts of "cannot_tell" that are accounted for on their own.
Cause = Literal["noisy", "guided"]
CAUSES: tuple[Cause, ...] = get_args(Cause)
WORDS: dict[str, str] = {
    "listening": "Listening, nothing found",
    "cannot_tell": "Cannot tell",
    "not_hearing": "Not hearing",
}
LISTENING, BECAUSE, NOISE = "Listening.", "{state} ({why}).", "noise may hide a cough"


def state_of(result: Result) -> State:
    """A finding that can never be ruled out here is no reason to say that nothing is heard."""
    known = result.decision == "partial" and "absent" in (result.verdicts or {}).values()
    return "listening" if result.decision == "accept" or known else state_after(result.cause)


def state_after(fault: str | None) -> State:
    return "not_hearing" if fault == "silent" else "cannot_tell"


class Attention:
    """One odd window is no news, so a state changes after three that are all unlike it."""

    def __init__(self) -> None:
        self.state: State = "not_hearing"
        self._recent: deque[State] = deque(maxlen=STEADY_WINDOWS)

    def set(self, state: State) -> bool:
        """Set the state, and say whether that is a change."""
        changed, self.state = state != self.state, state
        self._recent.clear()
        return changed

    def add(self, state: State) -> bool:
        self._recent.append(state)
        settled = len(self._recent) == STEADY_WINDOWS and self.state not in self._recent
        return settled and self.set(state)


class TimeSpent:
    """This adds up the audio time in each state."""

    def __init__(self) -> None:
        self.until_s = 0.0
        self.seconds = dict.fromkeys(STATES, 0.0)
        self.causes_s = dict.fromkeys(CAUSES, 0.0)

    def spend(
        self, until_s: float, state: State, cause: Cause | None = None, why: str | None = None
    ) -> None:
        """Put all the time since the last call down to one state. `why` is a result's cause."""
        if (spent_s := until_s - self.until_s) > 0:
            self.until_s = until_s
            self.seconds[state] += spent_s
            if cause:
                self.causes_s[cause] += spent_s

    def note(self, result: Result, breaths_per_minute: int | None) -> None:
        """Keep what a subclass needs of a window."""
