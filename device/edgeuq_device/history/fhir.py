"""A history as a FHIR R4 bundle of Observations."""

import datetime
import itertools
import json
import re
import uuid
from collections.abc import Iterator
from typing import Any

from edgeuq.errors import EdgeUQError
from edgeuq.screening.rules import HOUR_S
from edgeuq_device.history.calendar import local_time
from edgeuq_device.history.nights import Night, Row, rate_of
from edgeuq_device.history.queries import History

# No LOINC or SNOMED code means "a model heard this", so those codes are the project's own.
_SYSTEM = uuid.UUID("6f1d4c0e-5b0a-4f43-9a53-0e7d2c8b91a4")
_UCUM = "http://unitsofmeasure.org"
_ABSENT = "http://terminology.hl7.org/CodeSystem/data-absent-reason"
_CATEGORIES = "http://terminology.hl7.org/CodeSystem/observation-category"
_RESPIRATORY_RATE = {"system": "http://loinc.org", "code": "9279-1", "display": "Respiratory rate"}
_NOT_VALIDATED = {"note": [{"text": "The model is not validated for this sensor."}]}

Resource = dict[str, Any]


def bundle(history: History, since: str, until: str, subject: str = "") -> Iterator[str]:
    """Yield the bundle's JSON in pieces, so that a year takes no more memory than a night.

    An Observation has the same id in every export of one history.
    """
    patients, about = _subject(subject)
    observations = itertools.chain(
        (o for night in history.nights(since, until) for o in _of_night(history.name, night)),
        map(_episode, history.episodes(since, until)),
    )
    entries = ({"fullUrl": f"urn:uuid:{o['id']}", "resource": o | about} for o in observations)
    yield '{"resourceType": "Bundle", "type": "collection"'
    any_entry = False
    for entry in itertools.chain(patients, entries):
        yield (", " if any_entry else ', "entry": [') + json.dumps(entry)
        any_entry = True
    yield "]}\n" if any_entry else "}\n"


def _subject(subject: str) -> tuple[list[Resource], Resource]:
    """Return the entry for the subject, if it needs one, and what each Observation says of it.

    A relative reference has no base among urn:uuid entries, so the patient goes in the bundle.
    """
    if not subject or re.match(r"(https?|urn):", subject):
        return [], {"subject": {"reference": subject}} if subject else {}
    kind, _, name = subject.rpartition("/")
    if kind not in ("", "Patient") or not re.fullmatch(r"[A-Za-z0-9.-]{1,64}", name):
        raise EdgeUQError(
            f"the subject {subject!r} must be a full URL, or Patient/ID with an ID of up to 64 "
            "letters, digits, hyphens and dots"
        )
    url = uuid.uuid5(_SYSTEM, f"Patient/{name}").urn
    patient = {"resourceType": "Patient", "id": name, "identifier": [{"value": name}]}
    reference = {"reference": url, "type": "Patient", "display": f"Patient/{name}"}
    return [{"fullUrl": url, "resource": patient}], {"subject": reference}


def _concept(code: str, text: str) -> Resource:
    return {"coding": [{"system": _SYSTEM.urn, "code": code, "display": text}], "text": text}


def _quantity(value: float, unit: str) -> Resource:
    return {"value": value, "unit": unit, "system": _UCUM, "code": unit}


def _observation(key: str, code: Resource, start: str, end: str, model: str) -> Resource:
    return {
        "resourceType": "Observation",
        "id": str(uuid.uuid5(_SYSTEM, key)),
        "status": "preliminary",  # no clinician has confirmed it
        "code": code,
        "effectivePeriod": {"start": start, "end": end},
        "device": {"display": f"edgeuq, model {model}"},
    }


def _episode(row: Row) -> Resource:
    length = datetime.timedelta(seconds=row["end_s"] - row["start_s"])
    end = (datetime.datetime.fromisoformat(row["time"]) + length).isoformat(timespec="milliseconds")
    code = _concept("episode", "Respiratory sound heard by a model")
    confidence = _quantity(round(row["confidence"], 4), "1")
    return _observation(row["uid"], code, row["time"], end, row["model"]["name"]) | {
        **({} if row["model"]["validated"] else _NOT_VALIDATED),
        "status": "entered-in-error" if row["review"] == "rejected" else "preliminary",
        "valueCodeableConcept": _concept(f"finding/{row['label']}", row["label"]),
        "component": [{"code": _concept("confidence", "Confidence"), "valueQuantity": confidence}],
    }


def _of_night(name: str, night: Night) -> Iterator[Resource]:
    yield from _rates(name, night.row())
    for start, *_ in night.hours:
        if rate := night.breathing(start, HOUR_S):
            key, model = f"{name}/{night.model.name}/breathing/{start}", night.model.name
            began, end = local_time(max(start, night.start)), min(start + HOUR_S, night.end)
            yield _observation(
                key, {"coding": [_RESPIRATORY_RATE]}, began, local_time(end), model
            ) | {
                "category": [{"coding": [{"system": _CATEGORIES, "code": "vital-signs"}]}],
                "valueQuantity": _quantity(rate, "/min"),
                "method": {"text": "Median of each minute's rate, from breath sounds"},
            }


def _rates(name: str, night: Row) -> Iterator[Resource]:
    for label, rate in night["per_judged_hour"].items():
        key = f"{name}/{night['night']}/{night['model']}/{label}"
        code = _concept(f"rate/{label}", f"Episodes of {label} per judged hour")
        value: Resource = {"valueQuantity": _quantity(rate, "/h")}
        short = rate_of(0, night["listening_s"]) is None
        if short or rate is None:
            why = "Less than an hour was judged" if short else "This sensor cannot rule it out"
            unknown = {"coding": [{"system": _ABSENT, "code": "unknown"}], "text": why}
            value = {"dataAbsentReason": unknown}
        value |= {} if night["validated"] else _NOT_VALIDATED
        parts = (
            ("count", "Episodes", night["counts"][label], "1"),
            ("judged-time", "Time judged", night["listening_s"], "s"),
            ("judged-share", "Share of the time judged", night["judged_share"], "1"),
        )
        components = [{"code": _concept(*p[:2]), "valueQuantity": _quantity(*p[2:])} for p in parts]
        if rate is None and not short:  # A count of none would be read as an absence.
            del components[0]
        observation = _observation(key, code, night["from"], night["until"], night["model"])
        yield observation | value | {"component": components}
