"""Importers: each turns a public data set, in its makers' layout, into plain records."""
