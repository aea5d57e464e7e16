"""Bonus mode: a modern Tetris, built on the tutorial's board and piece."""
