"""The error that exporting raises."""

from edgeuq.errors import EdgeUQError


class ExportError(EdgeUQError):
    """A graph could not be made, or does not compute what its network does."""
