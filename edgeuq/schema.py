"""Frozen dataclasses from parsed JSON or TOML, by msgspec, with errors in a user's words."""

import dataclasses
import math
import re
from collections.abc import Callable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, TypeVar

import msgspec
import numpy as np
from msgspec import inspect

T = TypeVar("T")

_OPTIONAL = "optional"
_KINDS = {
    "int": "a whole number",
    "float": "a number",
    "str": "text",
    "bool": "true or false",
    "array": "a list",
    "object": "a table",
    "null": "null",
}
_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def parse(kind: type[T], value: object, where: str = "") -> T:
    """Check `value` against the annotations of `kind`. Raises ValueError, which names the key."""
    _check(_type_info(kind), value, where)
    try:
        return msgspec.convert(value, kind, dec_hook=lambda _, numbers: np.array(numbers, float))
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$")
        raise ValueError(_reworded(problem, where + path.removesuffix("`")).lstrip(".")) from None


def optional(default: T) -> T:
    """Declare a key that is stored and hashed only when set, so older files keep their hash."""
    return dataclasses.field(default=default, metadata={_OPTIONAL: True})


def plain(value: Any) -> Any:
    """Return what `asdict` does, less the optional keys that are not set."""
    if isinstance(value, tuple | list):
        return [plain(item) for item in value]
    if isinstance(value, np.ndarray | np.generic):
        return value.tolist()
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if not dataclasses.is_dataclass(value):
        return value
    own = ((key, getattr(value, key.name)) for key in dataclasses.fields(value))
    return {k.name: plain(v) for k, v in own if not (_OPTIONAL in k.metadata and v == k.default)}


def require(condition: bool, message: str) -> None:
    """Check a range in `__post_init__`. `parse` adds the table's name to the error."""
    if not condition:
        raise ValueError(message)


def _reworded(problem: str, where: str) -> str:
    if kinds := re.fullmatch(r"Expected `(\w+).*`, got `(\w+)`", problem):
        wanted, given = (_KINDS.get(kind, kind) for kind in kinds.groups())
        return f"{where or 'the content'} must be {wanted}, not {given}"
    if missing := re.fullmatch(r"Object missing required field `(\w+)`", problem):
        return f"{where}.{missing[1]} is missing"
    return f"{where}.{problem}"


def _check(kind: inspect.Type, value: object, where: str) -> None:
    """Refuse unknown keys and NaN, which msgspec lets by, and name the choices of a Literal."""
    match kind, value:
        case inspect.DataclassType(), Mapping() as table:
            own = {field.name: field.type for field in kind.fields}
            prefix = where and f"{where}."
            for key, item in table.items():
                if key not in own:
                    raise ValueError(f"unknown key {prefix}{key}; {_hint(str(key), own, prefix)}")
                _check(own[key], item, prefix + key)
        case inspect.DictType(), Mapping() as table:
            for key, item in table.items():
                _check(kind.value_type, item, f"{where}.{key}")
        case inspect.VarTupleType(), list() | tuple() as items:
            for index, item in enumerate(items):
                _check(kind.item_type, item, f"{where}[{index}]")
        case inspect.UnionType(), _ if value is not None:  # Each is of one type and None.
            _check(kind.types[0], value, where)
        case inspect.LiteralType(values=choices), _:
            require(value in choices, f"{where} must be one of {list(choices)}, not {value!r}")
        case inspect.FloatType(), float() as number:
            require(math.isfinite(number), f"{where} must be finite")


def _hint(key: str, own: Mapping[str, inspect.Type], prefix: str) -> str:
    """Suggest the nearest key here, or else in a table below, whose heading may be missing."""
    tables = {name: kind for name, kind in own.items() if isinstance(kind, inspect.DataclassType)}
    known = {f.name: f"{name}.{f.name}" for name, kind in tables.items() for f in kind.fields}
    known |= {name: name for name in own}
    if nearest := get_close_matches(key.lower(), known, n=1):
        return f"did you mean {prefix}{known[nearest[0]]}?"
    return f"the keys there are {', '.join(own)}"
