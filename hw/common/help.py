"""The help overlay: the rules in paragraphs, and a list of keys."""

import math
from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox
from hw.common.buttons import centerButtons
from hw.common.fields import Look, Window
from hw.common.keys import Binding, findAction
from hw.common.look import (
    drawDialog,
    drawPanel,
    drawParagraph,
    drawText,
    getFont,
    getItemBottom,
)
from hw.common.windowView import drawButtons


def drawHelp(
    canvas: Canvas, data: Window, rules: list[str], keys: list[tuple[str, str]]
) -> None:
    """Draw a panel that is just tall enough for the rules and the keys."""
    usualWidth, sideRoom, padding = 740, 45, 30
    top, titleHeight, rowHeight, footerGap = 80, 66, 26, 10
    room = data.width - 2 * sideRoom
    width = room if isLow(data) else min(usualWidth, room)
    left = (data.width - width) / 2
    start = (left, top + titleHeight)
    text = "\n\n".join(rules)
    keysTop = measureParagraph(canvas, data, start, width, text) + padding
    columns = splitKeys(data, keys + getWindowKeys(data))
    footerY = keysTop + rowHeight * len(columns[0]) + footerGap
    box = (left - padding, top, left + width + padding, footerY + padding)
    drawDialog(canvas, data, box)
    title = (left, top + titleHeight / 2)
    font = getFont(size=26, weight="bold")
    drawText(canvas, title, data.windowTitle, font, data.textColor, "w")
    drawParagraph(canvas, start, width, text, data.textFont, data.textColor)
    for index, column in enumerate(columns):
        start = (left + index * width / len(columns), keysTop)
        drawKeyList(canvas, data, start, column, keyWidth=104)
    drawFooter(canvas, data, (left, footerY), left + width)


def measureParagraph(
    canvas: Canvas, data: Look, start: Point, width: float, text: str
) -> int:
    """Return how far down a paragraph would reach, by drawing it briefly."""
    item = drawParagraph(canvas, start, width, text, data.textFont, "white")
    bottom = getItemBottom(canvas, item)
    canvas.delete(item)
    return bottom


def drawFooter(
    canvas: Canvas, data: Window, start: Point, right: float
) -> None:
    """Say how to close the help, and draw its Close button."""
    text = "Click, or press any key, to go back."
    drawText(canvas, start, text, data.smallFont, data.quietColor, "w")
    _, y = start
    halfButton, rise = 32, 20
    close = ("cancel", "Close", "main")
    buttons = centerButtons([close], right - halfButton, y - rise)
    drawButtons(canvas, data, buttons)


def getWindowKeys(data: Look) -> list[tuple[str, str]]:
    """List the keys that the framework and the tools add to every game."""
    return data.extraKeys + [("F11", "full screen")]


def isLow(data: Look) -> bool:
    """Whether the window is so low that help must use all its width."""
    usualNeed = 700
    return data.height < usualNeed


def splitKeys(
    data: Look, keys: list[tuple[str, str]]
) -> list[list[tuple[str, str]]]:
    """Share the keys evenly among as few columns as will hold them."""
    lowRows, usualRows = 9, 13
    columns = math.ceil(len(keys) / (lowRows if isLow(data) else usualRows))
    rows = math.ceil(len(keys) / columns)
    return [keys[first : first + rows] for first in range(0, len(keys), rows)]


def drawKeyList(
    canvas: Canvas,
    data: Look,
    start: Point,
    keys: list[tuple[str, str]],
    keyWidth: int,
) -> None:
    """Draw a row for each key and what it does."""
    left, top = start
    rowHeight = 26
    bold = getFont(size=15, weight="bold")
    plain = data.listFont
    for row, (key, meaning) in enumerate(keys):
        x, y = left + keyWidth, top + row * rowHeight
        drawText(canvas, (left, y), key, bold, data.accentColor, "w")
        drawText(canvas, (x, y), meaning, plain, data.textColor, "w")


def drawRulesPanel(
    canvas: Canvas, data: Look, box: Box, rules: list[str], size: int
) -> None:
    """Draw the rules in a panel that stays beside the table."""
    padding = 16
    headingHeight = 32
    gapShare = 0.6
    left, top, right, _ = growBox(box, -padding)
    gap = size * gapShare
    font = getFont(size)
    drawPanel(canvas, data, box)
    heading = data.headingFont
    drawText(canvas, (left, top), "Rules", heading, data.textColor, "nw")
    y = top + headingHeight
    width = right - left
    for rule in rules:
        item = drawParagraph(canvas, (left, y), width, rule, font, "white")
        y = getItemBottom(canvas, item) + gap


def listHelp(bindings: list[Binding]) -> list[tuple[str, str]]:
    """List the rows that help shows, such as ("U, Ctrl-Z", "undo")."""
    return [(nameKeys(keys), meaning) for keys, _, meaning in bindings]


def nameKeys(keys: str) -> str:
    """Name keys as they are printed on a keyboard: "prior" becomes "PgUp".

    There is room for two.
    """
    printed = [("return", "Enter"), ("escape", "Esc"), ("next", "PgDn")]
    printed.append(("prior", "PgUp"))
    names = [findAction(key, printed) or key.title() for key in keys.split()]
    if keys == "left right up down":
        return "Arrows"
    if len(names) > 2 and "".join(names).isdigit():
        return f"{names[0]} to {names[-1]}"
    return ", ".join(names[:2])
