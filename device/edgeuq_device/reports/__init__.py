"""A history and an examination as pages for people: the words, the charts and the paper."""
