"""Runs one student's program, and judges it."""
