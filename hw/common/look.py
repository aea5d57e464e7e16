"""The colors, type and shapes that make the games one family."""

from tkinter import Canvas
from typing import Any, TypeAlias

from hw.common.boxes import Box, Data, Point, getCenter, growBox

Font: TypeAlias = tuple[str, int, str]


def initLook(data: Data) -> None:
    """Name the colors, and the heights of the toolbar and the status line."""
    data.feltColor, data.hollowColor = "#14603c", "#105233"
    data.outlineColor, data.feltTextColor = "#4d9670", "#b9dcc8"
    data.toolbarColor, data.statusColor = "#171c22", "#0c3a25"
    data.panelColor, data.edgeColor = "#20272f", "#4a5766"
    data.textColor, data.quietColor = "#f4f6f8", "#a9b4c0"
    data.accentColor = "#ffcf40"
    data.toolbarBottom, data.statusBottom = 38, 64


def getFont(size: int, weight: str = "normal") -> Font:
    """Tk takes a negative size as pixels, which is the same on any screen."""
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


def drawParagraph(
    canvas: Canvas, start: Point, width: float, text: str, font: Font, fill: str
) -> int:
    """Draw text that wraps at this width, and return its item."""
    return canvas.create_text(
        start, text=text, font=font, fill=fill, anchor="nw", width=width
    )


def drawBox(canvas: Canvas, box: Box, color: str) -> None:
    """Fill a rectangle, with no outline."""
    canvas.create_rectangle(box, fill=color, width=0)


def drawRoundBox(
    canvas: Canvas, box: Box, fill: str, outline: str = "", width: int = 1
) -> None:
    """Draw a rectangle with its corners rounded off. "" is see-through."""
    left, top, right, bottom = box
    curve = [(0, 5), (1, 3), (3, 1), (5, 0)]
    corners = [(left + dx, top + dy) for dx, dy in curve]
    corners += [(right - dy, top + dx) for dx, dy in curve]
    corners += [(right - dx, bottom - dy) for dx, dy in curve]
    corners += [(left + dy, bottom - dx) for dx, dy in curve]
    canvas.create_polygon(corners, fill=fill, outline=outline, width=width)


def drawPanel(canvas: Canvas, data: Data, box: Box) -> None:
    """Draw a dark panel, for text to go on."""
    drawRoundBox(canvas, box, data.panelColor, data.edgeColor)


def drawEmptyPlace(canvas: Canvas, data: Data, box: Box, sign: str) -> None:
    """Outline a place for a card, with a sign of what goes there."""
    inside = growBox(box, -2)
    drawRoundBox(canvas, inside, data.hollowColor, data.outlineColor, 2)
    font = getFont(44 if len(sign) == 1 else 15, "bold")
    if sign != "":
        drawText(canvas, getCenter(box), sign, font, data.outlineColor)


def drawHighlight(canvas: Canvas, data: Data, box: Box, width: int = 4) -> None:
    """Ring the box in the accent color."""
    drawRoundBox(canvas, growBox(box, width // 2), "", data.accentColor, width)


def drawCursorBox(canvas: Canvas, box: Box) -> None:
    """Ring what the keyboard points at, outside any highlight."""
    drawRoundBox(canvas, growBox(box, 6), "", "#8fd8ff", 3)


def drawFigures(
    canvas: Canvas, data: Data, box: Box, figures: list[tuple[str, object]]
) -> None:
    """Fill the box with rows: a name on the left, its value on the right."""
    left, top, right, bottom = box
    rowHeight = (bottom - top) / len(figures)
    nameFont = getFont(14 if rowHeight < 30 else 16)
    valueFont = getFont(int(rowHeight * 0.56), "bold")
    for row, (name, value) in enumerate(figures):
        y = top + (row + 1 / 2) * rowHeight
        drawText(canvas, (left, y), name, nameFont, data.feltTextColor, "w")
        drawText(canvas, (right, y), str(value), valueFont, data.textColor, "e")
