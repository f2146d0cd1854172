"""A graph, to an ONNX or a TFLite file."""
