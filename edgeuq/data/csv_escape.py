"""Text that goes into a CSV file."""

_FORMULA_MARKS = ("=", "+", "-", "@")


def as_text(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    risky = cell.lstrip().startswith(_FORMULA_MARKS) or cell.startswith(("\t", "\r"))
    return f"'{cell}" if risky else cell
