"""What a model is asked to hear: its findings, and the classes that they make up."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from edgeuq.schema import require


@dataclass(frozen=True)
class Task:
    """Each class is a set of findings. The negative class is the empty set."""

    classes: tuple[str, ...]
    negative: str
    findings: tuple[str, ...]
    class_findings: dict[str, tuple[str, ...]]
    counted: bool = False  # its events are counted one by one, as coughs are

    def __post_init__(self) -> None:
        require(
            sorted(self.classes) == sorted(self.class_findings),
            "class_findings must have one entry for each class",
        )
        require(
            self.class_findings.get(self.negative) == (), "negative must be a class with no finding"
        )
        sets = {frozenset(names) for names in self.class_findings.values()}
        require(
            len(self.findings) > 0
            and len(sets) == len(self.classes)
            and frozenset().union(*sets) == set(self.findings)
            and all(frozenset([name]) in sets for name in self.findings),
            "class_findings must name each finding alone, and no combination twice",
        )

    @classmethod
    def of_separate(cls, negative: str, findings: Sequence[str], counted: bool = False) -> "Task":
        """Make a task with a class for each finding, and none for any combination."""
        members = {negative: (), **{name: (name,) for name in findings}}
        return cls(tuple(members), negative, tuple(findings), members, counted)

    @cached_property
    def membership(self) -> NDArray[np.bool_]:
        """Return (classes, findings) flags for whether each class includes each finding."""
        return np.array(
            [[f in self.class_findings[name] for f in self.findings] for name in self.classes]
        )

    def class_of(self, findings: Iterable[str]) -> str:
        """Find the class that names the most of these findings and no other.

        Where there are several, the one with the finding that comes first.
        """
        order = list(findings)
        if isinstance(findings, set | frozenset):
            order.sort(key=self.findings.index)
        within = [name for name in self.classes if set(self.class_findings[name]) <= set(order)]

        def rank(name: str) -> tuple[int, list[int]]:
            return -len(own := self.class_findings[name]), sorted(map(order.index, own))

        return min(within, key=rank)

    def class_indices(self, heard: NDArray[np.bool_]) -> NDArray[np.int64]:
        """Turn (rows, findings) into each row's place in `classes`."""
        names = (self.class_of(np.array(self.findings)[row].tolist()) for row in heard)
        return np.array([self.classes.index(name) for name in names], np.int64)

    def class_probabilities(self, findings: NDArray[np.float64]) -> NDArray[np.float64]:
        """Turn (findings,) probabilities into (classes,), taking the findings as independent.

        A combination that is no class goes to the other classes, and never to the negative one.
        """
        chances = np.where(self.membership, findings, 1 - findings).prod(axis=1)
        if len(self.classes) == 2 ** len(self.findings):
            return chances
        negative = ~self.membership.any(axis=1)
        odds = findings.clip(min=1e-15) / (1 - findings).clip(min=1e-15)
        weights = np.where(self.membership, odds, 1).prod(axis=1) * ~negative
        return np.where(negative, chances, (1 - chances[negative]) * weights / weights.sum())
