"""Sound, to the lines that a monitor reports."""
