"""Frames in time, drawn for a whole window or for one hop of a stream."""

from typing import NamedTuple

from edgeuq.inference.backend import NEXT_PREFIX, STATE_PREFIX
from edgeuq_export.graph.ir import Tensor, joined


class Series(NamedTuple):
    """A window has `length` frames. The tensor is all of them or, in a stream, the newest."""

    tensor: Tensor
    length: int

    @property
    def axis(self) -> int:
        return 1 if len(self.tensor.shape) == 4 else 0

    def last(self, count: int) -> Tensor:
        """Return the newest frames.

        Frames from before this hop come in as a state, which goes out again moved on.
        """
        tensor, axis, graph = self.tensor, self.axis, self.tensor.graph
        fresh = tensor.shape[axis]
        if count <= fresh:
            return tensor.part(axis, fresh - count, count)
        name = f"{STATE_PREFIX}{len(graph.inputs)}"
        shape = (*tensor.shape[:axis], count - fresh, *tensor.shape[axis + 1 :])
        together = joined([graph.input(name, shape, tensor.grid), tensor], axis)
        graph.outputs[NEXT_PREFIX + name] = together.part(axis, fresh, count - fresh)
        return together

    def whole(self) -> Tensor:
        return self.last(self.length)

    def context(self, reach: int, stride: int = 1) -> "Series":
        """Find what a sliding operation needs for its new frames, and the length of its output."""
        length = (self.length - reach - 1) // stride + 1
        fresh = self.tensor.shape[self.axis]
        made = length if fresh == self.length else min(length, fresh // stride)
        return Series(self.last(self.length - (length - made) * stride), length)
