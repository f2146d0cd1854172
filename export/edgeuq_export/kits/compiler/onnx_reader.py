"""The part of ONNX that the exporter writes. A plain install has no `onnx` package to read it."""

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np

_TYPES = {1: "<f4", 2: "u1", 3: "i1", 6: "<i4", 7: "<i8"}
_VARINT, _FIXED_64, _SIZED, _FIXED_32 = 0, 1, 2, 5


class Node(NamedTuple):
    kind: str
    inputs: list[str]
    output: str
    attributes: dict[str, list[int]]


class OnnxGraph(NamedTuple):
    inputs: dict[str, tuple[int, ...]]  # their shapes
    constants: dict[str, np.ndarray]
    nodes: list[Node]


def read_onnx(content: bytes) -> OnnxGraph:
    """Read an ONNX file. The numbers in brackets are those of the fields in onnx.proto."""
    graph = _fields(_fields(content)[7][0])
    return OnnxGraph(
        dict(map(_input, graph[11])), dict(map(_constant, graph[5])), list(map(_node, graph[1]))
    )


def _input(content: bytes) -> tuple[str, tuple[int, ...]]:
    value = _fields(content)
    tensor = _fields(_fields(value[2][0])[1][0])
    return value[1][0].decode(), tuple(_fields(size)[1][0] for size in _fields(tensor[2][0])[1])


def _constant(content: bytes) -> tuple[str, np.ndarray]:
    tensor = _fields(content)
    values = np.frombuffer(tensor[9][0], _TYPES[tensor[2][0]])
    return tensor[8][0].decode(), values.reshape(tensor[1])


def _node(content: bytes) -> Node:
    node = _fields(content)
    attributes = {own[1][0].decode(): own[3] + own[8] for own in map(_fields, node[5])}
    inputs = [name.decode() for name in node[1]]
    return Node(node[4][0].decode(), inputs, node[2][0].decode(), attributes)


def _fields(message: bytes) -> dict[int, list[Any]]:
    fields: dict[int, list[Any]] = defaultdict(list)
    at = 0
    while at < len(message):
        key, at = _varint(message, at)
        number, kind = divmod(key, 8)
        size, at = _varint(message, at) if kind in (_VARINT, _SIZED) else (0, at)
        if kind == _VARINT:
            fields[number].append(size - (size >> 63 << 64))
        else:
            size = {_FIXED_64: 8, _SIZED: size, _FIXED_32: 4}[kind]
            fields[number].append(message[at : at + size])
            at += size
    return fields


def _varint(message: bytes, start: int) -> tuple[int, int]:
    end = next(at for at in range(start, len(message)) if message[at] < 0x80) + 1
    return sum((byte & 0x7F) << 7 * i for i, byte in enumerate(message[start:end])), end
