"""The core's instructions, each a loop over rows and columns, as its graph/graph.h has them."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

BLOCK = 16  # products and convolutions make this many columns or channels at a time
FLOAT, BYTE = 4, 1

Op = IntEnum(
    "Op",
    "COPY ADD SUBTRACT MULTIPLY DIVIDE MAXIMUM MINIMUM SQRT LOG EXP TANH "
    "COPY_BYTES QUANTISE DEQUANTISE ACCUMULATE ADD_BYTES PRODUCT CONVOLVE",
    start=0,
)


@dataclass(eq=False)
class Buffer:
    size: int  # in bytes
    item: int  # FLOAT or BYTE
    content: bytes | None = None  # of a constant
    lasting: bool = False  # from one hop to the next


class Operand(NamedTuple):
    """An operand is measured in items of its buffer."""

    buffer: Buffer
    start: int
    row_step: int
    column_step: int


class Instruction(NamedTuple):
    op: Op
    rows: int
    columns: int
    operands: tuple[Operand, ...]  # the output, then the inputs
    settings: tuple[int | float, ...] = ()


@dataclass(frozen=True)
class View:
    """A view is a tensor, as each item's place in a buffer. Slices and transposes cost nothing."""

    buffer: Buffer
    places: np.ndarray

    @property
    def shape(self) -> tuple[int, ...]:
        return self.places.shape

    def __getitem__(self, index: int | slice | tuple[int | slice, ...]) -> "View":
        return self.arranged(lambda places: np.asarray(places[index]))

    def arranged(self, change: Callable[[np.ndarray], np.ndarray]) -> "View":
        return View(self.buffer, change(self.places))

    def reshape(self, *shape: int) -> "View":
        return View(self.buffer, self.places.reshape(shape))

    def transpose(self, *order: int) -> "View":
        return View(self.buffer, self.places.transpose(order))

    @property
    def steps(self) -> list[int]:
        """Give the step along each axis."""
        places = self.places
        return [
            int(places.take([min(1, size - 1)], axis).flat[0] - places.flat[0])
            for axis, size in enumerate(places.shape)
        ]

    @property
    def regular(self) -> bool:
        """Tell whether its steps are even, as an instruction's must be."""
        return all((np.diff(self.places, axis=a) == s).all() for a, s in enumerate(self.steps))

    def operand(self) -> Operand:
        """Give a matrix as an operand."""
        row_step, column_step = self.steps
        return Operand(self.buffer, int(self.places.flat[0]), row_step, column_step)


def empty(shape: Sequence[int], item: int = FLOAT, lasting: bool = False) -> View:
    count = math.prod(shape)
    return View(Buffer(count * item, item, lasting=lasting), np.arange(count).reshape(shape))


def in_blocks(count: int) -> int:
    return -(-count // BLOCK) * BLOCK


@dataclass
class Program:
    instructions: list[Instruction] = field(default_factory=list)
    _constants: dict[tuple[bytes, int], Buffer] = field(default_factory=dict)

    def constant(self, values: ArrayLike, item: int = FLOAT) -> View:
        array = np.asarray(values, "<f4" if item == FLOAT else "u1")
        content = array.tobytes()
        buffer = self._constants.setdefault((content, item), Buffer(len(content), item, content))
        return View(buffer, np.arange(array.size).reshape(array.shape))

    def each(self, op: Op, output: View, *inputs: View, settings: Sequence[float] = ()) -> View:
        """Apply an operator item by item, with inputs that broadcast as numpy's do."""
        shape = np.broadcast_shapes(output.shape, *(view.shape for view in inputs))
        views = [View(v.buffer, np.broadcast_to(v.places, shape)) for v in (output, *inputs)]
        self._loop(op, _fewest_axes(views), tuple(settings))
        return output

    def apply(self, op: Op, *inputs: View) -> View:
        return self.each(op, empty(np.broadcast_shapes(*(view.shape for view in inputs))), *inputs)

    def copy(self, source: View, output: View | None = None) -> View:
        item = source.buffer.item
        op = Op.COPY if item == FLOAT else Op.COPY_BYTES
        return self.each(op, output or empty(source.shape, item), source)

    def reduce(self, op: Op, source: View, axis: int) -> View:
        """Reduce along an axis, which stays with a size of 1.

        The output is an input too, with step 0.
        """
        before = (slice(None),) * axis
        total = self.copy(source[*before, :1])
        return self.each(op, total, total, source[*before, 1:]) if source.shape[axis] > 1 else total

    def product(self, left: View, right: View) -> View:
        (rows, depth), columns = left.shape, right.shape[1]
        if columns > 1 and right.steps[1] != 1:
            right = self.copy(right)
        output = empty((rows, in_blocks(columns)))
        operands = (output.operand(), left.operand(), right.operand()._replace(column_step=1))
        self.instructions.append(Instruction(Op.PRODUCT, rows, output.shape[1], operands, (depth,)))
        return output[:, :columns]

    def _loop(self, op: Op, views: list[View], settings: tuple[float, ...]) -> None:
        shape = views[0].shape
        if len(shape) > 2:
            shortest = int(np.argmin(shape))
            for index in range(shape[shortest]):
                self._loop(op, [view[*[slice(None)] * shortest, index] for view in views], settings)
            return
        rows, columns = (1, 1, *shape)[-2:]
        operands = tuple(view.reshape(rows, columns).operand() for view in views)
        self.instructions.append(Instruction(op, rows, columns, operands, settings))


def _fewest_axes(views: list[View]) -> list[View]:
    views = [view.arranged(np.squeeze) for view in views]
    for axis in reversed(range(len(views[0].shape) - 1)):
        shape = views[0].shape
        merged = [view.reshape(*shape[:axis], -1, *shape[axis + 2 :]) for view in views]
        if all(view.regular for view in merged):
            views = merged
    return views
