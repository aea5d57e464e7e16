"""The fonts and shapes that all the games share."""

from collections.abc import Sequence
from tkinter import Canvas
from typing import Any, TypeAlias

from hw.common.boxes import Box, Point, getCenter, growBox, shiftBox
from hw.common.fields import Look

Font: TypeAlias = tuple[str, int, str]


def getFont(size: int, weight: str = "normal") -> Font:
    """Return a font whose size is in pixels, which Tk writes as negative."""
    return "Helvetica", -size, weight


def drawText(
    canvas: Canvas,
    point: Point,
    text: str,
    font: Font,
    color: str,
    anchor: Any = "center",
) -> int:
    """Draw a line of text, and return its item on the canvas."""
    return canvas.create_text(
        point, text=text, font=font, fill=color, anchor=anchor
    )


def drawLabel(
    canvas: Canvas, point: Point, text: str, font: Font, color: str
) -> None:
    """Draw text with its capital letters centered on the point.

    Tk centers the whole line, which makes a label look too high.
    """
    x, y = point
    _, size, _ = font
    drop = 0.6
    drawText(canvas, (x, y - size * drop), text, font, color, "s")


def drawParagraph(
    canvas: Canvas, start: Point, width: float, text: str, font: Font, fill: str
) -> int:
    """Draw text that wraps at this width, and return its item."""
    return canvas.create_text(
        start, text=text, font=font, fill=fill, anchor="nw", width=width
    )


def getItemBottom(canvas: Canvas, item: int) -> int:
    """Return the y of the bottom of something that has been drawn."""
    _, _, _, bottom = canvas.bbox(item)
    return bottom


def drawBox(canvas: Canvas, box: Box, color: str) -> None:
    """Fill a rectangle, with no outline."""
    canvas.create_rectangle(box, fill=color, width=0)


def getRoundCorners(box: Box) -> list[Point]:
    """List the points of a polygon that looks like a box with round corners."""
    left, top, right, bottom = box
    curve = [(0, 5), (0.4, 3.1), (1.5, 1.5), (3.1, 0.4), (5, 0)]
    corners = [(left + dx, top + dy) for dx, dy in curve]
    corners += [(right - dy, top + dx) for dx, dy in curve]
    corners += [(right - dx, bottom - dy) for dx, dy in curve]
    return corners + [(left + dy, bottom - dx) for dx, dy in curve]


def drawRoundBox(
    canvas: Canvas, box: Box, fill: str, outline: str = "", width: int = 1
) -> None:
    """Draw a rectangle with its corners rounded off. "" is see-through."""
    corners = getRoundCorners(box)
    canvas.create_polygon(corners, fill=fill, outline=outline, width=width)


def drawPanel(canvas: Canvas, data: Look, box: Box) -> None:
    """Draw a dark panel, for text to go on."""
    drawRoundBox(canvas, box, data.panelColor, data.edgeColor)


def drawDialog(canvas: Canvas, data: Look, box: Box) -> None:
    """Draw a panel that lies over the table, with its shadow."""
    spread = 2
    across, down = 4, 6
    shadow = shiftBox(growBox(box, spread), across, down)
    drawRoundBox(canvas, shadow, data.shadowColor)
    drawPanel(canvas, data, box)


def drawEmptyPlace(canvas: Canvas, data: Look, box: Box, sign: str) -> None:
    """Outline a place for a card, with a sign of what goes there."""
    inside = growBox(box, -2)
    drawRoundBox(canvas, inside, data.hollowColor, data.outlineColor, 2)
    symbolSize = 44
    wordSize = 20
    font = getFont(symbolSize if len(sign) == 1 else wordSize, "bold")
    if sign != "":
        drawText(canvas, getCenter(box), sign, font, data.outlineColor)


def drawHighlight(canvas: Canvas, data: Look, box: Box, width: int = 4) -> None:
    """Outline a box in the accent color."""
    drawRoundBox(canvas, growBox(box, width // 2), "", data.accentColor, width)


def drawCursorBox(canvas: Canvas, box: Box) -> None:
    """Outline what the keyboard points at, just outside any highlight."""
    gap = 6
    paleBlue = "#8fd8ff"
    drawRoundBox(canvas, growBox(box, gap), "", paleBlue, width=3)


def drawFigures(
    canvas: Canvas, data: Look, box: Box, figures: Sequence[tuple[str, object]]
) -> None:
    """Fill the box with rows: a name on the left, its value on the right."""
    left, top, right, bottom = box
    rowHeight = (bottom - top) / len(figures)
    roomyHeight = 30
    valueShare = 0.56
    nameFont = data.smallFont if rowHeight < roomyHeight else data.textFont
    valueFont = getFont(int(rowHeight * valueShare), "bold")
    for row, (name, value) in enumerate(figures):
        y = top + (row + 1 / 2) * rowHeight
        drawText(canvas, (left, y), name, nameFont, data.feltTextColor, "w")
        drawText(canvas, (right, y), str(value), valueFont, data.textColor, "e")
