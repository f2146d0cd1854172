"""A graph's outputs, to an answer."""
