"""Asking again: pool the evidence of up to three takes."""

import hashlib
import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from edgeuq.audio.fingerprint import PARTS, Fingerprint
from edgeuq.audio.read import Audio
from edgeuq.errors import EdgeUQError
from edgeuq.result import Result
from edgeuq.schema import parse, plain, require
from edgeuq.screening import messages
from edgeuq.screening.rules import MAX_TAKES
from edgeuq.screening.screener import Screener
from edgeuq.screening.summary import TakeSummary
from edgeuq.screening.unread import Take, answer, listen
from edgeuq.stream import Stream, session_of

_NEW_FINDING = 0.3  # Trimming a take or changing its codec raises a probability by less.
_FORMAT, _VERSION = "edgeuq-takes", 2


@dataclass(frozen=True)
class _SavedTake:
    take: Take
    levels: tuple[float, ...]  # its fingerprint's


class Takes:
    """Successive recordings ("takes") of one place on one chest, judged together.

    Add a take, and record again while the decision is "rerecord". The third take without an
    answer gives "refer", or "partial" if the sound was at fault. A series belongs to one thread.
    Get one from `Model.takes`.

    Example:
        >>> takes = edgeuq.load("lung").takes()
        >>> [takes.add(numpy.zeros(80_000), 8_000).decision for _ in range(3)]
        ['rerecord', 'rerecord', 'partial']
    """

    def __init__(
        self, screener: Screener, saved: Mapping[str, Any] | str | bytes | None = None
    ) -> None:
        self._screener = screener
        self._takes = [] if saved is None else _restored(saved, screener)

    @property
    def wrong_sensor(self) -> bool:
        """Whether two takes were unfamiliar, as they are from a sensor that the model lacks.

        Example:
            >>> edgeuq.load("lung").takes().wrong_sensor
            False
        """
        return sum(take.summary.fault == "unfamiliar" for take, _ in self._takes) >= 2

    def add(self, take: Audio | Stream, sample_rate: int | None = None) -> Result:
        """Add a take. Audio that was added before does not count again.

        Args:
            take: Whatever `Model.screen` takes, or a stream of this model, which is flushed.
            sample_rate: The rate in Hz, for samples alone.

        Returns:
            The answer for all the takes so far.

        Raises:
            AudioError: The audio cannot be read. It does not count as a take.
            EdgeUQError: There have been three takes already, or the stream is another model's.

        Example:
            >>> takes = edgeuq.load("lung").takes()
            >>> result = takes.add(numpy.zeros(80_000), 8_000)
            >>> result.reason, result.takes
            ('silent', 1)
        """
        if len(self._takes) == MAX_TAKES:
            raise EdgeUQError(f"there have been {MAX_TAKES} takes, and that is the limit")
        if isinstance(take, Stream):
            session = session_of(take)
            if session.model != self._screener.info:
                raise EdgeUQError("that stream is another model's, so it cannot be a take here")
            take.flush()
            new, fingerprint = Take(session.as_take()), session.fingerprint
        else:
            fingerprint = Fingerprint(self._screener.spec.framing)
            new = listen(self._screener, take, sample_rate, fingerprint)
        repeated = any(
            fingerprint is earlier
            or (not _adds_to(old.summary, new.summary) and fingerprint.matches(earlier))
            for old, earlier in self._takes
        )
        if not repeated:
            self._takes.append((new, fingerprint))
        result = answer(self._screener, [take for take, _ in self._takes])
        if repeated and result.decision != "accept":
            return replace(result, message=f"{messages.SAME_AUDIO} {result.message}")
        return result

    def to_dict(self) -> dict[str, Any]:
        """Save the series, so that another request or process can go on with it.

        Returns:
            Plain values for JSON, which `Model.takes` restores. They hold each take's scores and
            the rise and fall of its loudness, and no audio. Their checksum shows damage, but
            anyone can compute it: sign them before you trust a client with them.

        Example:
            >>> model = edgeuq.load("lung")
            >>> takes = model.takes()
            >>> takes.add(numpy.zeros(80_000), 8_000).takes
            1
            >>> saved = json.dumps(takes.to_dict())
            >>> model.takes(saved).add(numpy.zeros(80_000), 8_000).takes
            2
        """
        takes = plain([_SavedTake(take, mark.levels) for take, mark in self._takes])
        return {
            "format": _FORMAT,
            "version": _VERSION,
            "model": self._screener.info.hash,
            "takes": takes,
            "checksum": _checksum(takes),
        }


def _restored(
    saved: Mapping[str, Any] | str | bytes, screener: Screener
) -> list[tuple[Take, Fingerprint]]:
    try:
        content = json.loads(saved) if isinstance(saved, str | bytes) else saved
        if not isinstance(content, Mapping) or content.get("format") != _FORMAT:
            raise EdgeUQError("that is not a saved series of takes: give what Takes.to_dict gave")
        if (version := parse(int, content.get("version"), "version")) > _VERSION:
            raise EdgeUQError(f"the saved takes are of version {version}: upgrade edgeuq")
        if content.get("model") != screener.info.hash:
            raise EdgeUQError(
                f"the saved takes are of the model {content.get('model')!s:.16}, and this one is "
                f"{screener.info.hash:.16}: start a new series"
            )
        require(content.get("checksum") == _checksum(content.get("takes")), "the checksum is wrong")
        stored = content["takes"] if version == _VERSION else list(map(_upgraded, content["takes"]))
        takes = parse(tuple[_SavedTake, ...], stored, "takes")
        require(len(takes) <= MAX_TAKES, f"there are more than {MAX_TAKES}")
        if takes:  # Scores of the wrong shape must fail now, and not at the next take.
            answer(screener, [item.take for item in takes])
    except (
        ValueError,
        TypeError,
        LookupError,
        AttributeError,
        OverflowError,
        RecursionError,
    ) as error:
        raise EdgeUQError(f"the saved takes are damaged ({error}): start a new series") from None
    return [(item.take, Fingerprint(screener.spec.framing, item.levels)) for item in takes]


def _upgraded(saved: dict[str, Any]) -> dict[str, Any]:
    """Upgrade a take from version 1, whose sign named no finding and so stands for all of them."""
    saved = deepcopy(saved)
    summary = saved["take"]["summary"]
    sign = float(summary.pop("sign"))
    if saved["take"].pop("incomplete"):
        summary["fault"] = "unread"
    if measures := summary["measures"]:
        measures |= {"peaks": [sign] * len(measures["findings"]), "source": 0}
    return saved | {"levels": np.repeat(saved["levels"], PARTS).tolist()}


def _checksum(takes: object) -> str:
    """Hash the takes.

    Other languages write 1.0 as 1 and -0.0 as 0, and reorder keys, which is no damage.
    """
    numbers = json.loads(json.dumps(takes), parse_int=float, parse_float=lambda x: float(x) + 0.0)
    return hashlib.sha256(json.dumps(numbers, sort_keys=True).encode()).hexdigest()


def _adds_to(old: TakeSummary, new: TakeSummary) -> bool:
    """Tell whether a take has something new, which makes even the same breathing a new take."""
    if not (old.measures and new.measures) or (old.fault and not new.fault):
        return True
    return bool((new.measures.findings - old.measures.findings).max() >= _NEW_FINDING)
