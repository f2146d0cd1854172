"""Crops, to a trained checkpoint."""
