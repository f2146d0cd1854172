"""All that reading a table has to say, gathered so that it can be put right in one go."""

from dataclasses import dataclass, field
from typing import NamedTuple


class Place(NamedTuple):
    row: int  # as a spreadsheet or an editor numbers it; 0 for none
    file: str  # the audio, as the row names it
    source: str = ""  # a label file, where the row is in one

    def __str__(self) -> str:
        if not self.row:
            return self.file
        return f"{self.source} line {self.row}" if self.source else f"row {self.row}"


class Problem(NamedTuple):
    place: Place | None  # None where it is of the whole table
    message: str

    def __str__(self) -> str:
        if not self.place:
            return self.message
        named = f" ({self.place.file})" if self.place.row and self.place.file else ""
        return f"{self.place}{named}: {self.message}"


@dataclass
class Remarks:
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def problem(self, place: Place | None, message: str) -> None:
        self.problems.append(Problem(place, message))

    def assume(self, what: str, flag: str) -> None:
        if (sentence := f"{what} ({flag}).") not in self.assumptions:
            self.assumptions.append(sentence)


def some_of(names: list[str], most: int = 5) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
