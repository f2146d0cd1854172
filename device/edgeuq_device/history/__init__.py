"""The history database: writing it through any fault, reading it, and exporting it."""
