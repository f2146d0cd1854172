"""The sheet of a guided recording or an examination: each site's answer, and where it was heard."""

import time
import warnings
from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

from edgeuq import AudioError, Examination, Model, Result
from edgeuq.audio.read import open_audio
from edgeuq.bundle.spec import Spec
from edgeuq.privacy import private
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.reports import spectrogram, words
from edgeuq_device.reports.render import check_target, render

Sheet = dict[str, Any]  # plain values, as the history stores them

# Where the lung model's training recordings were made, and each one's place on the diagram.
CHEST_SITES = {
    "left back": (76, 92),
    "right back": (124, 92),
    "left side": (51, 122),
    "right side": (149, 122),
}


class Take(NamedTuple):
    """A take is one recording of a site, without its audio."""

    alone: Result  # the answer for this take by itself
    picture: spectrogram.Spectrogram | None


def headline(answer: Result | Examination, spec: Spec) -> str:
    """Sum an answer up in a few plain words. A refused guess is never among them."""
    if answer.label is None:
        return "Please record again" if answer.decision == "rerecord" else "No reliable answer"
    if heard := spec.task.class_findings[answer.label]:
        what = words.sounds(heard)
        return f"{what[0].upper()}{what[1:]} heard"
    return f"No {words.sounds(spec.task.findings, 'or')} heard"


def make_sheet(
    examination: Examination,
    takes: Mapping[str, Sequence[Take]],
    spec: Spec,
    places: Sequence[str] = (),
) -> Sheet:
    """Make an examination's sheet. Each of `places` keeps its number, recorded or not."""
    skipped = [name for name in places if name not in examination.sites]
    results = list(examination.sites.values())
    whole = results[0] if len(results) == 1 and not skipped else examination
    title = headline(whole, spec) if whole.label else "No reliable answer"
    if skipped:
        title += f" at the {words.plural(len(places) - len(skipped), 'place')} recorded"
    unheard = {"title": "Not recorded", "kind": "none", "detail": "", "pictures": []}
    sites = {name: {"name": name, **unheard} for name in places}
    for name, own in examination.sites.items():
        sites[name] = _site(name, own, takes.get(name, ()), spec)
    return {
        "time": time.time(),
        "title": title,
        "message": whole.message,
        "model": asdict(results[0].model),
        "sites": list(sites.values()),
    }


def sheet_html(sheet: Sheet, device_name: str = "", served: bool = False) -> str:
    return render("sheet.html", sheet=sheet, name=device_name, places=CHEST_SITES, served=served)


class SheetFile:
    """This gathers the takes of `screen --site`, and writes their sheet. Raises EdgeUQError."""

    def __init__(self, path: Path, model: Model, spec: Spec) -> None:
        check_target(path)
        self._path, self._model, self._spec = path, model, spec
        self.takes: dict[str, list[Take]] = defaultdict(list)

    def add_files(self, site: str, files: Sequence[str]) -> None:
        """Add a site's files.

        The answer has already reported what is wrong with them, and left out the unreadable.
        """
        takes = self.takes[site]
        for file in files:
            with suppress(AudioError), warnings.catch_warnings(action="ignore"):
                if len(takes) < MAX_TAKES and Path(file).is_file():  # a pipe has been used up
                    with open_audio(file) as (rate, blocks):
                        takes.append(Take(self._model.screen(file), spectrogram.draw(blocks, rate)))

    def write(self, examination: Examination) -> None:
        sheet = make_sheet(examination, self.takes, self._spec)
        private(self._path).write_text(sheet_html(sheet), "utf-8")


def _site(name: str, result: Result, takes: Sequence[Take], spec: Spec) -> dict[str, Any]:
    # A finding's events are from the usable take that had it most clearly.
    usable = [i for i, take in enumerate(takes) if take.alone.reason in (None, "low_confidence")]
    marks: dict[int, list[tuple[float, float, str]]] = {}
    for event in result.events if result.label and usable else ():
        _, clearest = max(((takes[i].alone.findings or {})[event.label], -i) for i in usable)
        marks.setdefault(-clearest, []).append((event.start_s, event.end_s, event.label))
    shown = marks or {index: [] for index in (usable or range(len(takes)))[-1:]}
    judged = f"{result.judged_s:.0f} s judged, from {words.plural(result.takes, 'recording')}."
    sure = f"Confidence {min(result.confidence or 0, 0.99):.0%}."
    found = result.label != spec.task.negative
    return {
        "name": name,
        "title": headline(result, spec) if result.label else "No reliable answer",
        "kind": ("found" if found else "clear") if result.label else "none",
        "detail": f"{sure} {judged}" if result.label else result.message,
        "pictures": [
            {**picture._asdict(), "marks": own}
            for index, own in sorted(shown.items())
            if (picture := takes[index].picture)
        ],
    }
