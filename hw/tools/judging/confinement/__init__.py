"""Keeps a student's program from harming anything outside its own folders."""
