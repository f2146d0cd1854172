"""The sheet of a guided recording or an examination: each site's answer, and where it was heard."""

import datetime
import time
import warnings
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from edgeuq import AudioError, Examination, Model, Result
from edgeuq.audio.read import Samples, open_audio
from edgeuq.bundle.spec import Spec
from edgeuq.privacy import private
from edgeuq.screening.rules import MAX_TAKES
from edgeuq_device.monitor.verdicts import phrase, phrases
from edgeuq_device.reports import words
from edgeuq_device.reports.render import check_target, render
from edgeuq_device.reports.takes import Take, take_of

Sheet = dict[str, Any]  # plain values, as the history stores them

# Where the lung model's training recordings were made, and each one's place on the diagram.
CHEST_SITES = {
    "left back": (76, 92),
    "right back": (124, 92),
    "left side": (51, 122),
    "right side": (149, 122),
}
_NO_ANSWER = "No reliable answer"


@dataclass
class Details:
    """These are what a sheet is told, and does not find out from the sound."""

    patient: str = ""
    age_years: float | None = None
    with_sound: bool = False


def headline(result: Result) -> str:
    """Sum one site up in a few plain words. A refused guess is never among them."""
    said = phrases(result.verdicts or {})
    return ". ".join(said) if _known(result) else _NO_ANSWER


def _known(result: Result) -> bool:
    return bool(set((result.verdicts or {}).values()) - {"unsure"})


def _title(examination: Examination) -> str:
    """Say which finding was at which sites or, with none, what was ruled out where."""
    sites, kind = examination.sites, "absent"
    if "present" in examination.verdicts.values():
        kind = "present"
    findings_at: dict[tuple[str, ...], list[str]] = defaultdict(list)
    for finding, verdict in examination.verdicts.items():
        together = verdict == kind == "absent"  # Sites can be clear together and unsure alone.
        at = (n for n, r in sites.items() if together or (r.verdicts or {}).get(finding) == kind)
        findings_at[tuple(at)].append(finding)
    unsure = findings_at.pop((), [])
    parts = [f"{phrase(kind, own)} at {', '.join(at)}" for at, own in findings_at.items()]
    if kind == "absent":
        if unsure and parts:
            parts.append(phrase("unsure", unsure))
        if silent := [name for name in sites if not any(name in at for at in findings_at)]:
            parts.append(f"{_NO_ANSWER} at {', '.join(silent)}")
    return ". ".join(parts)


def make_sheet(
    examination: Examination,
    takes: Mapping[str, Sequence[Take]],
    spec: Spec,
    details: Details,
    at: float | None,
    places: Sequence[str] = (),
) -> Sheet:
    """Make an examination's sheet. Each of `places` keeps its number, recorded or not."""
    results = list(examination.sites.values())
    usable = [result for result in results if result.sign is not None]
    whole = results[0] if len(results) == 1 and len(places) <= 1 else examination
    title = headline(results[0]) if "" in examination.sites else _title(examination)
    unheard = {"title": "Not recorded", "kind": "none", "detail": "", "pictures": []}
    sites = {name: {"name": name, **unheard} for name in places}
    for name, own in examination.sites.items():
        sites[name] = _site(name, own, takes.get(name, ()))
    # Of several sources, the sheet speaks of the one that is least to be trusted.
    sources = [spec.source_named(result.source) for result in usable]
    worst = max(sources, key=lambda s: (not s.validated.holds, s.wrong_share or 0), default=None)
    about: dict[str, Any] = {"patient": details.patient, "age_years": details.age_years}
    about |= {key: getattr(examination, key) for key in ("breaths_per_minute", "fast_breathing")}
    if worst:
        unknown = not worst.region and len(spec.sources) > 1
        about["tests"] = {"wrong_share": worst.wrong_share, "unknown": unknown}
    return {
        "time": at,
        "title": title + ". Breathing is fast" * bool(examination.fast_breathing),
        "message": whole.message,
        "model": asdict(min((r.model for r in usable or results), key=lambda m: m.validated)),
        "sites": list(sites.values()),
        "about": about | {"sensor_kind": spec.sensor_kind, "on_chest": spec.on_chest},
    }


def sheet_html(sheet: Sheet, device_name: str = "", served: bool = False) -> str:
    return render("sheet.html", sheet=sheet, name=device_name, places=CHEST_SITES, served=served)


@dataclass
class SheetFile:
    """This gathers the takes of `screen --site`, and writes their sheet. Raises EdgeUQError."""

    path: Path
    model: Model
    spec: Spec
    details: Details
    recorded: datetime.datetime | None
    _takes: dict[str, list[Take]] = field(default_factory=lambda: defaultdict(list))
    _times: list[tuple[float, bool]] = field(default_factory=list)  # and whether each is a file's

    def __post_init__(self) -> None:
        check_target(self.path)

    def add(
        self, site: str, alone: Result, blocks: Iterable[Samples], rate: int, saved: float = 0
    ) -> None:
        take = take_of(alone, blocks, rate, self.spec.framing, self.details.with_sound)
        self._takes[site].append(take)
        self._times.append((saved or time.time(), bool(saved)))

    def add_files(self, site: str, files: Sequence[str]) -> None:
        """Add a site's files. Its answer has already reported what is wrong with them."""
        for file in map(Path, files):
            with suppress(AudioError), warnings.catch_warnings(action="ignore"):
                if len(self._takes[site]) < MAX_TAKES and file.is_file():  # a pipe has been used up
                    with open_audio(file) as (rate, blocks):
                        self.add(site, self.model.screen(file), blocks, rate, file.stat().st_mtime)

    def write(self, examination: Examination) -> None:
        at, by_file = min(self._times, default=(None, False))
        if self.recorded:
            at, by_file = self.recorded.timestamp(), False
        sheet = make_sheet(examination, self._takes, self.spec, self.details, at)
        sheet["about"]["dated_by_file"] = by_file
        private(self.path).write_text(sheet_html(sheet), "utf-8")


def _site(name: str, result: Result, takes: Sequence[Take]) -> dict[str, Any]:
    # A finding's events are from the usable take that had it most clearly.
    usable = [i for i, take in enumerate(takes) if take.alone.sign is not None]
    marks: dict[int, list[tuple[float, float, str]]] = {}
    for event in result.events if result.label and usable else ():
        _, clearest = max(((takes[i].alone.findings or {})[event.label], -i) for i in usable)
        marks.setdefault(-clearest, []).append((event.start_s, event.end_s, event.label))
    for counted in [i for i in usable if takes[i].alone.breaths_per_minute][-1:]:
        marks.setdefault(counted, [])
    shown = sorted((marks or {i: [] for i in (usable or range(len(takes)))[-1:]}).items())
    judged = f"{result.judged_s:.0f} s judged, from {words.plural(result.takes, 'recording')}."
    said = set((result.verdicts or {}).values())
    kind = "found" if "present" in said else "clear" if said == {"absent"} else "none"
    settled = result.label or result.reason == "cannot_rule_out"
    return {
        "name": name,
        "title": headline(result),
        "kind": kind,
        "detail": judged if settled else result.message,
        "breaths_per_minute": result.breaths_per_minute,
        "pictures": [{**own, "marks": m} for i, m in shown if (own := takes[i].picture)],
        "sounds": [takes[i].sound for i, _ in shown if takes[i].sound],
    }
