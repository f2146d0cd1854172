"""Training and evaluation. Use it through `edgeuq train`, `export` and `evaluate`."""
