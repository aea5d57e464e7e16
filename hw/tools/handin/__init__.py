"""handin and answers: each assignment, joined into a single file."""
