"""Drawing what every window has: the felt, buttons, toolbar and notices."""

from tkinter import Canvas

from hw.common.boxes import Box, getCenter, isInBox
from hw.common.buttons import Button
from hw.common.fields import Look, Window
from hw.common.look import drawBox, drawPanel, drawRoundBox, drawText, getFont
from hw.common.overlays import Notice, Shown, getNoticeButtons


def drawTable(canvas: Canvas, data: Window) -> None:
    drawBox(canvas, (0, 0, data.width, data.height), data.feltColor)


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
        return "#262d36", "#6b7683"
    faces, label = ["#36414e", "#4b5a6c", "#0e1216"], data.textColor
    if state == "on":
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
    if shown is not None:
        drawNoticeText(canvas, data, shown)
        drawButtons(canvas, data, getNoticeButtons(shown))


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
