"""The rivals as programs for the C core, in the form that core_hops.c reads."""

import struct
from typing import Any, NamedTuple

from edgeuq.bundle.store import Bundle
from edgeuq_export.kits.compiler.lowering import lower
from edgeuq_export.kits.compiler.memory import assemble
from edgeuq_export.kits.compiler.onnx_reader import read_onnx
from edgeuq_export.kits.model_file import OUTPUTS
from speed.contenders import FIFTEEN, FIVE, MEMBERS, OURS, SOFTMAX, Contender


class Rival(NamedTuple):
    file: bytes
    memory_bytes: int  # of its graphs alone: instructions, weights and working memory


def compiled(bundle: Bundle, method: str) -> Rival:
    contender = Contender(method, "onnx", "int8", "hop")
    outputs = OUTPUTS if method == OURS else contender.outputs()
    records: dict[str, Any] = assemble(lower(read_onnx(contender.file(bundle)), outputs))
    blocks = records["instructions"], records["constants"]
    sizes = (*map(len, blocks), records["memory_bytes"])
    head = struct.pack("<5i", *sizes, records["input_at"], records["input_samples"])
    return Rival(head + b"".join(blocks), sum(sizes))


def rivals_of(bundle: Bundle) -> dict[str, Rival]:
    """Compile each rival. Separate models are copies of one, each with memory of its own."""
    one, sizes = compiled(bundle, SOFTMAX), {name: MEMBERS[name] for name in (FIVE, FIFTEEN)}
    return {
        SOFTMAX: one,
        **{f"{name}, one front end": compiled(bundle, name) for name in sizes},
        **{
            f"{name}, separate models": Rival(one.file * size, one.memory_bytes * size)
            for name, size in sizes.items()
        },
    }
