"""The help overlay: the rules in paragraphs, and a list of keys."""

from tkinter import Canvas

from hw.common.boxes import Box, Data, Point, growBox
from hw.common.look import drawPanel, drawParagraph, drawText, getFont


def drawHelp(
    canvas: Canvas, data: Data, rules: list[str], keys: list[tuple[str, str]]
) -> None:
    width, padding = min(740, data.width - 90), 30
    left, top, titleHeight, rowHeight = (data.width - width) / 2, 80, 66, 26
    text, font = "\n\n".join(rules), getFont(16)
    start = (left, top + titleHeight)
    item = drawParagraph(canvas, start, width, text, font, data.textColor)
    keysTop = canvas.bbox(item)[3] + padding
    canvas.delete(item)  # that was only to measure how big the panel must be
    footerY = keysTop + rowHeight * len(keys) + padding / 3
    box = (left - padding, top, left + width + padding, footerY + padding)
    drawPanel(canvas, data, box)
    title, titleFont = (left, top + titleHeight / 2), getFont(28, "bold")
    drawText(canvas, title, data.windowTitle, titleFont, data.accentColor, "w")
    drawParagraph(canvas, start, width, text, font, data.textColor)
    drawKeyList(canvas, data, (left, keysTop), keys, keyWidth=170)
    footer, point = "Click, or press a key, to go back.", (left, footerY)
    drawText(canvas, point, footer, getFont(14), data.quietColor, "w")


def drawKeyList(
    canvas: Canvas,
    data: Data,
    start: Point,
    keys: list[tuple[str, str]],
    keyWidth: int,
) -> None:
    """Draw a row for each key and what it does."""
    left, top = start
    rowHeight, bold, plain = 26, getFont(15, "bold"), getFont(15)
    for row, (key, meaning) in enumerate(keys):
        x, y = left + keyWidth, top + row * rowHeight
        drawText(canvas, (left, y), key, bold, data.accentColor, "w")
        drawText(canvas, (x, y), meaning, plain, data.textColor, "w")


def drawRulesPanel(
    canvas: Canvas, data: Data, box: Box, rules: list[str], size: int
) -> None:
    """Draw the rules in a panel that stays beside the table."""
    left, top, right, _ = growBox(box, -16)
    headingHeight, gap, font = 32, size * 0.6, getFont(size)
    drawPanel(canvas, data, box)
    heading = getFont(20, "bold")
    drawText(canvas, (left, top), "Rules", heading, data.accentColor, "nw")
    y, width = top + headingHeight, right - left
    for rule in rules:
        item = drawParagraph(canvas, (left, y), width, rule, font, "white")
        y = canvas.bbox(item)[3] + gap
