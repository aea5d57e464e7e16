"""Keys, named the same way on every keyboard.

Each game lists its keys once, as bindings, and its help is made from that
list. A binding is (keys, action, meaning): ("u ctrl-z", "undo", "undo").
"""

from tkinter import Event
from typing import TypeAlias

Binding: TypeAlias = tuple[str, str, str]


def getKey(event: Event) -> str:
    """Name a key in lower case, such as "n", "7", "left" or "ctrl-z"."""
    details = vars(event)  # the framework adds keyName and isControl
    key: str = details["keyName"].lower().removeprefix("kp_")
    if key == "enter":
        return "return"
    if key in ("question", "f1"):
        return "?"
    if details["isControl"]:
        return "ctrl-" + key
    return key


def isModifier(key: str) -> bool:
    """Whether this is a key like Shift, which only changes other keys."""
    names = ("shift", "control", "alt", "meta", "super", "caps", "num", "iso")
    return key.removeprefix("ctrl-").startswith(names)


def findAction(key: str, keyActions: list[tuple[str, str]]) -> str:
    """Look a key up in pairs such as ("u ctrl-z", "undo"); "" if absent."""
    for keys, action in keyActions:
        if key in keys.split():
            return action
    return ""


def listActions(bindings: list[Binding]) -> list[tuple[str, str]]:
    """List the (keys, action) pairs that findAction takes."""
    return [(keys, action) for keys, action, _ in bindings]


def lookUpKey(key: str, bindings: list[Binding]) -> str:
    """Return the action that a key is bound to, or "" if there is none."""
    return findAction(key, listActions(bindings))
