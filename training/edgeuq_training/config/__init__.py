"""Recipes: every setting of a training run."""
