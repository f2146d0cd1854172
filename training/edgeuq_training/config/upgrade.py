"""The one upgrade of a recipe from releases 1 and 2, in a file, a checkpoint or a bundle."""

import copy
import warnings
from collections.abc import Iterator, Sequence
from typing import Any

from edgeuq_training.config.sections import JOINED_SETS, OTHER_SETS, OWN

Upgraded = tuple[dict[str, Any], list[str]]  # the content, and the keys that were dropped

_OTHER_WEIGHT = 0.02
DEFAULT_SOURCES = {OWN: 1.0, "esc10": _OTHER_WEIGHT, "coswara": _OTHER_WEIGHT}
_DROPPED = {
    "augment": ("device_share", "codec_share"),
    "training": (
        *("stored_crops", "one_window", "averaged_share", "head_crops", "order", "kl_weight"),
        *("triplet_weight", "triplet_margin", "peak_weight", "false_peak_weight"),
        "start_share",
    ),
    "decision": ("confident_event", "window_sign", "protected_sign", "protected_findings"),
    "distillation": ("mean", "disagreement", "features", "inherit"),
}


def upgraded(content: dict[str, Any]) -> Upgraded:
    """Rewrite a recipe's tables in today's keys, and list the keys that have no meaning now."""
    recipe, dropped = without_unused(content)
    joined = _take(recipe, "data", "joined")
    other_sound = _take(recipe, "augment", "other_sound")
    try:
        sources = recipe.get("sources", DEFAULT_SOURCES)
        if joined is not None:
            shares = {part["dataset"]: part["share"] for part in joined}
            sources = _without(sources, JOINED_SETS) | {OWN: 1.0 - sum(shares.values())} | shares
        if other_sound is not None:
            sources = _without(sources, OTHER_SETS) | dict.fromkeys(other_sound, _OTHER_WEIGHT)
    except (AttributeError, KeyError, TypeError):
        raise ValueError("data.joined or augment.other_sound is malformed: use [sources]") from None
    if recipe.get("start") == "cough-near":  # That model is gone, so training starts from nothing.
        del recipe["start"]
        dropped.append("start")
    match content:
        case {"format_version": 1 | 2, "distillation": {"labels": int(n) | float(n)}} if n > 1:
            del recipe["distillation"]["labels"]  # It was a free weight, and is now a share.
            dropped.append("distillation.labels")
    return recipe | {"sources": sources}, dropped


def without_unused(content: dict[str, Any]) -> Upgraded:
    """Drop the unused keys at any depth, since teachers and a plan's models have them too."""
    content = copy.deepcopy(content)
    content.pop("format_version", None)
    return content, sorted(set(_drop(content, "")))


def report_dropped(subject: str, keys: Sequence[str]) -> None:
    if keys:
        warnings.warn(
            f"{subject} has keys that are no longer used: {', '.join(keys)}", stacklevel=1
        )


def _drop(value: Any, prefix: str) -> Iterator[str]:
    if isinstance(value, list | tuple):
        for item in value:
            yield from _drop(item, prefix)
    elif isinstance(value, dict):
        for section, part in value.items():
            for key in _DROPPED.get(section, ()):
                if _take(value, section, key) is not None:
                    yield f"{prefix}{section}.{key}"
            yield from _drop(part, f"{prefix}{section}.")


def _take(table: dict[str, Any], section: str, key: str) -> Any:
    """Remove and return a key. A table of the wrong type is left for the parser to name."""
    part = table.get(section)
    return part.pop(key, None) if isinstance(part, dict) else None


def _without(sources: dict[str, float], names: Sequence[str]) -> dict[str, float]:
    return {name: weight for name, weight in sources.items() if name not in names}
