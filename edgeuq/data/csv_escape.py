"""Text that goes into a CSV file."""

_FORMULA_MARKS = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    """Escape a cell that starts like a formula, which a spreadsheet would run."""
    risky = cell.lstrip().startswith(_FORMULA_MARKS) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if risky else cell
