"""A graph as a TFLite file, in built-in operators that tflite-runtime 2.14 has."""

from collections.abc import Sequence
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from edgeuq_export.graph.ir import Graph, Node, Tensor
from edgeuq_export.weights import Convolution

_SCHEMA_VERSION = 3
_SIGNED_OFFSET = 128  # TFLite's activations are signed
_ALIGNMENT = 16
# An operator's name, and that of its options.
_PLAIN = {
    "add": ("ADD", "Add"),
    "subtract": ("SUB", "Sub"),
    "multiply": ("MUL", "Mul"),
    "divide": ("DIV", "Div"),
    "maximum": ("MAXIMUM", ""),
    "minimum": ("MINIMUM", ""),
    "product": ("BATCH_MATMUL", "BatchMatMul"),
    "sqrt": ("SQRT", ""),
    "log": ("LOG", ""),
    "exp": ("EXP", ""),
    "tanh": ("TANH", ""),
    "sigmoid": ("LOGISTIC", ""),
    "quantise": ("QUANTIZE", ""),
    "dequantise": ("DEQUANTIZE", ""),
}
_REDUCERS = {"sum": "SUM", "mean": "MEAN", "max": "REDUCE_MAX"}
_INT8_VERSIONS = {"CONV_2D": 3, "ADD": 2, "CONCATENATION": 2, "DEQUANTIZE": 2, "PAD": 2, "SLICE": 2}


def to_tflite(graph: Graph) -> bytes:
    model = schema.ModelT()
    model.version, model.description = _SCHEMA_VERSION, "edgeuq"
    model.operatorCodes, model.buffers = [], [schema.BufferT()]
    model.subgraphs = [made(schema.SubGraphT, name="main", tensors=[], operators=[])]
    writer = Writer(model)
    model.subgraphs[0].inputs = [writer.place(tensor) for tensor in graph.inputs.values()]
    writer.write_all(graph)
    return packed(model)


def made(kind: Any, **fields: Any) -> Any:
    table = kind()
    for name, value in fields.items():
        setattr(table, name, value)
    return table


class _Builder(flatbuffers.Builder):  # type: ignore[misc]
    """The builder stores equal arrays once, and aligns weights, which kernels read in place."""

    def __init__(self) -> None:
        super().__init__()
        self._stored: dict[tuple[str, bytes], int] = {}

    def CreateNumpyVector(self, array: np.ndarray) -> int:
        key = (array.dtype.name, array.tobytes())
        if key not in self._stored:
            if array.dtype == np.uint8:
                self.Prep(_ALIGNMENT, array.nbytes)
            self._stored[key] = super().CreateNumpyVector(array)
        return self._stored[key]


def packed(model: Any) -> bytes:
    builder = _Builder()
    builder.Finish(model.Pack(builder), file_identifier=b"TFL3")
    return bytes(builder.Output())


class Writer:
    """A writer adds to a model, which may have been read from a file."""

    def __init__(self, model: Any) -> None:
        self._model, self._graph = model, model.subgraphs[0]
        self.places: dict[Tensor, int] = {}
        self._constants: dict[object, int] = {}

    def write_all(self, graph: Graph) -> None:
        """Write a graph, whose outputs become the model's."""
        for node in graph.used_nodes():
            self._write(node)
        self._graph.outputs = [self.place(tensor) for tensor in graph.outputs.values()]
        maps = []
        for tensors in (graph.inputs, graph.outputs):
            places = {name: self.place(tensor) for name, tensor in tensors.items()}
            maps.append([made(schema.TensorMapT, name=n, tensorIndex=i) for n, i in places.items()])
            for name, index in places.items():
                self._graph.tensors[index].name = name
        self._model.signatureDefs = [
            made(
                schema.SignatureDefT,
                signatureKey="serving_default",
                inputs=maps[0],
                outputs=maps[1],
            )
        ]

    def place(self, tensor: Tensor) -> int:
        if tensor.values is not None:
            return self._constant(tensor.values)
        if tensor not in self.places:
            self.places[tensor] = self._tensor(tensor.shape, "INT8" if tensor.grid else "FLOAT32")
            if grid := tensor.grid:
                self._quantise(self.places[tensor], [grid.scale], grid.zero - _SIGNED_OFFSET)
        return self.places[tensor]

    def _write(self, node: Node) -> None:
        kind, tensors, output, options = node
        inputs = [self.place(tensor) for tensor in tensors]

        def op(name: str, table: str = "", *more: Any, **fields: Any) -> None:
            constants = [-1 if values is None else self._constant(values) for values in more]
            self._operator(name, [*inputs, *constants], output, table, **fields)

        match kind:
            case "dense":
                op("FULLY_CONNECTED", "FullyConnected", options["weights"].T, options["bias"])
            case "sum" | "mean" | "max":
                op(_REDUCERS[kind], "Reducer", [options["axis"]], keepDims=True)
            case "softmax":
                op("SOFTMAX", "Softmax", beta=1.0)
            case "reshape":
                op("RESHAPE", "", output.shape)
            case "transpose":
                op("TRANSPOSE", "", options["order"])
            case "reverse":
                op("REVERSE_V2", "", [options["axis"]])
            case "slice":
                axes = range(len(output.shape))
                op(
                    "SLICE",
                    "",
                    [options["start"] * (a == options["axis"]) for a in axes],
                    output.shape,
                )
            case "join":
                op("CONCATENATION", "Concatenation", axis=options["axis"])
            case "uniform":
                op("RANDOM_UNIFORM", "Random", output.shape)
            case "add_relu":
                op("ADD", "Add", fusedActivationFunction=schema.ActivationFunctionType.RELU)
            case "convolution":
                self._convolution(tensors[0], output, **options)
            case _:
                op(*_PLAIN[kind])

    def _convolution(self, image: Tensor, output: Tensor, layer: Convolution, scales: Any) -> None:
        margins = [(0, 0), (layer.frame_padding,) * 2, layer.padding, (0, 0)]
        if np.any(margins):
            shape = tuple(size + sum(both) for size, both in zip(image.shape, margins, strict=True))
            wider = Tensor(image.graph, shape, image.grid)
            self._operator("PAD", [self.place(image), self._constant(margins)], wider)
            image = wider
        kernel, bias = self._data(layer.kernel), self._data(layer.bias)
        if image.grid:
            self._quantise(kernel, scales)
            self._quantise(bias, scales * image.grid.scale)
        activations = schema.ActivationFunctionType
        self._operator(
            "CONV_2D",
            [self.place(image), kernel, bias],
            output,
            "Conv2D",
            padding=schema.Padding.VALID,
            strideH=layer.stride[0],
            strideW=layer.stride[1],
            dilationHFactor=layer.dilation,
            fusedActivationFunction=activations.NONE if layer.residual else activations.RELU,
        )

    def _operator(
        self, name: str, inputs: Sequence[int], output: Tensor, table: str = "", **fields: Any
    ) -> None:
        code, codes = getattr(schema.BuiltinOperator, name), self._model.operatorCodes
        in_int8 = self._graph.tensors[inputs[0]].type == schema.TensorType.INT8
        version = _INT8_VERSIONS.get(name, 1) if in_int8 else 1
        if name == "FULLY_CONNECTED" and inputs[2] < 0:
            version = 6  # the first in which the bias is optional
        known = [(entry.builtinCode, entry.version) for entry in codes]
        if (code, version) not in known:
            known.append((code, version))
            codes.append(
                made(
                    schema.OperatorCodeT,
                    builtinCode=code,
                    deprecatedBuiltinCode=min(code, 127),
                    version=version,
                )
            )
        operator = made(
            schema.OperatorT,
            opcodeIndex=known.index((code, version)),
            inputs=inputs,
            outputs=[self.place(output)],
        )
        if table:
            operator.builtinOptionsType = getattr(schema.BuiltinOptions, f"{table}Options")
            operator.builtinOptions = made(getattr(schema, f"{table}OptionsT"), **fields)
        self._graph.operators.append(operator)

    def _tensor(self, shape: Sequence[int], kind: str, buffer: int = 0) -> int:
        code, sizes = getattr(schema.TensorType, kind), np.array(shape, np.int32)
        self._graph.tensors.append(made(schema.TensorT, shape=sizes, type=code, buffer=buffer))
        return len(self._graph.tensors) - 1

    def _data(self, array: np.ndarray) -> int:
        content = np.frombuffer(array.tobytes(), np.uint8)
        self._model.buffers.append(made(schema.BufferT, data=content))
        return self._tensor(array.shape, array.dtype.name.upper(), len(self._model.buffers) - 1)

    def _constant(self, values: Any) -> int:
        array = np.asarray(values, np.int32 if isinstance(values, list | tuple) else None)
        key = (array.dtype.name, array.shape, array.tobytes())
        if key not in self._constants:
            self._constants[key] = self._data(array)
        return self._constants[key]

    def _quantise(self, index: int, scales: Any, zero: int = 0) -> None:
        self._graph.tensors[index].quantization = made(
            schema.QuantizationParametersT,
            scale=np.array(scales, np.float32),
            zeroPoint=np.full(len(scales), zero, np.int64),
        )
