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
    """Estimate a label's width in pixels, without asking Tk.

    A label such as "Start level: 3" is measured by its length alone, so that
    its button keeps one width when the value changes.
    """
    averageLetter = 0.49
    if ":" in label:
        return round(size * (averageLetter * len(label)))
    return round(size * sum([guessLetterWidth(letter) for letter in label]))


def guessLetterWidth(letter: str) -> float:
    """Estimate a letter's width, as a share of the font's size."""
    narrow, usual, wide = 0.29, 0.56, 0.7
    if letter in " ijlftrI":
        return narrow
    isLowerCase = letter >= "a"
    return usual if isLowerCase and letter not in "mw" else wide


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
    """Put the choices in a row from the left, and help at the right.

    The choice whose action is `main` stands out, unless it is disabled.
    """
    left, top = 8, 5
    helpRoom = 35
    row = []
    for action, label, state in choices:
        isMain = action == main and state == "normal"
        row.append((action, label, "main" if isMain else state))
    helpChoice = ("help", "?", onIf(data.isHelpShown))
    helpButton = layOutButtons([helpChoice], data.width - helpRoom, top)
    return layOutButtons(row, left, top) + helpButton


def pressButton(
    event: Event, data: Window, buttons: list[Button]
) -> str | None:
    """Return the action of the button that was clicked, and show it pressed.

    The result is "" for a disabled button, and None if no button was clicked.
    """
    data.mouse = (event.x, event.y)
    for action, _, state, box in buttons:
        if isInBox(event.x, event.y, box):
            data.pressedBox = box
            return "" if state == "disabled" else action
    return None


def releaseButton(event: Event, data: Window) -> None:
    """Stop showing any button as pressed."""
    data.pressedBox = None


def mouseMoved(event: Event, data: Window) -> None:
    """Remember where the mouse is, so that the button under it lights up."""
    data.mouse = (event.x, event.y)
