"""Drawing what every window has: the felt, buttons, toolbar and notices."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, getCenter, isInBox, makeBoxAround
from hw.common.buttons import Button, getLabelSize
from hw.common.fields import Look, Window
from hw.common.look import (
    drawBox,
    drawDialog,
    drawLabel,
    drawRoundBox,
    drawText,
    getFont,
)
from hw.common.overlays import Notice, Shown, getNoticeButtons


def drawTable(canvas: Canvas, data: Look) -> None:
    """Draw the felt, in bands that get darker toward the bottom."""
    bands = 26
    light = (27, 116, 72)
    dark = (13, 72, 45)
    bandHeight = data.height / bands
    for band in range(bands):
        mix = [a + (b - a) * band // bands for a, b in zip(light, dark)]
        box = (0, band * bandHeight, data.width, (band + 1) * bandHeight)
        drawBox(canvas, box, "#{:02x}{:02x}{:02x}".format(*mix))


def drawToolbar(
    canvas: Canvas,
    data: Window,
    buttons: list[Button],
    usualStatus: str = "",
    rightRoom: int = 0,
) -> None:
    """Draw the toolbar, and below it data.status or else the usual status."""
    status = data.status or usualStatus
    drawBox(canvas, (0, 0, data.width, data.statusBottom), data.statusColor)
    drawBox(canvas, (0, 0, data.width, data.toolbarBottom), data.toolbarColor)
    drawButtons(canvas, data, buttons)
    indent = 12
    start = (indent, (data.toolbarBottom + data.statusBottom) / 2 + 1)
    padding = 10
    largest = data.statusBottom - data.toolbarBottom - padding
    shrinkings = [0, 2, 4]  # use the first that fits
    sizes = [largest - shrinking for shrinking in shrinkings]
    for size in sizes:
        font = getFont(size)
        item = drawText(canvas, start, status, font, data.textColor, "w")
        _, _, right, _ = canvas.bbox(item)
        if size == sizes[-1] or right < data.width - rightRoom:
            return
        canvas.delete(item)


def getButtonColors(data: Window, state: str, box: Box) -> tuple[str, str]:
    """Return the colors of a button's face and of its label."""
    if state == "disabled":
        return "#1b2128", "#56616d"
    faces = ["#303a46", "#435061", "#0e1216"]
    label = "#e3e8ee"
    if state == "main":
        faces = ["#23814f", "#2d9c62", "#17573a"]
        label = "#ffffff"
    elif state == "on":
        faces = ["#54471c", "#6b5a22", "#3a3113"]
        label = data.accentColor
    plain, hovered, pressed = faces
    x, y = data.mouse
    if box == data.pressedBox:
        return pressed, label
    return (hovered if isInBox(x, y, box) else plain), label


def drawButtons(canvas: Canvas, data: Window, buttons: list[Button]) -> None:
    for _, label, state, box in buttons:
        faceColor, labelColor = getButtonColors(data, state, box)
        _, top, _, bottom = box
        font = getFont(getLabelSize(bottom - top))
        drawRoundBox(canvas, box, faceColor)
        drawLabel(canvas, getCenter(box), label.strip(), font, labelColor)


def drawNotice(canvas: Canvas, data: Window, shown: Shown) -> None:
    if shown is None:
        return
    drawNoticeText(canvas, data, shown)
    drawButtons(canvas, data, getNoticeButtons(shown))
    if data.typedDeal is not None:
        _, box = shown
        drawTypedDeal(canvas, data, box)


def drawTypedDeal(canvas: Canvas, data: Window, box: Box) -> None:
    """Draw the deal picker's text field, over its two empty lines."""
    left, top, right, _ = box
    drop = 112
    font = getFont(size=24, weight="bold")
    field = makeBoxAround((left + right) / 2, top + drop, width=220, height=40)
    drawRoundBox(canvas, field, data.textColor, data.accentColor, width=2)
    text = f"{data.typedDeal}|"
    drawLabel(canvas, getCenter(field), text, font, data.toolbarColor)


def drawNoticeText(
    canvas: Canvas, data: Look, shown: tuple[Notice, Box]
) -> None:
    """Draw a notice's panel, its title and its lines, but not its buttons."""
    (title, lines, _), box = shown
    left, top, right, _ = box
    titleDrop, linesDrop = 34, 72
    x = (left + right) / 2
    font = getFont(size=26, weight="bold")
    drawDialog(canvas, data, box)
    drawText(canvas, (x, top + titleDrop), title, font, data.textColor)
    drawNoticeLines(canvas, data, (x, top + linesDrop), lines)


def drawNoticeLines(
    canvas: Canvas, data: Look, start: Point, lines: list[str]
) -> None:
    """Draw centered lines. A short first line is drawn as a headline."""
    x, top = start
    lineHeight = 25
    longestHeadline = 24
    headlineRise = 3
    hasHeadline = len(lines) > 1 and len(lines[0]) <= longestHeadline
    for row, line in enumerate(lines):
        y = top + row * lineHeight
        if hasHeadline and row == 0:
            point = (x, y - headlineRise)
            drawText(canvas, point, line, data.headingFont, data.accentColor)
        else:
            font = data.smallFont if hasHeadline else data.textFont
            drawText(canvas, (x, y), line, font, data.quietColor)
