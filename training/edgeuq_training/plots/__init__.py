"""Pictures. They need matplotlib, and neither torch nor a display."""
