"""Figures, to pages and model cards."""
