"""The page, the health route and the metrics."""
