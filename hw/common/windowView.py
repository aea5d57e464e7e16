"""Drawing what every window has: the felt, buttons, toolbar and notices."""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter, isInBox, makeBoxAround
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
    """The felt is lit from above, so it darkens in bands toward the player."""
    bands, light, dark = 26, (27, 116, 72), (13, 72, 45)
    bandHeight = data.height / bands
    for band in range(bands):
        mix = [a + (b - a) * band // bands for a, b in zip(light, dark)]
        box = (0, band * bandHeight, data.width, (band + 1) * bandHeight)
        drawBox(canvas, box, "#{:02x}{:02x}{:02x}".format(*mix))


def drawToolbar(
    canvas: Canvas, data: Window, buttons: list[Button], usualStatus: str = ""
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
        if size == sizes[-1] or right < data.width:
            return
        canvas.delete(item)


def getButtonColors(data: Window, state: str, box: Box) -> tuple[str, str]:
    """The colors of a button's face and of its label."""
    if state == "disabled":
        return "#1b2128", "#56616d"
    faces, label = ["#303a46", "#435061", "#0e1216"], "#e3e8ee"
    if state == "main":
        faces, label = ["#23814f", "#2d9c62", "#17573a"], "#ffffff"
    elif state == "on":
        faces, label = ["#54471c", "#6b5a22", "#3a3113"], data.accentColor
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
    """The field lies on the picker's empty lines."""
    left, top, right, _ = box
    drop, font = 112, getFont(size=24, weight="bold")
    field = makeBoxAround((left + right) / 2, top + drop, width=220, height=40)
    drawRoundBox(canvas, field, data.textColor, data.accentColor, width=2)
    text = f"{data.typedDeal}|"
    drawLabel(canvas, getCenter(field), text, font, data.toolbarColor)


def drawNoticeText(
    canvas: Canvas, data: Look, shown: tuple[Notice, Box]
) -> None:
    """A short first line is what matters, and then the rest are small."""
    (title, lines, _), box = shown
    left, top, right, _ = box
    titleDrop, linesDrop, lineHeight, longestLead, leadRise = 34, 72, 25, 24, 3
    x, font = (left + right) / 2, getFont(size=26, weight="bold")
    hasLead = len(lines) > 1 and len(lines[0]) <= longestLead
    drawDialog(canvas, data, box)
    drawText(canvas, (x, top + titleDrop), title, font, data.textColor)
    for row, line in enumerate(lines):
        y, font = top + linesDrop + row * lineHeight, data.textFont
        color = data.quietColor
        if hasLead and row == 0:
            y, font, color = y - leadRise, data.headingFont, data.accentColor
        elif hasLead:
            font = data.smallFont
        drawText(canvas, (x, y), line, font, color)
