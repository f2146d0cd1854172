"""Build frozen dataclasses from parsed JSON or TOML, naming the key that is wrong."""

import dataclasses
import math
import typing
from collections.abc import Mapping
from types import UnionType
from typing import Any, Literal, TypeVar

import numpy as np

T = TypeVar("T")

_OPTIONAL = "optional"
_KINDS = {int: "a whole number", float: "a number", str: "text", bool: "true or false"}


def parse(kind: type[T], value: object, where: str = "") -> T:
    """Check `value` against the annotations of `kind`. Raises ValueError."""
    return typing.cast(T, _convert(kind, value, where))


def optional(default: T) -> T:
    """Declare a key that is stored and hashed only when set, so older files keep their hash."""
    return dataclasses.field(default=default, metadata={_OPTIONAL: True})


def plain(value: Any) -> Any:
    """Give what `asdict` does, less the optional keys that are not set."""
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


def _convert(kind: Any, value: object, where: str) -> Any:
    origin, arguments = typing.get_origin(kind), typing.get_args(kind)
    if kind is Any:
        return value
    if origin in (UnionType, typing.Union):  # The only unions are of a type and None.
        return None if value is None else _convert(arguments[0], value, where)
    if dataclasses.is_dataclass(kind):
        return _record(kind, _expect(value, dict, "a table", where), where)
    if np.ndarray in (kind, origin, typing.get_origin(getattr(origin, "__value__", None))):
        return np.array(_expect(value, list, "a list", where))
    if origin is Literal:
        require(value in arguments, f"{where} must be one of {list(arguments)}, not {value!r}")
        return value
    if origin is tuple:
        items = _expect(value, list | tuple, "a list", where)
        return tuple(_convert(arguments[0], item, f"{where}[{i}]") for i, item in enumerate(items))
    if origin in (dict, Mapping):
        table = _expect(value, Mapping, "a table", where)
        return {key: _convert(arguments[1], item, f"{where}.{key}") for key, item in table.items()}
    if kind is float and type(value) is int:
        value = float(value)
    require(type(value) is kind, f"{where} must be {_KINDS[kind]}, not {value!r}")
    require(not isinstance(value, float) or math.isfinite(value), f"{where} must be finite")
    return value


def _expect(value: object, kind: Any, name: str, where: str) -> Any:
    require(isinstance(value, kind), f"{where or 'the content'} must be {name}, not {value!r:.40}")
    return value


def _hint(key: str, hints: dict[str, Any], prefix: str) -> str:
    """Suggest the nearest key here, or else in a table below, whose heading may be missing."""
    from difflib import get_close_matches

    tables = {name: kind for name, kind in hints.items() if dataclasses.is_dataclass(kind)}
    below = {
        f.name: f"{name}.{f.name}"
        for name, kind in tables.items()
        for f in dataclasses.fields(kind)
    }
    known = below | {name: name for name in hints}
    if nearest := get_close_matches(key.lower(), known, n=1):
        return f"; did you mean {prefix}{known[nearest[0]]}?"
    return f"; the keys there are {', '.join(hints)}"


def _record(kind: Any, table: dict[str, Any], where: str) -> Any:
    prefix = f"{where}." if where else ""
    hints = typing.get_type_hints(kind)
    for key in table:
        if key not in hints:
            raise ValueError(f"unknown key {prefix}{key}{_hint(key, hints, prefix)}")
    for field in dataclasses.fields(kind):
        optional = (field.default, field.default_factory) != (dataclasses.MISSING,) * 2
        require(optional or field.name in table, f"{prefix}{field.name} is missing")
    values = {key: _convert(hints[key], item, prefix + key) for key, item in table.items()}
    try:
        return kind(**values)
    except ValueError as error:
        raise ValueError(f"{prefix}{error}") from None
