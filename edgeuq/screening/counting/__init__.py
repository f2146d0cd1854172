"""The rules for a microphone, and for events that are counted, such as coughs."""
