"""A checkpoint, to a calibrated bundle."""
