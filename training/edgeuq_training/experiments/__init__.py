"""The experiments of the two papers, on real recordings."""
