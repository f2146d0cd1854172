"""Inputs, and the answers that every kit must give for them."""
