"""One cell's text to a name, a time or a split. Each raises ValueError with the cause."""

import re

_SPLITS = {
    "train": "train training",
    "validation": "validation val valid dev development",
    "calibration": "calibration cal calib",
    "test": "test testing eval evaluation holdout",
}
_BLANKS = {"", "-", "\u2013", "\u2014", "?", "na", "n/a", "#n/a", "nan", "null"}
_CLOCK = re.compile(r"(?:(\d{1,3}):)?(\d{1,5}):([0-5]?\d(?:[.,]\d*)?)")
_NUMBER = re.compile(r"\+?(\d+(?:[.,]\d*)?|[.,]\d+)(e[-+]?0?\d{1,2})?\s*(ms|s|sec|secs|seconds)?")
_GROUPED = re.compile(r"[1-9]\d{0,2}([.,' \u00a0\u202f])\d{3}(?:\1\d{3})*(?:(?!\1)[.,]\d+)?")
_EITHER = re.compile(r"[1-9]\d{0,2}([.,])\d{3}")


def name_of(text: str) -> str:
    return " ".join(text.casefold().split())


def is_blank(text: str) -> bool:
    return text.casefold() in _BLANKS


def split_of(text: str) -> str | None:
    if is_blank(text):
        return None
    for split, names in _SPLITS.items():
        if text.casefold() in names.split():
            return split
    raise ValueError(f"the split {text!r} is not one of {', '.join(_SPLITS)}")


def decimal_mark_of(text: str) -> str | None:
    """Return the decimal mark that the text shows, if it does. 1,234 does not."""
    found = re.search(r"([.,])\d+$", text)
    return found[1] if found and not _GROUPED.fullmatch(text) else None


def seconds_of(text: str, in_ms: bool, decimal_marks: set[str | None]) -> float:
    """Read a time. `decimal_marks` are those that the table's other times use."""
    lower = text.casefold()
    if clock := _CLOCK.fullmatch(lower):
        return 3600 * int(clock[1] or 0) + 60 * int(clock[2]) + float(clock[3].replace(",", "."))
    if either := _EITHER.fullmatch(lower):
        other = "," if either[1] == "." else "."
        if either[1] not in decimal_marks and (in_ms or other in decimal_marks):
            plain = text.replace(either[1], "")
            raise ValueError(f"the time {text} may or may not mean {plain}: write it plainly")
    elif grouped := _GROUPED.fullmatch(lower):
        lower = lower.replace(grouped[1], "")
    if not (number := _NUMBER.fullmatch(lower)):
        raise ValueError(f"{text!r} is not a time: write seconds from 0, or mm:ss")
    value = float(number[1].replace(",", ".") + (number[2] or ""))
    return value / 1000 if (number[3] == "ms" if number[3] else in_ms) else value
