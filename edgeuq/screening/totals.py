"""How many events a take holds, how often they came, and in how much heard time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from edgeuq.result import Hour
from edgeuq.screening.rules import HOUR_S


@dataclass(frozen=True)
class Totals:
    """Totals are the counts of one take, with the time that they were counted in."""

    counts: dict[str, int]
    bouts: dict[str, int]
    judged_s: float
    noisy_s: float
    hours: tuple[Hour, ...]

    @property
    def per_hour(self) -> dict[str, float | None]:
        return per_judged_hour(self.counts, self.judged_s)

    def unjudged(self) -> "Totals":
        hours = tuple(replace(hour, judged_s=0.0) for hour in self.hours)
        return replace(self, judged_s=0.0, hours=hours)


def per_judged_hour(counts: Mapping[str, int], judged_s: float) -> dict[str, float | None]:
    """Return each count as a rate, or None where no time was judged."""
    return {k: round(n * HOUR_S / judged_s, 2) if judged_s else None for k, n in counts.items()}
