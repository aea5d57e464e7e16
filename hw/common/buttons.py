"""Buttons that are drawn on the canvas.

A choice is (action, label, state). A button is a choice with a box.
The action is a word that tells the game what to do, such as "undo".
The state is "normal", "disabled", or "on" for one that is lit. In the
toolbar a normal button is either "main" or "quiet".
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


def layOutButtons(
    choices: list[Choice], left: float, top: float, height: int = 28
) -> list[Button]:
    """Put buttons in a row. A choice with no action leaves a gap."""
    lettersPerHeight, gap = 4, 6
    letterWidth = height // lettersPerHeight
    buttons = []
    for action, label, state in choices:
        if action != "":
            right = left + letterWidth * len(label) + height
            box = (left, top, right, top + height)
            buttons.append((action, label, state, box))
            left = right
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
    """The choices from the left, and the help button at the right. Those
    whose actions are named in `main` stand out.
    """
    left, helpRoom = 8, 31
    helpChoice = ("help", "?", onIf(data.isHelpShown))
    buttons = layOutBar(choices, left, main)
    return buttons + layOutBar([helpChoice], data.width - helpRoom, "help")


def layOutBar(choices: list[Choice], left: float, main: str) -> list[Button]:
    top, bottom, letterWidth, gap, groupGap = 5, 33, 6.5, 3, 10
    padding, mainPadding = 16, 28
    buttons: list[Button] = []
    for action, label, state in choices:
        if action == "":
            left += groupGap
            continue
        isMain = action in main.split()
        right = left + int(letterWidth * len(label))
        right += mainPadding if isMain and len(label) > 1 else padding
        if state == "normal":
            state = "main" if isMain else "quiet"
        buttons.append((action, label, state, (left, top, right, bottom)))
        left = right + gap
    return buttons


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
