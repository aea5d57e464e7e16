"""The plain answer: the tutorial's game, and nothing else."""
