"""A graph of the few operators that every mobile runtime has. Each file format is written from it.

Shapes are fixed. Sound runs along the first axis, or the second of an image, which is
(1, frames, bands, channels).
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike


class QuantParams(NamedTuple):
    """An 8-bit value q, from 0 to 255, stands for scale * (q - zero)."""

    scale: float
    zero: int


class Node(NamedTuple):
    kind: str
    inputs: Sequence["Tensor"]
    output: "Tensor"
    options: dict[str, Any]


@dataclass
class Graph:
    inputs: dict[str, "Tensor"] = field(default_factory=dict)
    outputs: dict[str, "Tensor"] = field(default_factory=dict)
    nodes: list[Node] = field(default_factory=list)

    def input(self, name: str, shape: Sequence[int], grid: QuantParams | None = None) -> "Tensor":
        self.inputs[name] = Tensor(self, tuple(shape), grid)
        return self.inputs[name]

    def constant(self, values: ArrayLike) -> "Tensor":
        array = np.asarray(values, np.float32)
        return Tensor(self, array.shape, values=array)

    def add(
        self,
        kind: str,
        inputs: Sequence["Tensor"],
        shape: Sequence[int],
        grid: QuantParams | None = None,
        **options: Any,
    ) -> "Tensor":
        self.nodes.append(Node(kind, inputs, Tensor(self, tuple(shape), grid), options))
        return self.nodes[-1].output

    def used_nodes(self) -> list[Node]:
        """List the nodes that an output depends on."""
        needed, used = set(self.outputs.values()), []
        for node in reversed(self.nodes):
            if node.output in needed:
                needed.update(node.inputs)
                used.append(node)
        return used[::-1]


@dataclass(frozen=True, eq=False)
class Tensor:
    """Arithmetic on a tensor adds to its graph, and broadcasts as numpy's does."""

    graph: Graph
    shape: tuple[int, ...]
    grid: QuantParams | None = None  # None for float32
    values: np.ndarray | None = None  # of a constant

    __array_ufunc__ = None  # so that `array @ tensor` comes here

    def __add__(self, other: "Operand") -> "Tensor":
        return self._with("add", other)

    def __sub__(self, other: "Operand") -> "Tensor":
        return self._with("subtract", other)

    def __mul__(self, other: "Operand") -> "Tensor":
        return self._with("multiply", other)

    def __truediv__(self, other: "Operand") -> "Tensor":
        return self._with("divide", other)

    def __rtruediv__(self, other: float) -> "Tensor":
        return self.graph.constant(other) / self

    def __matmul__(self, other: "Operand") -> "Tensor":
        """Multiply two matrices."""
        if isinstance(other, Tensor):
            return self.graph.add("product", [self, other], (self.shape[0], other.shape[1]))
        return self.dense(other)

    def __rmatmul__(self, other: np.ndarray) -> "Tensor":
        return self.transposed().dense(other.T).transposed()

    def dense(self, weights: ArrayLike, bias: ArrayLike | None = None) -> "Tensor":
        """Multiply (rows, before) by (before, after), and add (after,)."""
        matrix = np.asarray(weights, np.float32)
        offsets = None if bias is None else np.asarray(bias, np.float32)
        shape = (self.shape[0], matrix.shape[1])
        return self.graph.add("dense", [self], shape, weights=matrix, bias=offsets)

    def at_least(self, other: "Operand") -> "Tensor":
        return self._with("maximum", other)

    def at_most(self, other: "Operand") -> "Tensor":
        return self._with("minimum", other)

    def square(self) -> "Tensor":
        return self * self

    def sqrt(self) -> "Tensor":
        return self.graph.add("sqrt", [self], self.shape)

    def log(self) -> "Tensor":
        return self.graph.add("log", [self], self.shape)

    def exp(self) -> "Tensor":
        return self.graph.add("exp", [self], self.shape)

    def tanh(self) -> "Tensor":
        return self.graph.add("tanh", [self], self.shape)

    def sigmoid(self) -> "Tensor":
        return self.graph.add("sigmoid", [self], self.shape)

    def softmax(self) -> "Tensor":
        return self.graph.add("softmax", [self], self.shape)

    def sum(self, axis: int) -> "Tensor":
        return self._reduced("sum", axis)

    def mean(self, axis: int) -> "Tensor":
        return self._reduced("mean", axis)

    def max(self, axis: int) -> "Tensor":
        return self._reduced("max", axis)

    def reshape(self, *shape: int) -> "Tensor":
        new = np.empty(self.shape, bool).reshape(shape).shape
        return self if new == self.shape else self.graph.add("reshape", [self], new, self.grid)

    def transposed(self, *order: int) -> "Tensor":
        order = order or (1, 0)
        shape = [self.shape[axis] for axis in order]
        return self.graph.add("transpose", [self], shape, self.grid, order=order)

    def part(self, axis: int, start: int, count: int) -> "Tensor":
        if count == self.shape[axis]:
            return self
        shape = _with_size(self.shape, axis, count)
        return self.graph.add("slice", [self], shape, self.grid, axis=axis, start=start)

    def reversed(self, axis: int) -> "Tensor":
        return self.graph.add("reverse", [self], self.shape, axis=axis)

    def quantised(self, grid: QuantParams | None) -> "Tensor":
        return self.graph.add("quantise", [self], self.shape, grid) if grid else self

    def in_float(self) -> "Tensor":
        return self.graph.add("dequantise", [self], self.shape) if self.grid else self

    def _with(self, kind: str, other: "Operand") -> "Tensor":
        second = other if isinstance(other, Tensor) else self.graph.constant(other)
        return self.graph.add(kind, [self, second], np.broadcast_shapes(self.shape, second.shape))

    def _reduced(self, kind: str, axis: int) -> "Tensor":
        """Reduce along an axis, which stays with a size of 1."""
        if self.shape[axis] == 1:
            return self
        return self.graph.add(kind, [self], _with_size(self.shape, axis, 1), axis=axis)


Operand = Tensor | np.ndarray | float


def joined(parts: Sequence[Tensor], axis: int) -> Tensor:
    first = parts[0]
    shape = _with_size(first.shape, axis, sum(part.shape[axis] for part in parts))
    return first.graph.add("join", parts, shape, first.grid, axis=axis) if parts[1:] else first


def _with_size(shape: tuple[int, ...], axis: int, size: int) -> tuple[int, ...]:
    return (*shape[:axis], size, *shape[axis + 1 :])
