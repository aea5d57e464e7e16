"""A line on the terminal that says how far a long command has come."""

import sys


def showProgress(text: str) -> None:
    if sys.stderr.isatty():
        print(f"\r{text:<40}\r", end="", file=sys.stderr, flush=True)
