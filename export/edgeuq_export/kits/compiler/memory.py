"""Giving each buffer its place, so that those which are never needed together share memory."""

import struct
from collections.abc import Iterable, Sequence

import numpy as np

from edgeuq_export.kits.compiler.lowering import Lowered
from edgeuq_export.kits.compiler.program import Buffer, Instruction, Op
from edgeuq_export.kits.compiler.tiling import tiled

_ALIGNMENT = 64
_SLACK = 64  # a product reads whole blocks of columns, and a convolution whole groups of bytes
_CONSTANT = 1 << 30  # marks an address as one among the constants
_OPERANDS, _SETTINGS = 3, 5

Span = tuple[int, int]  # the first instruction that uses a buffer, and the last


def assemble(lowered: Lowered) -> dict[str, np.ndarray | bytes | int]:
    """Give the records of the model's file that hold the graph."""
    instructions = tiled(lowered.program.instructions)
    waveform, outputs = lowered.waveform.buffer, lowered.outputs.buffer
    spans = _spans(instructions)
    spans[waveform] = (-1, spans[waveform][1])
    constants = [buffer for buffer in spans if buffer.content is not None]
    addresses, content = {}, b""
    for buffer in sorted(constants, key=lambda buffer: -buffer.size):
        content += bytes(-len(content) % (_ALIGNMENT if buffer.size >= _ALIGNMENT else 4))
        addresses[buffer] = _CONSTANT + len(content)
        content += buffer.content or b""
        del spans[buffer]
    hosts = _overwritten(instructions, spans)
    placed = _placed(spans)
    addresses |= placed | {buffer: placed[host] for buffer, host in hosts.items()}
    return {
        "instructions": b"".join(_encoded(one, addresses) for one in instructions),
        "constants": content + bytes(_SLACK),
        "memory_bytes": max(at + buffer.size for buffer, at in placed.items()) + _SLACK,
        "input_at": addresses[waveform],
        "input_samples": lowered.waveform.places.size,
        "outputs_at": addresses[outputs],
    }


def _spans(instructions: Sequence[Instruction]) -> dict[Buffer, Span]:
    spans: dict[Buffer, Span] = {}
    for index, instruction in enumerate(instructions):
        for buffer, *_ in instruction.operands:
            first = spans.get(buffer, (index,))[0]
            spans[buffer] = (-1, len(instructions)) if buffer.lasting else (first, index)
    return spans


def _overwritten(
    instructions: Sequence[Instruction], spans: dict[Buffer, Span]
) -> dict[Buffer, Buffer]:
    """Find outputs that take the place of an input which ends there.

    Their spans join their hosts'.
    """
    hosts: dict[Buffer, Buffer] = {}
    for index, (op, _, _, (output, *inputs), _) in enumerate(instructions):
        if op in (Op.PRODUCT, Op.CONVOLVE) or spans.get(output.buffer, (-1,))[0] != index:
            continue
        for buffer, *_ in inputs:
            host = hosts.get(buffer, buffer)
            if (
                spans.get(host, (0, -1))[1] == index
                and (host.size, host.item) == (output.buffer.size, output.buffer.item)
                and all(own[1:] == output[1:] for own in inputs if own.buffer is buffer)
            ):
                spans[host] = (spans[host][0], spans.pop(output.buffer)[1])
                hosts[output.buffer] = host
                break
    return hosts


def _placed(spans: dict[Buffer, Span]) -> dict[Buffer, int]:
    """Place the largest buffers first, each at the lowest address that is free for all its span."""
    placed: dict[Buffer, int] = {}
    for buffer in sorted(spans, key=lambda buffer: (not buffer.lasting, -buffer.size)):
        (first, last), at = spans[buffer], 0
        rivals = (b for b in placed if spans[b][0] <= last and first <= spans[b][1])
        for rival in sorted(rivals, key=placed.__getitem__):
            if at + buffer.size <= placed[rival]:
                break
            at = max(at, -(-(placed[rival] + rival.size) // _ALIGNMENT) * _ALIGNMENT)
        placed[buffer] = at
    return placed


def _encoded(instruction: Instruction, addresses: dict[Buffer, int]) -> bytes:
    op, rows, columns, operands, settings = instruction
    places = [
        number
        for buffer, start, *steps in operands
        for number in (addresses[buffer] + start * buffer.item, *steps)
    ]
    return (
        _words((op, rows, columns), 3) + _words(places, 3 * _OPERANDS) + _words(settings, _SETTINGS)
    )


def _words(values: Iterable[float], count: int) -> bytes:
    words = (struct.pack("<f" if isinstance(value, float) else "<i", value) for value in values)
    return b"".join(words).ljust(4 * count, b"\0")
