"""What a clinical study needs of an evaluation."""
