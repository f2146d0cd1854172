"""From a network's weights to checked int8 graphs, and from a bundle to a kit for apps."""
