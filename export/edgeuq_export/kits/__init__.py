"""Writing a kit: a bundle compiled for the C core, its vectors, and each platform's package."""
