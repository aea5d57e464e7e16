"""The plain answer: the homework's 50 points, and nothing else."""
