"""Live audio: the microphone and the monitor."""
