"""Buttons that are drawn on the canvas.

A choice is (action, label, state). A button is a choice with a box.
The action is a word that tells the game what to do, such as "undo".
The state is "normal" for a quiet one, "main" for the one that most people
want next, "on" for one that is chosen, or "disabled".
"""

from tkinter import Event
from typing import TypeAlias

from hw.common.boxes import Box, isInBox
from hw.common.fields import Window

Choice: TypeAlias = tuple[str, str, str]
Button: TypeAlias = tuple[str, str, str, Box]


def enabledIf(condition: bool) -> str:
    return "normal" if condition else "disabled"


def onIf(condition: bool) -> str:
    return "on" if condition else "normal"


def getLabelSize(height: float) -> int:
    share = 0.47
    return int(height * share)


def guessWidth(label: str, size: int) -> int:
    """A label with a value keeps one width, whatever the value."""
    narrow = 0.29
    usual = 0.56
    capital = 0.7
    average = 0.49
    widths = [
        narrow
        if c in " ijlftrI"
        else capital
        if c < "a" or c in "mw"
        else usual
        for c in label
    ]
    return round(size * (average * len(label) if ":" in label else sum(widths)))


def layOutButtons(
    choices: list[Choice], left: float, top: float, height: int = 28
) -> list[Button]:
    """Put buttons in a row. A choice with no action leaves a gap."""
    toolbarHeight = 28
    leastPadding = 18
    leastGap = 3
    roominess = height - toolbarHeight
    padding = leastPadding + 2 * roominess
    gap = leastGap + roominess
    buttons = []
    for action, label, state in choices:
        if action != "":
            width = guessWidth(label, getLabelSize(height)) + padding
            box = (left, top, left + width, top + height)
            buttons.append((action, label, state, box))
            left += width
        left += gap if action != "" else 2 * gap
    return buttons


def centerButtons(choices: list[Choice], x: float, top: float) -> list[Button]:
    """Put larger buttons in a row, with its middle at x."""
    height = 34
    if choices == []:
        return []
    _, _, _, lastBox = layOutButtons(choices, 0, top, height)[-1]
    _, _, width, _ = lastBox
    return layOutButtons(choices, x - width // 2, top, height)


def layOutToolbar(
    data: Window, choices: list[Choice], main: str = ""
) -> list[Button]:
    """The choices from the left, and the help button at the right. The one
    whose action is `main` stands out.
    """
    left = 8
    top = 5
    helpRoom = 35
    choices = [
        (
            action,
            label,
            "main" if (action, state) == (main, "normal") else state,
        )
        for action, label, state in choices
    ]
    helpChoice = ("help", "?", onIf(data.isHelpShown))
    helpButton = layOutButtons([helpChoice], data.width - helpRoom, top)
    return layOutButtons(choices, left, top) + helpButton


def pressButton(
    event: Event, data: Window, buttons: list[Button]
) -> str | None:
    """The clicked button's action: "" if it is disabled, None if none."""
    data.mouse = (event.x, event.y)
    for action, _, state, box in buttons:
        if isInBox(event.x, event.y, box):
            data.pressedBox = box
            return "" if state == "disabled" else action
    return None


def releaseButton(event: Event, data: Window) -> None:
    """The mouse came up, so no button looks pressed."""
    data.pressedBox = None


def mouseMoved(event: Event, data: Window) -> None:
    """Remember where the mouse is, so that the button under it lights up."""
    data.mouse = (event.x, event.y)
