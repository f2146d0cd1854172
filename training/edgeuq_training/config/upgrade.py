"""The one upgrade of a recipe from releases 1 and 2, in a file, a checkpoint or a bundle."""

import copy
import sys
from collections.abc import Sequence
from typing import Any

from edgeuq_training.config.sections import JOINED_SETS, OTHER_SETS, OWN

_OTHER_WEIGHT = 0.02
DEFAULT_SOURCES = {OWN: 1.0, "esc10": _OTHER_WEIGHT, "coswara": _OTHER_WEIGHT}
_DROPPED = {
    "augment": ("device_share", "codec_share"),
    "training": (
        *("stored_crops", "one_window", "averaged_share", "head_crops", "order", "kl_weight"),
        *("triplet_weight", "triplet_margin", "peak_weight", "false_peak_weight"),
    ),
    "distillation": ("mean", "disagreement", "features", "inherit"),
}


def upgraded(content: dict[str, Any]) -> tuple[dict[str, Any], list[str]]:
    """Rewrite a recipe's tables in today's keys, and list the keys that have no meaning now."""
    recipe = copy.deepcopy(content)
    recipe.pop("format_version", None)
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
    teachers = recipe.get("teachers")
    owners = {"": [recipe], "teachers.": teachers if isinstance(teachers, list | tuple) else []}
    dropped = {
        f"{prefix}{section}.{key}"
        for prefix, tables in owners.items()
        for table in tables
        for section, keys in _DROPPED.items()
        for key in keys
        if _take(table, section, key) is not None
    }
    return recipe | {"sources": sources}, sorted(dropped)


def report_dropped(subject: str, keys: Sequence[str]) -> None:
    if keys:
        print(
            f"Note: {subject} has keys that are no longer used: {', '.join(keys)}.", file=sys.stderr
        )


def _take(table: Any, section: str, key: str) -> Any:
    """Remove and return a key. A table of the wrong type is left for the parser to name."""
    part = table.get(section) if isinstance(table, dict) else None
    return part.pop(key, None) if isinstance(part, dict) else None


def _without(sources: dict[str, float], names: Sequence[str]) -> dict[str, float]:
    return {name: weight for name, weight in sources.items() if name not in names}
