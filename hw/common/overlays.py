"""What can lie over the table: help, a notice, or the deal picker.

A notice is (title, lines, choices): a panel with buttons.
data.typedDeal is the digits typed into the picker, or None if it is closed.

Clicks and keys come here first. The result is an action such as "undo", or
"" if there is nothing to do, or None if the event is meant for the table.
"""

from tkinter import Event
from typing import TypeAlias

from hw.common.boxes import Box, Point, isInBox, makeBoxAround
from hw.common.buttons import (
    Button,
    Choice,
    centerButtons,
    pressButton,
)
from hw.common.cards import pickDealNumber
from hw.common.fields import Dealt, Window
from hw.common.keys import findAction

Notice: TypeAlias = tuple[str, list[str], list[Choice]]
Shown: TypeAlias = tuple[Notice, Box] | None


def isCovered(data: Window) -> bool:
    """Whether help, the deal picker or a tool's screen covers the table."""
    return data.isHelpShown or data.typedDeal is not None or data.isSuspended


def getClickAction(
    event: Event, data: Window, buttons: list[Button], shown: Shown
) -> str | None:
    """Return the action for a click, or None if it is on the table."""
    if shown is not None and not data.isHelpShown:
        _, box = shown
        if isInBox(event.x, event.y, box):
            return pressButton(event, data, getNoticeButtons(shown)) or ""
    action = pressButton(event, data, buttons)
    return "cancel" if action is None and isCovered(data) else action


def getKeyAction(
    key: str, data: Window, keyActions: list[tuple[str, str]]
) -> str | None:
    """Return the action for a key, or None if it is for the table.

    Help covers the table and stops the clock, so it is also how Ctrl-P pauses.
    """
    if data.typedDeal is not None:
        return typeInPicker(data, key)
    if data.isHelpShown:
        return "cancel"
    return findAction(key, keyActions + [("? ctrl-p", "help")]) or None


def switchOverlays(data: Window, action: str) -> None:
    """Open help or the deal picker if the action asks, or else close them."""
    wasPicking = data.typedDeal is not None
    data.isHelpShown = action == "help" and not data.isHelpShown
    data.typedDeal = "" if action == "pick" and not wasPicking else None


def findDealToStart(data: Dealt, action: str) -> int | None:
    """Return the number of the deal that an action asks for, if any.

    Call this before switchOverlays, which clears the number that was typed.
    """
    if action == "new":
        return pickDealNumber()
    if action == "restart":
        return data.dealNumber
    if action == "dealTyped" and data.typedDeal:
        return int(data.typedDeal)
    return None


def typeInPicker(data: Window, key: str) -> str:
    """Type a key into the deal picker, and return an action or ""."""
    mostDigits = 9
    typed = data.typedDeal or ""
    if key in list("0123456789") and len(typed) < mostDigits:
        data.typedDeal = (typed + key).lstrip("0")
    elif key == "backspace":
        data.typedDeal = typed[:-1]
    elif key == "return" and typed != "":
        return "dealTyped"
    elif key == "escape":
        return "cancel"
    return ""


def getPickerNotice(data: Window) -> Notice:
    deal = ("dealTyped", "Deal", "main" if data.typedDeal else "disabled")
    return (
        "Pick a deal",
        ["Type a number. It gives the same cards every time.", "", ""],
        [deal, ("cancel", "Cancel", "normal")],
    )


def placeNotice(
    notice: Notice, middle: Point, width: int = 460
) -> tuple[Notice, Box]:
    """Return the notice, with a box that is tall enough for it."""
    _, lines, choices = notice
    titleHeight = 76
    lineHeight = 25
    buttonsHeight = 46
    height = titleHeight + lineHeight * len(lines)
    height += buttonsHeight if choices != [] else 0
    x, y = middle
    return notice, makeBoxAround(x, y, width, height)


def getNoticeButtons(shown: tuple[Notice, Box]) -> list[Button]:
    (_, _, choices), (left, _, right, bottom) = shown
    aboveBottom = 52
    return centerButtons(choices, (left + right) / 2, bottom - aboveBottom)
