"""Compiling a bundle's ONNX graph into the instructions that the C core runs."""
