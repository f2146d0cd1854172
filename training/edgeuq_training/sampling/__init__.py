"""Recordings, to the crops that a network trains on."""
