"""One visitor's examination: which places are to come, and what each has given so far."""

import time
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from edgeuq import Model, Result, Stream
from edgeuq.bundle.spec import Spec
from edgeuq.screening import messages
from edgeuq_device.reports import words
from edgeuq_device.reports.sheet import Details, Sheet, headline, make_sheet
from edgeuq_device.reports.takes import Take

_SHOWN = ("decision", "label", "message", "verdicts", "breaths_per_minute")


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
        self.details, self._advice = Details(), ""
        self.checked = ""  # how a sound check went
        self.trouble, self.touched = "", time.monotonic()

    @property
    def has_rate(self) -> bool:
        return any(result.breaths_per_minute for result in self._results.values())

    def go_to(self, place: str) -> None:
        """Make a place the present one, whether or not it has been recorded."""
        if place in self._places and self.waiting[:1] != [place]:
            self.move_on([place, *(other for other in self.waiting if other != place)])

    def move_on(self, waiting: list[str]) -> None:
        self.waiting, self._takes, self._latest = waiting, [], None

    def add(self, stream: Stream, take: Take) -> None:
        """Add a take of the present place, and bring the sheet up to date."""
        place = self.waiting[0]
        age_years = self.details.age_years
        if not self._takes:
            self._series = self._model.takes(age_years=age_years)
        if not self._takes and place in self._results and _heard(self._results[place]):
            # A finding can come and go, so recording its place again does not erase it.
            kept = f"{place} (earlier recording {sum(n.startswith(place) for n in self._results)})"
            self._results[kept], self._pictured[kept] = self._results[place], self._pictured[place]
        self._takes.append(take)
        self._results[place], self._pictured[place] = self._series.add(stream), self._takes
        if self._results[place].decision != "rerecord":
            self.move_on(self.waiting[1:])
        self._latest = place
        whole = self._model.examine(self._results, age_years=age_years)
        at = self.sheet["time"] if self.sheet else time.time()
        sheet = make_sheet(whole, self._pictured, self._spec, self.details, at, self._places)
        self.sheet = (self.sheet or {}) | sheet
        # This stays in view, since the examination may never be finished.
        where: dict[str, list[str]] = {}
        for name, result in self._results.items():
            for finding in _heard(result):
                where.setdefault(finding, []).append(name)
        self._advice = messages.heard_at(where, self._spec) if where else ""

    def view(self, recording: bool) -> dict[str, Any]:
        """Describe the visit with no provisional finding, since the person recorded sees it."""
        place, sheet = self._latest, self.sheet
        result = None if place is None else self._results[place]
        done, title, advice = sheet and not self.waiting, "", []
        if sheet and done:
            title, advice = f"{words.moment(sheet['time'])}: {sheet['title']}", [sheet["message"]]
        elif sheet:
            if result:
                title = "Please record again" if self._takes else f"{place}: {headline(result)}"
                title = title[0].upper() + title[1:]
            about = sheet["about"]
            breathing = messages.breathing(about["breaths_per_minute"], about["fast_breathing"])
            advice = [result.message if result and not result.label else breathing, self._advice]
        passed = (name for name in self._places if name and name not in self.waiting)
        answers = {name: headline(own) for name, own in self._results.items() if name}
        return {
            "take": (result.takes if result and done else len(self._takes)) + recording,
            "result": result and {key: getattr(result, key) for key in _SHOWN},
            "details": asdict(self.details),
            "title": title,
            "message": " ".join(filter(None, advice)),
            "site": self.waiting[0] if self.waiting else "",
            "sites": dict.fromkeys(passed, "Skipped") | answers,
            "sheet": f"sheet.html?id={sheet.get('id', '')}" if sheet and done else None,
        }


def _heard(result: Result) -> list[str]:
    return [name for name, verdict in (result.verdicts or {}).items() if verdict == "present"]
