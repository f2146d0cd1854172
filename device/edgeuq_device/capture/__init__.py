"""Sound from a microphone, a pipe or a file."""
