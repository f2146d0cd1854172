"""`screen --csv`: one row for each file, which a spreadsheet shows and never runs."""

import csv
import sys

from edgeuq.bundle.task import Task
from edgeuq.data.csv_escape import as_text
from edgeuq.result import Result

_FIRST = ("file", "decision", "label", "reason", "cause", "confidence")
_LAST = ("judged_s", "duration_s", "takes", "message", "unread", "error", "model", "model_hash")


class ResultCsv:
    """This writes the header at once, and each row as it comes."""

    def __init__(self, task: Task) -> None:
        kinds = ("probability", "count", "per_hour", "bouts") if task.counted else ("probability",)
        columns = [*_FIRST, *(f"{kind}_{name}" for name in task.findings for kind in kinds), *_LAST]
        columns += [*(f"verdict_{name}" for name in task.findings), "breaths_per_minute"]
        self._writer = csv.DictWriter(sys.stdout, columns, lineterminator="\n")
        self._writer.writeheader()

    def write(self, file: str, result: Result) -> None:
        """Write a row.

        A refusal's numbers stay empty, or a column's total would count its guess.
        """
        row: dict[str, object] = {
            "file": file,
            "decision": result.decision,
            "label": result.label,
            "reason": result.reason,
            "cause": result.cause,
            "judged_s": result.judged_s,
            "duration_s": result.end_s - result.start_s,
            "takes": result.takes,
            "message": result.message,
            "unread": "; ".join(result.unread),
            "model": result.model.name,
            "model_hash": result.model.hash,
            **{f"verdict_{name}": verdict for name, verdict in (result.verdicts or {}).items()},
            "breaths_per_minute": result.breaths_per_minute,
        }
        if result.decision == "accept":
            row["confidence"] = result.confidence
            numbers = {
                "probability": result.findings,
                "count": result.counts,
                "per_hour": result.per_hour,
                "bouts": result.bouts,
            }
            for kind, values in numbers.items():
                row |= {f"{kind}_{name}": value for name, value in (values or {}).items()}
        self._write(row)

    def write_error(self, file: str, error: str) -> None:
        self._write({"file": file, "error": error})

    def _write(self, row: dict[str, object]) -> None:
        self._writer.writerow({column: _cell(value) for column, value in row.items()})
        sys.stdout.flush()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return as_text(value.replace("\r", "\n"))  # A bare return would not be quoted.
    return round(value, 4) if isinstance(value, float) else value
