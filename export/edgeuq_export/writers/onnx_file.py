"""A graph as an ONNX file."""

from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from edgeuq_export.graph.ir import Graph, Node, QuantParams, Tensor
from edgeuq_export.weights import Convolution

_OPSET = 17
_IR_VERSION = 8
_PLAIN = {
    "add": "Add",
    "subtract": "Sub",
    "multiply": "Mul",
    "divide": "Div",
    "maximum": "Max",
    "minimum": "Min",
    "product": "MatMul",
    "sqrt": "Sqrt",
    "log": "Log",
    "exp": "Exp",
    "tanh": "Tanh",
    "sigmoid": "Sigmoid",
    "softmax": "Softmax",
}


def to_onnx(graph: Graph) -> bytes:
    writer = _Writer(graph)
    for node in graph.used_nodes():
        writer.names[node.output] = writer.write(node)
    writer.name_outputs(graph)

    def described(tensors: dict[str, Tensor]) -> list[onnx.ValueInfoProto]:
        kinds = (onnx.TensorProto.FLOAT, onnx.TensorProto.UINT8)
        return [
            helper.make_tensor_value_info(name, kinds[bool(tensor.grid)], tensor.shape)
            for name, tensor in tensors.items()
        ]

    inputs, outputs = described(graph.inputs), described(graph.outputs)
    constants = list(writer.constants.values())
    body = helper.make_graph(writer.nodes, "edgeuq", inputs, outputs, constants)
    opsets = [helper.make_opsetid("", _OPSET)]
    model = helper.make_model(body, opset_imports=opsets, ir_version=_IR_VERSION)
    return bytes(model.SerializeToString())


class _Writer:
    def __init__(self, graph: Graph) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: dict[object, Any] = {}
        self.names = {tensor: name for name, tensor in graph.inputs.items()}

    def write(self, node: Node) -> str:
        kind, tensors, output, options = node
        inputs = [self.names[t] if t.values is None else self._constant(t.values) for t in tensors]
        match kind:
            case "dense":
                bias = [] if options["bias"] is None else [options["bias"]]
                return self._op("Gemm" if bias else "MatMul", *inputs, options["weights"], *bias)
            case "sum":
                return self._op("ReduceSum", *inputs, [options["axis"]])
            case "mean" if options["axis"] == 0 and len(output.shape) == 2:
                rows = tensors[0].shape[0]  # a product is several times faster than ReduceMean
                return self._op("MatMul", np.full((1, rows), 1 / rows, np.float32), *inputs)
            case "mean" | "max":
                return self._op(f"Reduce{kind.title()}", *inputs, axes=[options["axis"]])
            case "reverse":
                return self._op("Slice", *inputs, [-1], [-(2**31)], [options["axis"]], [-1])
            case "reshape":
                return self._op("Reshape", *inputs, output.shape)
            case "transpose":
                return self._op("Transpose", *inputs, perm=options["order"])
            case "slice":
                start, axis = options["start"], options["axis"]
                return self._op("Slice", *inputs, [start], [start + output.shape[axis]], [axis])
            case "join":
                return self._op("Concat", *inputs, axis=options["axis"])
            case "quantise":
                return self._op("QuantizeLinear", *inputs, *_numbers(output.grid))
            case "dequantise":
                return self._op("DequantizeLinear", *inputs, *_numbers(tensors[0].grid))
            case "uniform":
                return self._op("RandomUniform", shape=output.shape)
            case "add_relu" if output.grid:
                # onnxruntime makes one integer operator of these, whose range does the ReLU.
                pairs = zip(inputs, tensors, strict=True)
                terms = [self._op("DequantizeLinear", n, *_numbers(t.grid)) for n, t in pairs]
                return self._op("QuantizeLinear", self._op("Add", *terms), *_numbers(output.grid))
            case "add_relu":
                return self._op("Relu", self._op("Add", *inputs))
            case "convolution":
                return self._convolution(inputs[0], tensors[0].grid, output.grid, **options)
        return self._op(_PLAIN[kind], *inputs)

    def name_outputs(self, graph: Graph) -> None:
        renamed = {self.names[tensor]: name for name, tensor in graph.outputs.items()}
        for node in self.nodes:
            for names in (node.input, node.output):
                names[:] = [renamed.get(name, name) for name in names]

    def _convolution(
        self,
        image: str,
        before: QuantParams | None,
        after: QuantParams | None,
        layer: Convolution,
        scales: Any,
    ) -> str:
        """Add a convolution.

        ONNX puts channels first and its int8 kernels last, so these transposes cancel.
        """
        image = self._op("Transpose", image, perm=[0, 3, 1, 2])
        kernel = layer.kernel.transpose(0, 3, 1, 2)
        geometry = {
            "strides": layer.stride,
            "dilations": [layer.dilation, 1],
            "pads": [layer.frame_padding, layer.padding[0], layer.frame_padding, layer.padding[1]],
        }
        if before:
            weights = (kernel, scales, np.int8(0))
            inputs = (image, *_numbers(before), *weights, *_numbers(after), layer.bias)
            image = self._op("QLinearConv", *inputs, **geometry)
        else:
            image = self._op("Conv", image, kernel, layer.bias, **geometry)
            image = image if layer.residual else self._op("Relu", image)
        return self._op("Transpose", image, perm=[0, 2, 3, 1])

    def _op(self, kind: str, *inputs: Any, **attributes: Any) -> str:
        names = [item if isinstance(item, str) else self._constant(item) for item in inputs]
        # onnxruntime before 1.22 names the nodes that it fuses after these, and refuses twins.
        number = len(self.nodes)
        self.nodes.append(helper.make_node(kind, names, [f"t{number}"], f"n{number}", **attributes))
        return str(self.nodes[-1].output[0])

    def _constant(self, values: Any) -> str:
        array = np.asarray(values, np.int64 if isinstance(values, list | tuple) else None)
        key = (array.dtype.name, array.shape, array.tobytes())
        if key not in self.constants:
            self.constants[key] = numpy_helper.from_array(array, f"c{len(self.constants)}")
        return str(self.constants[key].name)


def _numbers(grid: QuantParams | None) -> list[np.generic]:
    return [np.float32(grid.scale), np.uint8(grid.zero)] if grid else []
