"""The matrix MLP of Taghia, Lindsten and Schön. Its layers are a reconstruction."""
