"""Undo and redo: two stacks of saved games, the nearest on top.

A saved game is any tuple that a game can load again.
"""

from typing import Any, TypeAlias

from hw.common.boxes import Data

Saved: TypeAlias = tuple[Any, ...]


def initHistory(data: Data) -> None:
    data.undoStack = []
    data.redoStack = []


def remember(data: Data, saved: Saved) -> None:
    """Call this before a change, so that it can be undone."""
    data.undoStack.append(saved)
    data.redoStack = []


def travel(source: list[Saved], target: list[Saved], present: Saved) -> Saved:
    """Take a game off one stack, and leave the present one on the other."""
    target.append(present)
    return source.pop()
