"""What can lie over the table: help, a notice, or the deal picker.

A notice is (title, lines, choices): a panel with buttons.
data.typedDeal is the digits typed into the picker, or None while it is shut.

Clicks and keys come here first. The answer is an action such as "undo", or
"" if there is nothing to do, or None if the event is meant for the table.
"""

from tkinter import Canvas, Event
from typing import TypeAlias

from hw.common.boxes import Box, Data, Point, getCenter, isInBox, makeBoxAround
from hw.common.buttons import (
    Button,
    Choice,
    centerButtons,
    drawButtons,
    enabledIf,
    pressButton,
)
from hw.common.cards import pickDealNumber
from hw.common.keys import findAction
from hw.common.look import drawPanel, drawText, getFont

Notice: TypeAlias = tuple[str, list[str], list[Choice]]
Shown: TypeAlias = tuple[Notice, Box] | None


def isCovered(data: Data) -> bool:
    """While help or the deal picker covers the table, the game waits."""
    return bool(data.isHelpShown or data.typedDeal is not None)


def getClickAction(
    event: Event, data: Data, buttons: list[Button], shown: Shown
) -> str | None:
    if shown is not None and not data.isHelpShown:
        if isInBox(event.x, event.y, shown[1]):
            return pressButton(event, data, getNoticeButtons(shown)) or ""
    action = pressButton(event, data, buttons)
    return "cancel" if action is None and isCovered(data) else action


def getKeyAction(
    key: str, data: Data, keyActions: list[tuple[str, str]]
) -> str | None:
    if data.typedDeal is not None:
        return typeInPicker(data, key)
    if data.isHelpShown:
        return "cancel"
    return findAction(key, keyActions + [("?", "help")]) or None


def switchOverlays(data: Data, action: str) -> None:
    """Any action shuts help and the picker, unless it is the one that opens
    them.
    """
    wasPicking = data.typedDeal is not None
    data.isHelpShown = action == "help" and not data.isHelpShown
    data.typedDeal = "" if action == "pick" and not wasPicking else None


def findDealToStart(data: Data, action: str) -> int | None:
    """The deal that an action asks for. Ask before the picker is shut."""
    if action == "new":
        return pickDealNumber()
    if action == "restart":
        return int(data.dealNumber)
    return int(data.typedDeal) if action == "dealTyped" else None


def typeInPicker(data: Data, key: str) -> str:
    mostDigits = 9
    if key in list("0123456789") and len(data.typedDeal) < mostDigits:
        data.typedDeal = (data.typedDeal + key).lstrip("0")
    elif key == "backspace":
        data.typedDeal = data.typedDeal[:-1]
    elif key == "return" and data.typedDeal != "":
        return "dealTyped"
    elif key == "escape":
        return "cancel"
    return ""


def getPickerNotice(data: Data) -> Notice:
    deal = ("dealTyped", "Deal", enabledIf(data.typedDeal != ""))
    return (
        f"Deal number: {data.typedDeal}_",
        ["Type a number. It gives the same cards every time."],
        [deal, ("cancel", "Cancel", "normal")],
    )


def placeNotice(notice: Notice, middle: Point, width: int = 460) -> Shown:
    """The notice, with a box that is high enough for it."""
    _, lines, choices = notice
    titleHeight, lineHeight, buttonsHeight = 76, 25, 46
    height = titleHeight + lineHeight * len(lines)
    height += buttonsHeight if choices != [] else 0
    return notice, makeBoxAround(middle[0], middle[1], width, height)


def getNoticeButtons(shown: tuple[Notice, Box]) -> list[Button]:
    (_, _, choices), box = shown
    aboveBottom = 52
    return centerButtons(choices, getCenter(box)[0], box[3] - aboveBottom)


def drawNotice(canvas: Canvas, data: Data, shown: Shown) -> None:
    if shown is None:
        return
    (title, lines, _), box = shown
    x, titleY, firstLineY = getCenter(box)[0], box[1] + 34, box[1] + 72
    lineHeight = 25
    drawPanel(canvas, data, box)
    drawText(canvas, (x, titleY), title, getFont(30, "bold"), data.accentColor)
    for row, line in enumerate(lines):
        point = (x, firstLineY + row * lineHeight)
        drawText(canvas, point, line, getFont(16), data.textColor)
    drawButtons(canvas, data, getNoticeButtons(shown))
