"""A network's weights, to a graph of simple operators."""
