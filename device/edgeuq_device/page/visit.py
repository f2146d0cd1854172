"""One visitor's examination: which places are to come, and what each has given so far."""

import time
from collections.abc import Sequence
from typing import Any

from edgeuq import Model, Result, Stream
from edgeuq.bundle.spec import Spec
from edgeuq_device.reports import words
from edgeuq_device.reports.sheet import Sheet, Take, headline, make_sheet


class Visit:
    """A recording that is not of a whole chest has one place, with the name ""."""

    def __init__(self, model: Model, spec: Spec, places: Sequence[str]) -> None:
        self._model, self._spec, self._places = model, spec, list(places)
        self._series, self._takes = model.takes(), list[Take]()  # of the present place
        self._results: dict[str, Result] = {}
        self._pictured: dict[str, list[Take]] = {}
        self._latest: str | None = None  # the place whose answer is shown
        self.waiting = list(places)  # the present place comes first
        self.sheet: Sheet | None = None
        self.trouble, self.touched = "", time.monotonic()

    def go_to(self, place: str) -> None:
        """Make a place the present one, whether or not it has been recorded."""
        if place in self._places and self.waiting[:1] != [place]:
            self.move_on([place, *(other for other in self.waiting if other != place)])

    def move_on(self, waiting: list[str]) -> None:
        self.waiting, self._series, self._takes = waiting, self._model.takes(), []
        self._latest = None

    def add(self, stream: Stream, take: Take) -> None:
        """Add a take of the present place, and bring the sheet up to date."""
        place = self.waiting[0]
        if not self._takes and place in self._results and self._is_finding(self._results[place]):
            # A finding can come and go, so recording its place again does not erase it.
            kept = f"{place} (earlier recording {sum(n.startswith(place) for n in self._results)})"
            self._results[kept], self._pictured[kept] = self._results[place], self._pictured[place]
        self._takes.append(take)
        self._results[place], self._pictured[place] = self._series.add(stream), self._takes
        if self._results[place].decision != "rerecord":
            self.move_on(self.waiting[1:])
        self._latest = place
        sheet = make_sheet(
            self._model.examine(self._results), self._pictured, self._spec, self._places
        )
        self.sheet = (self.sheet or {}) | sheet

    def view(self, recording: bool) -> dict[str, Any]:
        """Describe the visit with no provisional finding, since the person recorded sees it."""
        place, sheet = self._latest, self.sheet
        result = None if place is None else self._results[place]
        done, title, advice = sheet and not self.waiting, "", []
        if sheet and done:
            title, advice = f"{words.moment(sheet['time'])}: {sheet['title']}", [sheet["message"]]
        elif sheet:
            if result:
                title = headline(result, self._spec)
                title = f"{place.capitalize()}: {title}" if place and not self._takes else title
                advice = [] if result.label else [result.message]
            # The advice for a finding stays in view, since the examination may never be finished.
            if found := {n: r for n, r in self._results.items() if self._is_finding(r)}:
                advice.append(self._model.examine(found).message)
        passed = (name for name in self._places if name and name not in self.waiting)
        answers = {name: headline(own, self._spec) for name, own in self._results.items() if name}
        return {
            "take": (result.takes if result and done else len(self._takes)) + recording,
            "result": result and {k: getattr(result, k) for k in ("decision", "label", "message")},
            "title": title,
            "message": " ".join(advice),
            "site": self.waiting[0] if self.waiting else "",
            "sites": dict.fromkeys(passed, "Skipped") | answers,
            "sheet": f"sheet.html?id={sheet.get('id', '')}" if sheet and done else None,
        }

    def _is_finding(self, result: Result) -> bool:
        return result.label not in (None, self._spec.task.negative)
