"""Reads a download: who its students are, and what each handed in for which assignment."""
