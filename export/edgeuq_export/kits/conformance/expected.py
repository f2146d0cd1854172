"""Python's answers, as the JSON that the core must give for them."""

import json
from collections.abc import Mapping
from typing import Any

from edgeuq import Examination, Result
from edgeuq.bundle.spec import Spec
from edgeuq.screening import messages

Answer = dict[str, Any]

_RESULT_KEYS = (
    *("breaths_per_minute", "fast_breathing", "verdicts", "source"),
    *("probabilities", "findings", "prediction_set", "confidence", "aleatoric", "epistemic"),
    *("unfamiliarity", "quality", "events", "sign", "judged_s", "start_s", "end_s", "takes"),
    *("model", "cause", "per_hour", "bouts", "counts", "noisy_s", "microphone_moved"),
)
_SUMMARY_KEYS = (
    *("state", "windows", "accepted_windows", "episodes", "per_judged_hour"),
    *("judged_share", "listening_s", "cannot_tell_s", "not_hearing_s", "gaps", "lost_s"),
)
_SITE_KEYS = ("decision", "label", "reason")
# What comes from the graph's floats. Times, counts and texts must be the very same.
_INEXACT = {"probabilities", "findings", "confidence", "aleatoric", "epistemic"}
_INEXACT |= {"unfamiliarity", "quality"}


def of_result(result: Result, spec: Spec) -> Answer:
    full: Answer = result.to_dict() | ({} if result.label else {"events": []})
    return {
        **_picked(full, *_SITE_KEYS, "message"),
        "message_id": _message_id(result, spec),
        "message_values": _message_values(result, spec),
        **_picked(full, *_RESULT_KEYS),
    }


def of_summary(line: Mapping[str, Any], result: Result, state: str, spec: Spec) -> Answer:
    """Give a monitor's expected summary.

    `line` is the monitor's last, and `result` its answer for the whole.
    """
    whole = of_result(result, spec)
    return {"type": "summary", **whole, **_picked({**line, "state": state}, *_SUMMARY_KEYS)}


def of_examination(examination: Examination, spec: Spec) -> Answer:
    task, sites = spec.task, examination.sites
    labels = {name: result.label for name, result in sites.items() if result.label}
    heard = {finding for label in labels.values() for finding in task.class_findings[label]}
    lists = {
        "findings": [finding for finding in task.findings if finding in heard],
        "sites": [name for name, label in labels.items() if label != task.negative],
        "unanswered": [
            name
            for name, result in sites.items()
            if result.reason not in (None, "cannot_rule_out") and examination.label != task.negative
        ],
    }
    return {
        **_picked(vars(examination), "decision", "label", "message"),
        "message_id": _message_id(examination, spec),
        "message_values": {name: ",".join(items) for name, items in lists.items() if items},
        **_picked(vars(examination), "breaths_per_minute", "fast_breathing", "verdicts"),
        "sites": {
            name: _picked(vars(result), *_SITE_KEYS, "verdicts", "breaths_per_minute")
            for name, result in sites.items()
        },
    }


def as_text(value: Any, inexact: bool = False, numbers: bool = True) -> str:
    """Write compact JSON, with a tilde before each inexact number, or without `numbers` in its
    place.
    """
    if isinstance(value, Mapping):
        pairs = (
            f"{as_text(key)}:{as_text(item, inexact or key in _INEXACT, numbers)}"
            for key, item in value.items()
        )
        return f"{{{','.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{','.join(as_text(item, inexact, numbers) for item in value)}]"
    if inexact and isinstance(value, float):
        return f"~{value:.9f}" if numbers else "~"
    return json.dumps(value, ensure_ascii=False)


def _picked(source: Mapping[str, Any], *keys: str) -> Answer:
    return {key: source[key] for key in keys}


def _message_id(answer: Result | Examination, spec: Spec) -> str:
    if answer.label:
        return "nothing_heard" if answer.label == spec.task.negative else "heard"
    if answer.decision == "partial":
        return "partial"
    said = (
        cause
        for cause in messages.refusals(spec)
        if messages.refused(cause, spec) in answer.message
    )
    return next(said, "record_there_again")


def _message_values(result: Result, spec: Spec) -> dict[str, str]:
    task, values = spec.task, dict[str, Any]()
    if result.label and result.findings:
        heard = [name for name in task.findings if name in task.class_findings[result.label]]
        likely = [name for name, chance in result.findings.items() if chance >= 0.5]
        values["findings"] = heard
        if task.counted and result.counts:
            listed = [event.label for event in result.events]
            values["counts"] = [max(result.counts[name], listed.count(name)) for name in heard]
        values["possible"] = [name for name in likely if heard and name not in heard]
        if task.counted:
            for name, sentence in (("judged", messages.JUDGED), ("noisy", messages.NOISY)):
                said = [n for n in range(101) if f" {sentence.format(percent=n)}" in result.message]
                values[f"{name}_percent"] = said or [0]
    elif _message_id(result, spec) == "too_short":
        values = {
            "least_s": [float(round(spec.min_judged_s, 3))],
            "take_s": [round(spec.take_s, 3)],
        }
    return {name: ",".join(map(str, items)) for name, items in values.items() if items}
