"""Scores a bundle through the runtime's own code, so that each figure is the product's."""
