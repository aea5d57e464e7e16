"""Checks Python files against the course rules, without running them."""
