"""ONNX operators as the core's instructions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import numpy as np

from edgeuq.inference.backend import INPUT_NAME, NEXT_PREFIX, STATE_PREFIX
from edgeuq_export.errors import ExportError
from edgeuq_export.kits.compiler.convolution import convolve
from edgeuq_export.kits.compiler.history import History
from edgeuq_export.kits.compiler.onnx_reader import Node, OnnxGraph
from edgeuq_export.kits.compiler.program import BYTE, Op, Program, View, empty

_PLAIN = {
    "Add": Op.ADD,
    "Sub": Op.SUBTRACT,
    "Mul": Op.MULTIPLY,
    "Div": Op.DIVIDE,
    "Max": Op.MAXIMUM,
    "Min": Op.MINIMUM,
    "Sqrt": Op.SQRT,
    "Log": Op.LOG,
    "Exp": Op.EXP,
    "Tanh": Op.TANH,
}


class Lowered(NamedTuple):
    program: Program
    waveform: View
    outputs: View  # one after another
    sizes: dict[str, int]  # of each output


@dataclass(frozen=True)
class _Quantised:
    """These bytes stand for floats. They are widened only if what reads them needs that."""

    source: View | History
    scale: np.ndarray
    zero: np.ndarray


class _Sum(NamedTuple):
    first: _Quantised
    second: _Quantised


def lower(graph: OnnxGraph, outputs: Sequence[str]) -> Lowered:
    """Lower a graph to instructions. Raises ExportError for an operator that the core lacks."""
    lowering, waveform = _Lowering(), empty(graph.inputs[INPUT_NAME])
    values: dict[str, Any] = {**graph.constants, **graph.inputs, INPUT_NAME: waveform}
    for node in graph.nodes:
        inputs = [values[name] for name in node.inputs]
        if node.inputs[0].startswith(STATE_PREFIX):
            (axis,) = node.attributes["axis"]
            kept = inputs[0][axis]
            values[node.output] = History(lowering.program, lowering.view(inputs[1]), kept, axis)
        elif not node.output.startswith(NEXT_PREFIX):  # a History keeps its own next state
            values[node.output] = lowering.operate(node, *inputs)
    parts = [lowering.reshape(lowering.view(values[name]), [-1]) for name in outputs]
    sizes = {name: part.places.size for name, part in zip(outputs, parts, strict=True)}
    return Lowered(lowering.program, waveform, lowering.join(parts, 0), sizes)


class _Lowering:
    def __init__(self) -> None:
        self.program = Program()
        self._widened: dict[int, tuple[object, View]] = {}

    def operate(self, node: Node, first: Any, *rest: Any) -> Any:
        program, view, attributes = self.program, self.view, node.attributes
        operation: list[Any] = [node.kind, first, *rest]
        match operation:
            case "DequantizeLinear", _, scale, zero:
                return _Quantised(first, scale, zero)
            case "Add", _Quantised(), _Quantised():
                return _Sum(first, *rest)
            case "QuantizeLinear", _Sum(), scale, zero:
                return self._add_bytes(first, scale, zero)
            case "QuantizeLinear", _, scale, zero:
                return self._quantise(view(first), scale, zero)
            case "QLinearConv", *_:
                image = view(first).transpose(0, 2, 3, 1)
                return convolve(program, image, rest, attributes).transpose(0, 3, 1, 2)
            case "Reshape", _Quantised(), shape:
                return replace(first, source=self.reshape(view(first.source), shape))
            case "Reshape", _, shape:
                return self.reshape(view(first), shape)
            case "MatMul", np.ndarray(), _Quantised(History(axis=0) as rows) as right if (
                first.shape[0] == 1 and np.ptp(first) == 0
            ):
                total = rows.column_sums()
                total = program.apply(Op.SUBTRACT, total, view(right.zero * np.float32(first.size)))
                return program.apply(Op.MULTIPLY, total, view(right.scale * first[0, 0]))
            case "MatMul" | "Gemm", _, right, *bias:
                product = program.product(view(first), view(right))
                return program.apply(Op.ADD, product, view(*bias)) if bias else product
            case "Transpose", _:
                return view(first).transpose(*attributes["perm"])
            case "Slice", _, starts, ends, axes, *steps:
                part = slice(starts[0], ends[0], steps[0][0] if steps else 1)
                return view(first)[*[slice(None)] * axes[0], part]
            case "Concat", *parts:
                return self.join([view(part) for part in parts], attributes["axis"][0])
            case "ReduceSum", _, axes:
                return program.reduce(Op.ADD, view(first), axes[0])
            case "ReduceMax", _:
                return program.reduce(Op.MAXIMUM, view(first), attributes["axes"][0])
            case "ReduceMean", _:
                (axis,) = attributes["axes"]
                total = program.reduce(Op.ADD, view(first), axis)
                return program.apply(Op.DIVIDE, total, program.constant(view(first).shape[axis]))
            case "Softmax", _:
                return self._softmax(view(first))
            case "Sigmoid", _:
                one, negated = program.constant(1), program.constant(-1)
                rest_odds = program.apply(Op.EXP, program.apply(Op.MULTIPLY, view(first), negated))
                return program.apply(Op.DIVIDE, one, program.apply(Op.ADD, rest_odds, one))
            case kind, *inputs if kind in _PLAIN:
                return program.apply(_PLAIN[kind], *map(view, inputs))
        raise ExportError(f"the graph has a {node.kind} operator, which a kit's core cannot run")

    def view(self, value: Any) -> View:
        """Give any value as items in memory, which are worked out once."""
        if isinstance(value, View):
            return value
        if isinstance(value, History):
            return value.view
        if isinstance(value, np.ndarray | np.generic):
            return self.program.constant(value)
        if id(value) not in self._widened:
            if isinstance(value, _Sum):
                floats = self.program.apply(Op.ADD, *map(self.view, value))
            else:
                source, grid = self.view(value.source), (float(value.scale), float(value.zero))
                floats = self.program.each(
                    Op.DEQUANTISE, empty(source.shape), source, settings=grid
                )
            self._widened[id(value)] = (value, floats)
        return self._widened[id(value)][1]

    def reshape(self, source: View, shape: Sequence[int]) -> View:
        direct = source.reshape(*shape)
        return direct if direct.regular else self.program.copy(source).reshape(*shape)

    def join(self, parts: Sequence[View], axis: int) -> View:
        shape = list(parts[0].shape)
        shape[axis] = sum(part.shape[axis] for part in parts)
        whole, start = empty(shape, parts[0].buffer.item), 0
        for part in parts:
            end = start + part.shape[axis]
            self.program.copy(part, whole[*[slice(None)] * axis, start:end])
            start = end
        return whole

    def _quantise(self, source: View, scale: np.ndarray, zero: np.ndarray) -> View:
        """Quantise in the order that the floats lie, since bytes are cheaper to put in another."""
        order = np.argsort([-abs(step) for step in source.steps], kind="stable")
        source, grid = source.transpose(*order), (float(scale), float(zero))
        output = self.program.each(Op.QUANTISE, empty(source.shape, BYTE), source, settings=grid)
        return output.transpose(*np.argsort(order))

    def _add_bytes(self, terms: _Sum, scale: np.ndarray, zero: np.ndarray) -> View:
        """Add in float32 and in onnxruntime's order, so that halves round the same way."""
        ratios = [term.scale / scale for term in terms]
        offsets = [ratio * np.float32(term.zero) for ratio, term in zip(ratios, terms, strict=True)]
        settings = [
            float(value) for value in (*ratios, np.float32(zero) - (offsets[0] + offsets[1]))
        ]
        first, second = (self.view(term.source) for term in terms)
        output = empty(first.shape, BYTE)
        return self.program.each(Op.ADD_BYTES, output, first, second, settings=settings)

    def _softmax(self, logits: View) -> View:
        program, last = self.program, len(logits.shape) - 1
        shifted = program.apply(Op.SUBTRACT, logits, program.reduce(Op.MAXIMUM, logits, last))
        weights = program.apply(Op.EXP, shifted)
        return program.apply(Op.DIVIDE, weights, program.reduce(Op.ADD, weights, last))
