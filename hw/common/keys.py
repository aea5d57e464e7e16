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
        shiftBit = 1
        hasShift = len(key) == 1 and int(event.state) & shiftBit
        return f"ctrl-shift-{key}" if hasShift else f"ctrl-{key}"
    return key


def isRepeat(event: Event) -> bool:
    """Whether this press only comes because the key is being held down."""
    return bool(vars(event)["isRepeat"])


def isIgnored(event: Event) -> bool:
    """Whether a press is a modifier's, or a repeat of a key that acts once."""
    key = getKey(event)
    repeating = "left right up down backspace u y ctrl-z ctrl-y ctrl-shift-z"
    return isModifier(key) or (isRepeat(event) and key not in repeating.split())


def isModifier(key: str) -> bool:
    """Whether this is a key like Shift, which only changes other keys."""
    names = ("shift", "control", "alt", "meta", "super", "caps", "num", "iso")
    return key.split("-")[-1].startswith(names)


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
