"""What the benchmark measures with, and its report."""
