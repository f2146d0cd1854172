"""Running a chain of instructions on a few rows at a time, so that what it passes along is small.

The spectrum's sums and products would otherwise need more memory than all the convolutions.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from edgeuq_export.kits.compiler.program import Buffer, Instruction, Op, Operand

_TILES = 4
_LEAST_TILE_ROWS = 8  # fewer would leave a kernel's registers idle


def tiled(instructions: Sequence[Instruction]) -> list[Instruction]:
    """Do the same work in chains, which grow from an instruction of many rows."""
    uses, done, start = _uses(instructions), list[Instruction](), 0
    while start < len(instructions):
        rows, chain = instructions[start].rows, list[Instruction]()
        for instruction in instructions[start:] if rows % (_TILES * _LEAST_TILE_ROWS) == 0 else ():
            if not _row_by_row(longer := [*chain, _in_rows(instruction, rows)], rows):
                break
            chain = longer
        inner = {b for b, count in _uses(chain).items() if count == uses[b]} & _written(chain)
        if any(instruction.op is Op.PRODUCT for instruction in chain):
            done += _tiles(chain, {buffer for buffer in inner if not buffer.lasting})
            start += len(chain)
        else:
            done.append(instructions[start])
            start += 1
    return done


def _uses(instructions: Iterable[Instruction]) -> Counter[Buffer]:
    return Counter(operand.buffer for one in instructions for operand in one.operands)


def _written(instructions: Iterable[Instruction]) -> set[Buffer]:
    return {instruction.operands[0].buffer for instruction in instructions}


def _in_rows(instruction: Instruction, rows: int) -> Instruction:
    """Cut one long row into as many as the chain has."""
    if instruction.rows > 1 or instruction.columns % rows or instruction.op >= Op.PRODUCT:
        return instruction
    columns = instruction.columns // rows
    operands = (own._replace(row_step=own.column_step * columns) for own in instruction.operands)
    return instruction._replace(rows=rows, columns=columns, operands=tuple(operands))


def _row_by_row(chain: Sequence[Instruction], rows: int) -> bool:
    """Tell whether each row keeps to its own stripe of every buffer that the chain writes."""
    written = _written(chain)

    def striped(own: Operand, width: int) -> bool:
        ends = (own.start, own.start + (width - 1) * own.column_step)
        whole = own.row_step * rows * own.buffer.item == own.buffer.size
        return own.buffer not in written or (whole and 0 <= min(ends) <= max(ends) < own.row_step)

    def fits(one: Instruction) -> bool:
        if one.op is not Op.PRODUCT:
            return one.op is not Op.CONVOLVE and all(striped(o, one.columns) for o in one.operands)
        output, left, right = one.operands
        depth = int(one.settings[0])
        return striped(output, one.columns) and striped(left, depth) and right.buffer not in written

    return all(one.rows == rows and fits(one) for one in chain)


def _tiles(chain: Sequence[Instruction], inner: set[Buffer]) -> Iterator[Instruction]:
    rows = chain[0].rows // _TILES
    for tile in range(_TILES):
        small = {buffer: Buffer(buffer.size // _TILES, buffer.item) for buffer in inner}
        for instruction in chain:
            by_row = 2 if instruction.op is Op.PRODUCT else 3  # every row reads all the weights
            moved = (
                own._replace(buffer=small[own.buffer])
                if own.buffer in small
                else own._replace(start=own.start + tile * rows * own.row_step)
                for own in instruction.operands[:by_row]
            )
            yield instruction._replace(rows=rows, operands=(*moved, *instruction.operands[by_row:]))
