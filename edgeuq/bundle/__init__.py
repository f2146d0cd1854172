"""What a model stores, and how it is read and written."""
