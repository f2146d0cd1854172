"""A history as a FHIR R4 bundle of Observations."""

import datetime
import uuid
from collections.abc import Iterable, Iterator
from typing import Any

from edgeuq_device.history.queries import Row

# No LOINC or SNOMED code means "a model heard this", so the codes are the project's own.
_SYSTEM = uuid.UUID("6f1d4c0e-5b0a-4f43-9a53-0e7d2c8b91a4")
_UCUM = "http://unitsofmeasure.org"
_ABSENT = "http://terminology.hl7.org/CodeSystem/data-absent-reason"

Resource = dict[str, Any]


def bundle(name: str, nights: Iterable[Row], episodes: Iterable[Row], subject: str) -> Resource:
    """`name` is the history's, and keeps an Observation's id the same in every export."""
    observations = [*(o for night in nights for o in _rates(name, night)), *map(_episode, episodes)]
    about = {"subject": {"reference": subject}} if subject else {}
    entries = [{"fullUrl": f"urn:uuid:{o['id']}", "resource": o | about} for o in observations]
    return {"resourceType": "Bundle", "type": "collection"} | (
        {"entry": entries} if entries else {}
    )


def _concept(code: str, text: str) -> Resource:
    return {"coding": [{"system": _SYSTEM.urn, "code": code, "display": text}], "text": text}


def _quantity(value: float, unit: str) -> Resource:
    return {"value": value, "unit": unit, "system": _UCUM, "code": unit}


def _observation(key: str, code: Resource, start: str, end: str, model: str) -> Resource:
    return {
        "resourceType": "Observation",
        "id": str(uuid.uuid5(_SYSTEM, key)),
        "status": "preliminary",  # no person has confirmed it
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
        "valueCodeableConcept": _concept(f"finding/{row['label']}", row["label"]),
        "component": [{"code": _concept("confidence", "Confidence"), "valueQuantity": confidence}],
    }


def _rates(name: str, night: Row) -> Iterator[Resource]:
    for label, rate in night["per_judged_hour"].items():
        key = f"{name}/{night['night']}/{night['model']}/{label}"
        code = _concept(f"rate/{label}", f"Episodes of {label} per judged hour")
        value: Resource = {"valueQuantity": _quantity(rate, "/h")}
        if rate is None:
            unknown = {
                "coding": [{"system": _ABSENT, "code": "unknown"}],
                "text": "Nothing was judged",
            }
            value = {"dataAbsentReason": unknown}
        parts = (
            ("count", "Episodes", night["counts"][label], "1"),
            ("judged-time", "Time judged", night["listening_s"], "s"),
            ("judged-share", "Share of the time judged", night["judged_share"], "1"),
        )
        components = [{"code": _concept(*p[:2]), "valueQuantity": _quantity(*p[2:])} for p in parts]
        observation = _observation(key, code, night["from"], night["until"], night["model"])
        yield observation | value | {"component": components}
