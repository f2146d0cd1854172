"""Files and chunks of sound, to windows at a model's sample rate."""
