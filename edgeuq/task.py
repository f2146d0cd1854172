"""What a model is asked to hear: its findings, and the classes that they make up."""

from collections.abc import Iterable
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
            and len(sets) == len(self.classes) == 2 ** len(self.findings)
            and frozenset().union(*sets) == set(self.findings),
            "class_findings must name each combination of the findings once",
        )

    @cached_property
    def membership(self) -> NDArray[np.bool_]:
        """(classes, findings): whether the class includes the finding."""
        return np.array(
            [[f in self.class_findings[name] for f in self.findings] for name in self.classes]
        )

    def class_of(self, findings: Iterable[str]) -> str:
        """The class in which exactly these findings are heard."""
        wanted = set(findings)
        return next(name for name in self.classes if set(self.class_findings[name]) == wanted)

    def class_probabilities(self, findings: NDArray[np.float64]) -> NDArray[np.float64]:
        """(findings,) to (classes,), taking the findings as independent."""
        return np.where(self.membership, findings, 1 - findings).prod(axis=1)
