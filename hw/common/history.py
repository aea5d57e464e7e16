"""Undo and redo: two stacks of saved games, the nearest on top.

A saved game is any tuple that a game can load again.
"""

from typing import Any, TypeAlias

from hw.common.buttons import Choice, enabledIf
from hw.common.fields import History

Saved: TypeAlias = tuple[Any, ...]


def initHistory(data: History) -> None:
    data.undoStack = []
    data.redoStack = []


def remember(data: History, saved: Saved) -> None:
    """Save a game for Undo. Call this just before changing it."""
    data.undoStack.append(saved)
    data.redoStack = []


def travel(data: History, action: str, present: Saved) -> Saved | None:
    """Return the game that "undo" or "redo" goes to.

    The present game goes on the other stack. If there is nothing to undo or
    redo, say so in the status line and return None.
    """
    source = data.undoStack
    target = data.redoStack
    if action == "redo":
        source, target = target, source
    if source == []:
        data.status = f"There is nothing to {action}."
        return None
    target.append(present)
    saved: Saved = source.pop()
    return saved


def getUndoChoice(data: History) -> Choice:
    return "undo", "Undo", enabledIf(data.undoStack != [])


def getRedoChoice(data: History) -> Choice:
    return "redo", "Redo", enabledIf(data.redoStack != [])
