"""The process in which try runs a student's functions and tests."""
