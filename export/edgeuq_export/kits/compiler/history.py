"""The states of a streaming graph, in as little memory as what reads them allows."""

from dataclasses import dataclass
from functools import cached_property

from edgeuq_export.kits.compiler.program import Op, Program, View, empty


@dataclass
class History:
    """A history is the fresh frames of a hop, after `kept` frames from the hops before it."""

    program: Program
    fresh: View
    kept: int
    axis: int

    @cached_property
    def view(self) -> View:
        program, count, item = self.program, self.fresh.shape[self.axis], self.fresh.buffer.item
        before = (slice(None),) * self.axis

        def frames(length: int, lasting: bool) -> View:
            shape = self.fresh.shape
            return empty((*shape[: self.axis], length, *shape[self.axis + 1 :]), item, lasting)

        # A long history moves up where it lies. A short one is put aside, and shares the rest.
        whole = frames(self.kept + count, lasting=self.kept > count)
        newest = whole[*before, count:]
        state = newest if whole.buffer.lasting else frames(self.kept, lasting=True)
        program.copy(state, whole[*before, : self.kept])
        program.copy(self.fresh, whole[*before, self.kept :])
        if state is not newest:
            program.copy(newest, state)
        return whole

    def column_sums(self) -> View:
        """Sum a matrix of bytes by column, from each hop's sums, which are whole and so cannot
        drift.
        """
        program, count = self.program, self.fresh.shape[0]
        hops, rest = divmod(self.kept + count, count)
        total = program.reduce(Op.ADD, self._past_sums(self.fresh, hops - 1), 0)
        if rest:
            program.each(Op.ADD, total, total, self._past_sums(self.fresh[-rest:], hops)[:1])
        return total

    def _past_sums(self, rows: View, kept: int) -> View:
        sums = self.program.copy(self.program.constant(0), empty((1, rows.shape[1])))
        self.program.each(Op.ACCUMULATE, sums, sums, rows)
        return History(self.program, sums, kept, 0).view if kept else sums
