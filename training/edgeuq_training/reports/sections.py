"""An evaluation as sentences and tables, which the Markdown and the page both show."""

from collections.abc import Callable, Mapping
from typing import Any

from edgeuq_training.reports import chests, room, study
from edgeuq_training.reports.blocks import Blocks, Report, Table, cell, with_interval, wording

_FIGURES = {
    "auroc": ("{question}: AUROC", ".3f"),
    "sensitivity": ("{question}: sensitivity at a probability of 0.5", ".1%"),
    "specificity": ("{question}: specificity at a probability of 0.5", ".1%"),
    "brier": ("{question}: Brier score", ".3f"),
    "log_loss": ("{question}: log loss", ".3f"),
    "ece": ("{question}: ECE, ten bins", ".3f"),
    "mce": ("{question}: MCE, the worst bin", ".3f"),
    "risk_area": ("{question}: area under risk against coverage", ".3f"),
    "auroc_lost_to_int8": ("AUROC lost to int8", ".4f"),
    "accepted": ("Accepted on one take", ".1%"),
    "accepted_of_normal": ("Accepted, of the {negatives}", ".1%"),
    "accepted_of_abnormal": ("Accepted, of the {positives}", ".1%"),
    "error_among_accepted": ("{question}: error among the accepted", ".1%"),
    "abnormal_accepted_as_normal": ("Of the {positives}, accepted as {negative}", ".1%"),
}
_TASKS = {
    "event_binary": "Events, negative or not (SPRSound's task 1-1)",
    "event_class": "Events, exact class (ICBHI's formula)",
    "recording_binary": "Recordings, negative or not (task 2-1 less Poor Quality)",
    "recording_class": "Recordings, exact class (task 2-2 less Poor Quality)",
}
_MOST_FILES = 30
_WITH_INTERVAL = ("Value", "95% interval")


def sections(report: Report) -> dict[str, Blocks]:
    """Return the sections by title, in order. A report has only those that apply to its model."""

    def part(key: str, blocks: Callable[[Any], Blocks]) -> Blocks:
        return blocks(report[key]) if key in report else []

    titled = {
        "Verdict": _verdict(report) if "targets" in report else [],
        "Accuracy and calibration": _figures(report),
        "Against another model": study.comparison_section(report),
        "Predictive values": study.predictive_section(report),
        "Single events": part("counting", _counting) + part("false_events", _false_events),
        **room.room_sections(report),
        "Household sounds": part("household", _false_events),
        "Cross-validation": part("cross_validation", _cross_validation),
        "Challenge Scores": _scores(report) if "scores" in report else [],
        "Answers": _outcomes(report["outcomes"])
        + part("verdicts", _verdicts)
        + _sets(report["prediction_sets"]),
        "Subgroups": _groups(report["groups"]),
        "Retakes": _retakes(report["retakes"]) if report["retakes"]["all"]["series"] else [],
        "Examinations": part("examinations", chests.examinations_section),
        "Joined data sets": part("joined", chests.joined_section),
        "Sound over the chest": part("interference", chests.interference_section),
        "Poor and resaved recordings": part("quality", _quality) + _resaved(report["same_answer"]),
        "Unfamiliar sound": part("foreign", _foreign),
        "Other stethoscopes": part("other_device", _other_device),
        "Breathing rate": _breathing(report["breathing"]) if report.get("breathing") else [],
        "Float against int8": _precision(report),
        "TFLite": _tflite(report["tflite"]) if report.get("tflite") else [],
        "Patient flow, seeds and versions": study.methods_section(report),
    }
    return {title: blocks for title, blocks in titled.items() if blocks}


def _verdict(report: Report) -> Blocks:
    missed = sum(not row["held"] for row in report["targets"])
    rows = [
        [
            row["name"],
            cell(row["share"], ".1%"),
            f"{row['most']:.0%}",
            "held" if row["held"] else "MISSED",
        ]
        for row in report["targets"]
    ]
    blocks: Blocks = [
        (
            f"{missed} of the model's {len(rows)} targets did not hold"
            if missed
            else "Every target held"
        )
        + f", with {cell(report['figures']['accepted'])} of the recordings given a label.",
        Table(["Error", "Share", "Target", "Outcome"], rows),
    ]
    if files := report["wrong_files"]:
        listed = files[:_MOST_FILES]
        which = f", of which the JSON has all {len(files)}" if listed != files else ""
        blocks += [f"The wrong verdicts{which}:", Table(["File", "Label", "Verdict"], listed)]
    return blocks


def _verdicts(findings: Report) -> Blocks:
    rows = [[name, *map(cell, row.values())] for name, row in findings.items()]
    return [Table(["Finding", "Given a verdict", "Wrong among those", "There, but absent"], rows)]


def _figures(report: Report) -> Blocks:
    rows = [
        [title.format(**wording(report)), *with_interval(report["figures"][key], style)]
        for key, (title, style) in _FIGURES.items()
        if key in report["figures"]
    ]
    rows += [
        [f"{name.capitalize()} against the rest: AUROC", *with_interval(estimate, ".3f")]
        for name, estimate in report["finding_auroc"].items()
        if len(report["finding_auroc"]) > 1
    ]
    return [
        *report["notes"],
        ("Scored: " if report["split"] == "all" else f"Scored, of the {report['split']} split: ")
        + "{recordings} recordings of {patients} patients. {abnormal} of the recordings have a "
        "finding. Intervals are of 95%, and count patients, not recordings. One with no width "
        "shows a small sample, not certainty.".format(**report),
        Table(["Figure", *_WITH_INTERVAL], rows),
    ]


def _scores(report: Report) -> Blocks:
    keys = ("sensitivity", "specificity", "score")
    rows = [
        [title, *(cell(report["scores"][task][key], ".3f") for key in keys)]
        for task, title in _TASKS.items()
    ]
    return [
        f"Nothing is refused here. Each of {report['events']} annotated events is scored by its "
        "frames in the uncut recording, against limits fitted in calibration "
        f"(not scored: {report['events_not_scored']}). Their AUROC for any finding is "
        f"{cell(report['scores']['event_binary']['auroc'], '.3f')}.",
        Table(["Task", "Sensitivity", "Specificity", "Score"], rows),
    ]


def _counting(figures: Report) -> Blocks:
    titles = {
        "f1": "F1, by any overlap",
        "recall": "Recall",
        "precision": "Precision",
        "close_f1": "F1, by an overlap of over half of what the two span",
        "far_recall": "Recall 20 dB down, across a simulated room",
    }
    rows = [[title, *with_interval(figures[key], ".3f")] for key, title in titles.items()]
    return [
        "The {recordings} recordings of the sources that are timed hold {annotated} annotated "
        "events, and the model gave {found}. Each is matched once at most, and a refused recording "
        "gives none. The room is a box that is simulated by image sources, with the microphone "
        "anywhere in it, over pink noise at -60 dBFS.".format(**figures),
        Table(["Figure", *_WITH_INTERVAL], rows),
    ]


def _false_events(sources: Report) -> Blocks:
    rows = [
        [name, row["minutes"], f"{row['judged']:.0%}", row["count"], cell(row["per_hour"], ".1f")]
        for name, row in sources.items()
    ]
    return [
        "False events in sound that holds none, played end to end with no silence between. The "
        "noise gate is off, since it would refuse much of such a din.",
        Table(["Source", "Minutes", "Judged", "Events", "An hour"], rows),
    ]


def _cross_validation(figures: Report) -> Blocks:
    rows = [
        [
            name,
            row["recordings"],
            cell(row["auroc"], ".3f"),
            cell(row["accepted"]),
            cell(row["error_among_accepted"]),
        ]
        for name, row in figures["groups"].items()
    ]
    scores = ", ".join(f"{score:.3f}" for score in figures["event_scores"])
    return [
        f"Each of {figures['folds']} folds of patients was screened by an int8 bundle that was "
        "trained and calibrated on the others. These figures are of the method, not of this bundle."
        + (f" The folds' Scores for an event's exact class are {scores}." if scores else ""),
        Table(["Group", "Recordings", "AUROC", "Accepted", "Error among those"], rows),
    ]


def _outcomes(outcomes: Mapping[str, Mapping[str, int]]) -> Blocks:
    reasons = sorted({answer for row in outcomes.values() for answer in row} - set(outcomes))
    answers = [*outcomes, *reasons]
    rows = [[truth, *(row.get(answer, 0) for answer in answers)] for truth, row in outcomes.items()]
    blocks: Blocks = [
        "What each true class was given, as a label or a reason for refusing:",
        Table(["Truth", *answers], rows),
    ]
    unfamiliar = sum(row.get("unfamiliar", 0) for row in outcomes.values())
    if 2 * unfamiliar > sum(sum(row.values()) for row in outcomes.values()):
        blocks.append(
            "Most were refused as unfamiliar. For another stethoscope or microphone, fit the model "
            "to it with `edgeuq adapt FILES --out adapted`, or run `edgeuq train TABLE --out mine`."
        )
    return blocks


def _sets(classes: Report) -> Blocks:
    rows = [
        [name, cell(row["coverage"]), cell(row["size"], ".1f")] for name, row in classes.items()
    ]
    return ["Prediction sets:", Table(["Truth", "Set holds it", "Classes in the set"], rows)]


def _groups(groups: Report) -> Blocks:
    rows = [
        [
            f"{kind.capitalize()}: {name}",
            "{recordings} / {abnormal} / {patients}".format(**row),
            cell(row["auroc"], ".2f"),
            *(cell(row[key]) for key in ("sensitivity", "specificity", "accepted")),
            cell(row["error_among_accepted"]),
        ]
        for kind, members in groups.items()
        for name, row in members.items()
    ]
    figures = ["AUROC", "Sensitivity", "Specificity", "Accepted", "Error among those"]
    return [
        "All are about whether there is any finding. Ages are in years. `--by` adds any "
        "column of a table.",
        Table(["Group", "Recordings / abnormal / patients", *figures], rows),
    ]


def _retakes(classes: Report) -> Blocks:
    rows = [
        [
            name,
            f"{row['series']} / {row['patients']}",
            cell(row["accepted_at_once"]),
            cell(row["takes"], ".1f"),
            cell(row["referred"]),
            cell(row["error_among_accepted"]),
        ]
        for name, row in classes.items()
    ]
    return [
        "Up to three takes. Recordings of one patient, site and label stand in for retakes, "
        "and each starts one series. An error is about whether there is a finding:",
        Table(
            ["Truth", "Series / patients", "Accepted at once", "Takes", "No label", "Error"], rows
        ),
    ]


def _quality(quality: Report) -> Blocks:
    rows = [
        ["Poor against good, by `quality`: AUROC", *with_interval(quality["auroc"], ".3f")],
        ["Poor ones refused as `poor_quality`", *with_interval(quality["poor_flagged"], ".1%")],
        ["Poor ones accepted", *with_interval(quality["poor_accepted"], ".1%")],
        ["Good ones refused as `poor_quality`", *with_interval(quality["good_flagged"], ".1%")],
    ]
    return [
        f"Quality, on {quality['poor']} poor and {quality['good']} good recordings of this split "
        "and of the validation patients:",
        Table(["Figure", *_WITH_INTERVAL], rows),
    ]


def _resaved(same: Report) -> Blocks:
    if not same:
        return []
    return [
        "The same decision and label after saving a recording again (in 16 bits, or as MP3):",
        Table(
            ["Saved", "Same", "95% interval"],
            [[k, *with_interval(v, ".1%")] for k, v in same.items()],
        ),
    ]


def _foreign(sets: Report) -> Blocks:
    if not sets:
        return ["Unfamiliar sound was not measured: the data folder has no esc10, fsdd or coswara."]
    rows = [
        [
            name,
            row["clips"],
            row["silent_or_unreadable"],
            row["accepted"],
            *with_interval(row["auroc"], ".4f"),
        ]
        for name, row in sets.items()
    ]
    return [
        "Other sound against those recordings, by `unfamiliarity`:",
        Table(["Set", "Clips", "Silent, left out", "Accepted", "AUROC", "95% interval"], rows),
    ]


def _other_device(figures: Report | None) -> Blocks:
    if not figures:
        return ["Another stethoscope was not measured: the data folder has no icbhi."]
    cases = {
        "before": "All, as it is",
        "meditron": "Meditron, as it is",
        "after": "Meditron, after `adapt`",
        "healthy": "Meditron, after `adapt --healthy`",
    }
    rows = [
        [
            title,
            f"{row['recordings']} / {row['patients']}",
            cell(row["auroc"], ".3f"),
            *(cell(row.get(key)) for key in ("any_fault", "called_normal", "on_wheeze", "wrong")),
        ]
        for case, title in cases.items()
        if (row := figures.get(case))
    ]
    header = ["Recordings / patients", "AUROC", "Unusable", "Abnormal, called normal"]
    return [
        "ICBHI 2017's stethoscopes (Rocha et al., Physiol. Meas. 40(3), 2019). `adapt` is given 20 "
        "of the training patients' Meditron recordings, and `--healthy` 20 clear ones. These "
        "figures cannot be compared with published ICBHI scores:",
        Table(["Stethoscope", *header, "A verdict on wheeze", "Wrong among those"], rows),
    ]


def _breathing(sets: Report) -> Blocks:
    rows = [
        [name, row["recordings"], *(cell(row[k]) for k in ("given", "right", "doubled"))]
        for name, row in sets.items()
    ]
    return [
        "Against the spacing of annotated breaths, where there are four or more and it is even. A "
        "rate is right within 2 a minute, or within 10%:",
        Table(["Set", "Recordings", "Given a rate", "Right, of those", "Doubled"], rows),
    ]


def _precision(report: Report) -> Blocks:
    if not (exact := report["float_figures"]):
        return ["The float graph was not measured: give its checkpoint with `--checkpoint`."]
    rows = [
        [
            title.format(**wording(report)),
            *(with_interval(figures[key], style)[0] for figures in (exact, report["figures"])),
        ]
        for key, (title, style) in _FIGURES.items()
        if key in exact
    ]
    return [
        "Both graphs under the calibration and thresholds that were fitted on int8:",
        Table(["Figure", "Float", "int8"], rows),
    ]


def _tflite(figures: Report) -> Blocks:
    rows = [["Same decision and label as ONNX", *with_interval(figures["same_answer"], ".1%")]]
    if lost := figures.get("auroc_lost_to_int8"):
        rows.append(["AUROC lost to int8", *with_interval(lost, ".4f")])
    return [
        "On LiteRT, under the calibration and thresholds that were fitted on ONNX. A finding's "
        f"probability differs from ONNX's by {figures['mean_difference']:.4f} on average.",
        Table(["Figure", *_WITH_INTERVAL], rows),
    ]
