"""Pairing the events that were found with those that were annotated."""

from collections.abc import Sequence

from edgeuq.data.dataset import Annotation
from edgeuq.result import Event


def count_matches(
    annotated: Sequence[Annotation], found: Sequence[Event], least_share: float = 0.0
) -> int:
    """Count the pairs of annotated and found events.

    Each is in one at most, largest overlaps first.

    A pair has one label, and overlaps by more than `least_share` of the time that the two span.
    """
    pairs = []
    for i, truth in enumerate(annotated):
        for j, event in enumerate(found):
            if event.start_s >= truth.end_s or event.end_s <= truth.start_s:
                continue
            overlap_s = min(truth.end_s, event.end_s) - max(truth.start_s, event.start_s)
            span_s = max(truth.end_s, event.end_s) - min(truth.start_s, event.start_s)
            if truth.label == event.label and overlap_s > least_share * span_s:
                pairs.append((overlap_s, i, j))
    matched: dict[int, int] = {}
    for _, i, j in sorted(pairs, reverse=True):
        if i not in matched and j not in matched.values():
            matched[i] = j
    return len(matched)
