"""Fitting a bundle's probabilities and thresholds, with no training."""
