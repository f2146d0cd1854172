"""Verdicts in a few plain words, for the live state, the page and the sheet."""

from collections.abc import Iterable, Mapping

from edgeuq.bundle.spec import Source, Spec
from edgeuq.screening.messages import sound_of

_PHRASES = {"present": "{} heard", "absent": "no {} heard", "unsure": "{} cannot be ruled out"}


def sounds(findings: Iterable[str], joiner: str = "and") -> str:
    return f" {joiner} ".join(map(sound_of, findings))


def phrase(verdict: str, findings: Iterable[str]) -> str:
    text = _PHRASES[verdict].format(sounds(findings, "or" if verdict == "absent" else "and"))
    return text[0].upper() + text[1:]


def phrases(verdicts: Mapping[str, str]) -> list[str]:
    """Say what was heard, then what was not, and then what is not known."""
    groups = {kind: [name for name in verdicts if verdicts[name] == kind] for kind in _PHRASES}
    return [phrase(kind, findings) for kind, findings in groups.items() if findings]


def never_absent(source: Source, spec: Spec) -> list[str]:
    """List the findings that no sound from this source could rule out."""
    return [
        name for name, limit in zip(spec.task.findings, source.absent, strict=True) if not limit
    ]
