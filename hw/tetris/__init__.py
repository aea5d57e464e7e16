"""Tetris, by the course's tutorial. The extras are in bonus/."""
