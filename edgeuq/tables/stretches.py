"""The text of a label file to labelled stretches: Audacity's, ICBHI's, .srt and .vtt."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple

from edgeuq.tables.cells import tidy
from edgeuq.tables.values import seconds_of

_MAX_LABEL = 80
_TIME = r'"? *(\+?[.,]?\d[\d.,:]{0,30}(?:[eE][-+]?\d{1,3})?) *"?'
_AUDACITY = re.compile(rf"{_TIME}[ \t]+{_TIME}(?:[ \t]+(.*))?")
_ICBHI_FLAGS = re.compile(r'([01])(?:[.,]0*)?"? "?([01])(?:[.,]0*)?')
_ARROW = "-->"
_VTT_BLOCK = re.compile(r"(WEBVTT|NOTE|STYLE|REGION)(\s|$)")
_MARKUP = re.compile(r"<[^<>]*>|\{\\[^{}]*\}")
_BRACKETED = re.compile(r"\[([^][]*)\]|\(([^()]*)\)")


class Stretch(NamedTuple):
    line: int
    span_s: tuple[float, float]
    label: str


class BadLine(NamedTuple):
    line: int
    cause: str


def audacity_stretches(text: str) -> Iterator[Stretch | BadLine]:
    """Each line has a start, an end and a label, which a spreadsheet may have put in quotes.

    ICBHI's have a 0 or 1 for crackles and another for wheezes in place of the label.
    """
    for number, line in enumerate(_lines(text), start=1):
        if not line.strip('" \t') or line.lstrip('"').startswith("\\"):  # a selection's frequencies
            continue
        if not (found := _AUDACITY.fullmatch(" ".join(line.split()))):
            yield BadLine(number, f"{line[:40]!r} is not a start, an end and a label")
            continue
        label = found[3] or ""
        if line.startswith('"') or label.startswith('"'):
            label = label.removeprefix('"').removesuffix('"').replace('""', '"')
        names = [label]
        if flags := _ICBHI_FLAGS.fullmatch(label):
            names = ["crackle"] * int(flags[1]) + ["wheeze"] * int(flags[2]) or ["normal"]
        for name in names:
            yield _stretch(number, found[1], found[2], name)


def subtitle_stretches(text: str) -> Iterator[Stretch | BadLine]:
    """Each cue has a line of times, perhaps a number or a name above it, and its label below."""
    lines = _lines(text)
    filled = [(number, line) for number, line in enumerate(lines, start=1) if line]
    cues: list[tuple[int, str, list[str]]] = []
    is_vtt, in_note = text.lstrip().startswith("WEBVTT"), False
    for (number, line), (_, following) in zip(filled, [*filled[1:], (0, "")], strict=False):
        opens_block = number == 1 or not lines[number - 2]
        in_note = bool(_VTT_BLOCK.match(line)) if opens_block else in_note
        words = cues[-1][2] if cues else None
        if _ARROW in line:
            cues.append((number, line, []))
            in_note = False
        elif in_note or (
            _ARROW in following
            and ((line.isdigit() and (opens_block or words != [])) or (is_vtt and opens_block))
        ):
            continue
        elif words is None or (opens_block and words) or re.match(r"[\d:.,]{7,} *[-–—>]", line):  # noqa: RUF001
            yield BadLine(number, f"{line[:40]!r} is in no cue, which begins START {_ARROW} END")
        else:
            words.append(line)
    for number, times, label_lines in cues:
        start, _, rest = times.partition(_ARROW)
        label = html.unescape(_MARKUP.sub("", " ".join(label_lines))).strip()
        if bracketed := _BRACKETED.fullmatch(label):  # Captions write a sound as [cough].
            label = bracketed[1] or bracketed[2] or ""
        yield _stretch(number, start.strip(), "".join(rest.split()[:1]), label)


def _lines(text: str) -> list[str]:
    return [tidy(line) for line in text.replace("\r\r\n", "\n").splitlines()]


def _stretch(line: int, start: str, end: str, label: str) -> Stretch | BadLine:
    try:
        start_s, end_s = (seconds_of(time, False, {".", ","}) for time in (start, end))
    except ValueError as error:
        return BadLine(line, str(error))
    if end_s <= start_s:
        return BadLine(line, f"the label at {start_s:g} s has no length: select the stretch first")
    if len(label) > _MAX_LABEL:
        return BadLine(line, f"the label is over {_MAX_LABEL} characters long")
    return Stretch(line, (start_s, end_s), tidy(label))
