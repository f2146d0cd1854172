"""PASE+-style self-supervised pretraining, for any encoder."""
