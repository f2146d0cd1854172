"""SPRSound: children's chest recordings with record labels and timed breaths."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from edgeuq.audio.read import describe_audio
from edgeuq.bundle.task import Task
from edgeuq.data.dataset import Annotation, Dataset, Recording
from edgeuq.errors import DataError

DEVICE = "Yunting model II"
TASK = Task(
    classes=("normal", "crackle", "wheeze", "both"),
    negative="normal",
    findings=("crackle", "wheeze"),
    class_findings={
        "normal": (),
        "crackle": ("crackle",),
        "wheeze": ("wheeze",),
        "both": ("crackle", "wheeze"),
    },
)

_POOR_QUALITY = "Poor Quality"
_RECORD_LABELS = {
    "Normal": (),
    _POOR_QUALITY: (),
    "DAS": ("crackle",),
    "CAS": ("wheeze",),
    "CAS & DAS": ("crackle", "wheeze"),
}
_EVENT_LABELS: dict[str, tuple[str, ...]] = {
    "Normal": ("normal",),
    "Fine Crackle": ("crackle",),
    "Coarse Crackle": ("crackle",),
    "Wheeze": ("wheeze",),
    "Rhonchi": ("wheeze",),
    "Stridor": ("wheeze",),
    "Wheeze+Crackle": ("crackle", "wheeze"),
    "Wheeze & Crackle": ("crackle", "wheeze"),
}
SEVEN_CLASSES = Task.of_separate(
    "normal",
    ("rhonchi", "wheeze", "stridor", "coarse crackle", "fine crackle", "wheeze and crackle"),
)
_EVENT_CLASSES: dict[str, tuple[str, ...]] = {
    name: (re.sub(r" ?[+&] ?", " and ", name.lower()),) for name in _EVENT_LABELS
}
_SEXES = {"0": "male", "1": "female"}
_RELEASE = {"train": 1949, "intra-patient test": 379, "inter-patient test": 355}


def read_seven_classes(root: Path) -> Dataset:
    """Read SPRSound by its event types.

    A recording has the findings of its events. An abnormal one that has none is left out.
    """
    recordings, notes = _read_all(root, _EVENT_CLASSES)
    kept = (found for r in recordings if (found := _by_events(r)).labels or not r.labels)
    return Dataset(SEVEN_CLASSES, tuple(kept), notes=notes)


def read_sprsound(root: Path) -> Dataset:
    recordings, notes = _read_all(root, _EVENT_LABELS)
    return Dataset(TASK, tuple(recordings), notes=notes)


def _read_all(
    root: Path, event_labels: dict[str, tuple[str, ...]]
) -> tuple[list[Recording], tuple[str, ...]]:
    """Read every recording.

    The inter-patient test becomes the test split; other recordings get no split yet.

    The intra-patient test shares its patients with the training set, so it is training data.
    """
    base, year = _locate(root)
    parts = [
        (f"train{year}_json", f"train{year}_wav", None),
        (f"test{year}_json/intra_test_json", f"test{year}_wav", None),
        (f"test{year}_json/inter_test_json", f"test{year}_wav", "test"),
    ]
    recordings, problems, absent = [], [], []
    for (labels, audio, split), (part, size) in zip(parts, _RELEASE.items(), strict=True):
        # Names that start with a dot are the side files of macOS.
        paths = sorted((base / labels).glob("[!.]*.json"))
        if len(paths) < size:
            absent.append(f"{size - len(paths)} of the {size} {part} recordings")
        for path in paths:
            try:
                sound = base / audio / f"{path.stem}.wav"
                recordings.append(_read_recording(path, sound, split, event_labels))
            except KeyError as error:
                problems.append(f"{labels}/{path.name}: the key {error} is missing")
            except (OSError, TypeError, ValueError) as error:
                problems.append(f"{labels}/{path.name}: {error}")
    if problems:
        raise DataError.listing(f"SPRSound at {root}", problems)
    notes = (f"This copy of SPRSound lacks {' and '.join(absent)}.",) if absent else ()
    later, later_notes = _later_years(
        base.parent if base != root else root, recordings, event_labels
    )
    return recordings + later, notes + later_notes


def _later_years(
    root: Path, first_year: Sequence[Recording], event_labels: dict[str, tuple[str, ...]]
) -> tuple[list[Recording], tuple[str, ...]]:
    """Read the test sets of 2023 and on as more data to be split.

    The test split stays that of 2022.

    A recording that cannot be used is left out and counted, since these years are an extra.
    """
    tested = {recording.patient for recording in first_year if recording.split == "test"}
    taken = {key for r in first_year for key in (r.id, r.audio_sha256)}
    folders = sorted(root.glob("BioCAS20??/test20??_json"))
    paths = [p for f in folders if f.name != "test2022_json" for p in sorted(f.glob("[!.]*.json"))]
    kept, left_out = [], Counter[str]()
    for path in paths:
        sound = path.parent.with_name(path.parent.name.replace("json", "wav")) / f"{path.stem}.wav"
        if not (patient := path.stem.split("_")[0]) or patient in tested:
            left_out["of a test patient" if patient else "with no patient id"] += 1
            continue
        try:
            recording = _read_recording(path, sound, None, event_labels, by_events=True)
            if event_labels is _EVENT_LABELS:
                Dataset(TASK, (recording,))
            else:
                Dataset(SEVEN_CLASSES, (_by_events(recording),))
        except (DataError, KeyError, OSError, TypeError, ValueError):
            left_out["unlabelled, unreadable or at odds with their labels"] += 1
            continue
        if taken & {recording.id, recording.audio_sha256}:
            left_out["that repeat another"] += 1
        else:
            taken |= {recording.id, recording.audio_sha256}
            kept.append(recording)
    if not paths:
        return [], ()
    years = ", ".join(sorted({path.parent.name[4:8] for path in paths}))
    reasons = ", ".join(f"{count} {why}" for why, count in left_out.items())
    note = f"SPRSound's later years ({years}) add {len(kept)} recordings."
    return kept, (f"{note} Left out: {reasons}." if reasons else note,)


def _by_events(recording: Recording) -> Recording:
    return replace(recording, labels=frozenset(e.label for e in recording.events) - {"normal"})


def _locate(root: Path) -> tuple[Path, str]:
    for base in (root / "BioCAS2022", root):
        for year in ("2022", ""):
            if (base / f"train{year}_json").is_dir():
                return base, year
    raise DataError(
        f"no SPRSound at {root}: it has no train2022_json or train_json folder. "
        "Run `edgeuq data fetch sprsound`, or name the folder with --data."
    )


def _read_recording(
    label_path: Path,
    audio_path: Path,
    split: str | None,
    event_labels: dict[str, tuple[str, ...]],
    by_events: bool = False,
) -> Recording:
    """Read one recording.

    With `by_events`, a recording that has no label of its own has those of its events.
    """
    content = json.loads(label_path.read_bytes())
    key = "recording_annotation" if "recording_annotation" in content else "record_annotation"
    events = [
        Annotation(float(event["start"]) / 1000, float(event["end"]) / 1000, label)
        for event in content["event_annotation"]
        for label in _look_up(event_labels, event["type"])
    ]
    if by_events and key not in content and events:
        found = {n for e in content["event_annotation"] for n in _EVENT_LABELS[e["type"]]}
        labels = frozenset(found) - {"normal"}
    else:
        labels = frozenset(_look_up(_RECORD_LABELS, content[key]))
    try:
        audio_sha256, duration_s, *_ = describe_audio(audio_path)
    except ValueError as error:
        raise ValueError(f"{audio_path.name}: {error}") from None
    return Recording(
        id=label_path.stem,
        path=audio_path,
        audio_sha256=audio_sha256,
        duration_s=duration_s,
        patient=label_path.stem.split("_")[0],
        device=DEVICE,
        labels=labels,
        events=tuple(sorted(events, key=lambda event: (event.start_s, event.end_s, event.label))),
        poor_quality=content.get(key) == _POOR_QUALITY,
        split=split,
        site="".join(label_path.stem.split("_")[3:4]),
        columns=tuple(
            ("sex", _SEXES[code]) for code in label_path.stem.split("_")[2:3] if code in _SEXES
        ),
        age_years=_age_years(label_path.stem),
    )


def _age_years(name: str) -> float | None:
    found = re.match(r"[^_]+_(\d+(?:\.\d+)?)_", name)
    return float(found[1]) if found else None


def _look_up(labels: dict[str, tuple[str, ...]], name: Any) -> tuple[str, ...]:
    if name not in labels:
        raise ValueError(f"the label {name!r} is not one of {', '.join(labels)}")
    return labels[name]
