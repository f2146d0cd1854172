"""Label tables, from a file as people save it to a checked manifest."""
