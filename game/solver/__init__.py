"""Proves who did it from the claims in the files, and from nothing else."""
