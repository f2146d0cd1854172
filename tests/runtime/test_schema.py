import datetime
from dataclasses import dataclass, field
from typing import Literal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from edgeuq.schema import parse, plain, require


@dataclass(frozen=True)
class Part:
    size: int = 1
    kind: Literal["a", "b"] | None = None

    def __post_init__(self):
        require(self.size > 0, "size must be above 0")


@dataclass(frozen=True)
class Whole:
    name: str
    share: float = 0.5
    first: Part = field(default_factory=Part)
    spare: Part | None = None
    parts: tuple[Part, ...] = ()
    weights: dict[str, float] = field(default_factory=dict)


def test_plain_values_come_back_as_they_were():
    whole = Whole("x", 1.0, Part(2, "a"), Part(3), (Part(4, "b"),), {"own": 2.0})
    assert parse(Whole, plain(whole)) == whole
    assert type(parse(Whole, {"name": "x", "share": 1}).share) is float


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ({"nmae": "y"}, "unknown key nmae; did you mean name?"),
        ({"size": 2}, "unknown key size; did you mean first.size?"),
        ({"spare": {"Size": 2}}, "unknown key spare.Size; did you mean spare.size?"),
        ({"parts": [{}, {"zzz": 1}]}, "unknown key parts[1].zzz; the keys there are size, kind"),
        ({"parts": [{"size": 0}]}, "parts[0].size must be above 0"),
        ({"first": {"size": 1.5}}, "first.size must be a whole number, not a number"),
        ({"first": {"size": True}}, "first.size must be a whole number, not true or false"),
        ({"first": {"kind": "c"}}, "first.kind must be one of ['a', 'b'], not 'c'"),
        ({"first": 3}, "first must be a table, not a whole number"),
        ({"parts": "one"}, "parts must be a list, not text"),
        ({"share": "0.5"}, "share must be a number, not text"),
        ({"name": datetime.date(2026, 1, 1)}, "name must be text, not date"),
        ({"weights": {"own": float("inf")}}, "weights.own must be finite"),
        ({"weights": {"own": "1"}}, "weights[...] must be a number, not text"),
    ],
)
def test_a_fault_is_named_with_its_key(content, message):
    with pytest.raises(ValueError) as raised:
        parse(Whole, {"name": "x"} | content)
    assert str(raised.value) == message


KEYS = st.sampled_from(["name", "share", "first", "spare", "parts", "weights", "size", "kind"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(KEYS, inner),
)


@given(st.dictionaries(KEYS, VALUES))
def test_any_content_is_parsed_or_refused_with_a_value_error(content):
    try:
        whole = parse(Whole, {"name": "x"} | content)
    except ValueError:
        return
    assert parse(Whole, plain(whole)) == whole
