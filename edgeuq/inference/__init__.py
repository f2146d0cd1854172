"""A window of sound, to the outputs of a model's graph."""
