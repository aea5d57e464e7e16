"""Drawing what every window has: the felt, buttons, toolbar and notices."""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter, isInBox, makeBoxAround
from hw.common.buttons import Button
from hw.common.fields import Look, Window
from hw.common.look import (
    drawBox,
    drawPanel,
    drawRoundBox,
    drawText,
    drawVeil,
    getFont,
)
from hw.common.overlays import Notice, Shown, getNoticeButtons


def drawTable(canvas: Canvas, data: Window) -> None:
    """The felt is lit from above, so it darkens in bands toward the player."""
    bands, light, dark = 26, (27, 116, 72), (13, 72, 45)
    bandHeight = data.height / bands
    for band in range(bands):
        mix = [a + (b - a) * band // bands for a, b in zip(light, dark)]
        box = (0, band * bandHeight, data.width, (band + 1) * bandHeight)
        drawBox(canvas, box, "#{:02x}{:02x}{:02x}".format(*mix))


def drawToolbar(canvas: Canvas, data: Window, buttons: list[Button]) -> None:
    """Draw the toolbar, and below it the status line."""
    drawBox(canvas, (0, 0, data.width, data.statusBottom), data.statusColor)
    drawBox(canvas, (0, 0, data.width, data.toolbarBottom), data.toolbarColor)
    drawButtons(canvas, data, buttons)
    indent = 12
    start = (indent, (data.toolbarBottom + data.statusBottom) / 2)
    sizes = [16, 14, 12]  # take the first that fits
    for size in sizes:
        font = getFont(size)
        item = drawText(canvas, start, data.status, font, data.textColor, "w")
        _, _, right, _ = canvas.bbox(item)
        if size == sizes[-1] or right < data.width:
            return
        canvas.delete(item)


def getButtonColors(data: Window, state: str, box: Box) -> tuple[str, str]:
    """The colors of a button's face and of its label."""
    if state == "disabled":
        return "#1c2229", "#66717e"
    faces, label = ["#36414e", "#4b5a6c", "#0e1216"], data.textColor
    if state == "quiet":
        faces, label = [data.toolbarColor, "#36414e", "#0e1216"], "#cbd3dc"
    elif state == "main":
        faces = ["#237a4e", "#2d9660", "#17573a"]
    elif state == "on":
        faces, label = [data.accentColor, "#ffe083", "#d1a31c"], "#1b1b1b"
    plain, hovered, pressed = faces
    x, y = data.mouse
    if box == data.pressedBox:
        return pressed, label
    return (hovered if isInBox(x, y, box) else plain), label


def drawButtons(canvas: Canvas, data: Window, buttons: list[Button]) -> None:
    for _, label, state, box in buttons:
        faceColor, labelColor = getButtonColors(data, state, box)
        _, top, _, bottom = box
        font = getFont(round(bottom - top) // 2)
        drawRoundBox(canvas, box, faceColor)
        drawText(canvas, getCenter(box), label.strip(), font, labelColor)


def drawNotice(canvas: Canvas, data: Window, shown: Shown) -> None:
    if shown is None:
        return
    if data.typedDeal is not None:
        drawVeil(canvas, data)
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
    drawText(canvas, getCenter(field), text, font, data.toolbarColor)


def drawNoticeText(
    canvas: Canvas, data: Look, shown: tuple[Notice, Box]
) -> None:
    (title, lines, _), box = shown
    left, top, right, _ = box
    titleDrop, linesDrop, lineHeight = 34, 72, 25
    x, font = (left + right) / 2, getFont(size=30, weight="bold")
    drawPanel(canvas, data, box)
    drawText(canvas, (x, top + titleDrop), title, font, data.accentColor)
    for row, line in enumerate(lines):
        point = (x, top + linesDrop + row * lineHeight)
        drawText(canvas, point, line, data.textFont, data.textColor)
