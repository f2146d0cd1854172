"""What becomes of an answer when part of its file could not be read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from edgeuq.audio.fingerprint import Fingerprint
from edgeuq.audio.packets import Loss
from edgeuq.audio.read import Audio
from edgeuq.result import Result
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary

_LEAST_HIDING_S = 0.2  # A cough or a wheeze lasts longer, so some of it would still be heard.
_CAVEAT = "Part of the file could not be read."


@dataclass(frozen=True)
class Take:
    summary: TakeSummary
    unread: tuple[str, ...] = ()  # a sentence for each part of its file that was not read


def listen(
    screener: Screener,
    audio: Audio,
    sample_rate: int | None,
    fingerprint: Fingerprint | None = None,
) -> Take:
    """Hear one recording."""
    losses: list[Loss] = []
    return take_of(screener, screener.listen(audio, sample_rate, fingerprint, losses), losses)


def take_of(screener: Screener, summary: TakeSummary, losses: Sequence[Loss]) -> Take:
    """With enough unread to hide something, a take is usable only if it gives a finding."""
    unread = tuple(loss.text for loss in losses if loss.seconds)
    if summary.fault or sum(loss.seconds for loss in losses) < _LEAST_HIDING_S:
        return Take(summary, unread)
    if screener.decide(summary).label not in (None, screener.spec.task.negative):
        return Take(summary, unread)
    return Take(replace(summary, fault="unread"), unread)


def answer(screener: Screener, takes: Sequence[Take]) -> Result:
    """Decide on the takes, and say what was not read of them."""
    result, last = screener.decide(*(take.summary for take in takes)), takes[-1]
    result = replace(result, unread=tuple(text for take in takes for text in take.unread))
    said = not last.unread or (result.cause == "unread" and result.decision != "refer")
    return result if said else replace(result, message=f"{result.message} {_CAVEAT}")
