"""Drawing the grid of cards, and the explanation on top of it."""

from tkinter import Canvas

from hw.common.boxes import Box, Data, getCenter, growBox, makeBoxAround
from hw.common.help import drawHelp
from hw.common.look import (
    drawBox,
    drawCursorBox,
    drawHighlight,
    drawPanel,
    drawRoundBox,
    drawText,
    getFont,
)
from hw.common.sliding import applySlides, drawSprites
from hw.common.window import drawTable, drawToolbar
from hw.parity.layout import (
    getGridBox,
    getShowingBox,
    getSpacing,
    getSprites,
    getToolbar,
)
from hw.parity.panel import drawLessonPanel
from hw.parity.player import getCrossings, judgeTable
from hw.parity.rules import Line, Spot, countFaceUp, getLines, isOdd


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.stage == "lookAway":
        drawCloth(canvas, data)
    else:
        for line in getLines(data.faces):
            drawLine(canvas, data, line)
        drawSprites(canvas, data, applySlides(data, getSprites(data)))
        drawMarks(canvas, data)
    drawLessonPanel(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())


def drawCloth(canvas: Canvas, data: Data) -> None:
    box = growBox(getGridBox(data), 8)
    drawPanel(canvas, data, box)
    drawText(canvas, getCenter(box), "?", getFont(120, "bold"), data.edgeColor)


def getLineBox(data: Data, line: Line) -> Box:
    """The box round a whole row or column."""
    kind, index = line
    left, top, right, bottom = getGridBox(data)
    if kind == "row":
        _, top, _, bottom = getShowingBox(data, (index, 0))
    else:
        left, _, right, _ = getShowingBox(data, (0, index))
    return left, top, right, bottom


def drawLine(canvas: Canvas, data: Data, line: Line) -> None:
    """Number a row or a column; to explain, also count it and light it."""
    left, top, right, bottom = box = getLineBox(data, line)
    x, y = getCenter(box)
    isRow, gap = line[0] == "row", 19
    start = (left - gap, y) if isRow else (x, top - gap * 0.75)
    end = (right + gap, y) if isRow else (x, bottom + gap)
    drawText(canvas, start, str(line[1] + 1), getFont(16), data.feltTextColor)
    if not data.isExplained:
        return
    fill, ink = data.panelColor, data.textColor
    if isOdd(data.faces, line):
        fill, ink = data.accentColor, data.toolbarColor
        drawBox(canvas, growBox(box, 4), data.accentColor)
    size = min(28, getSpacing(data)[1 if isRow else 0] - 1)
    drawRoundBox(canvas, makeBoxAround(end[0], end[1], size, size), fill)
    count = str(countFaceUp(data.faces, line))
    drawText(canvas, end, count, getFont(int(size * 0.7), "bold"), ink)


def drawMarks(canvas: Canvas, data: Data) -> None:
    isAnswered = data.stage in ("verdict", "solved")
    isTrickOn = isAnswered or data.stage in ("flip", "guess")
    if data.stage == "setExtras" and data.slides == []:
        for line in [("row", data.rows), ("column", data.cols)]:
            drawHighlight(canvas, data, getLineBox(data, line), 3)
    if isAnswered and judgeTable(data.faces) == "oneFlip":
        drawTag(canvas, data, getCrossings(data.faces)[0], "this one", True)
    elif isTrickOn and data.isExplained:
        for spot in getCrossings(data.faces):
            drawTag(canvas, data, spot, "both odd", True)
    if data.lesson == "many":
        for spot in data.flips:
            drawTag(canvas, data, spot, "flipped", False)
    if data.cursor is not None:
        drawCursorBox(canvas, getShowingBox(data, data.cursor))


def drawTag(
    canvas: Canvas, data: Data, spot: Spot, text: str, isAnswer: bool
) -> None:
    """Label a card: with what the table points at, or else with the truth."""
    box, height = getShowingBox(data, spot), 22
    x, y = getCenter(box)
    y += min(height / 2, (box[3] - box[1]) / 8) * (-1 if isAnswer else 1)
    if isAnswer:
        drawHighlight(canvas, data, box, 6)
    fill = "#cc1528" if isAnswer else data.toolbarColor
    drawRoundBox(canvas, makeBoxAround(x, y, 74, height), fill, "white")
    drawText(canvas, (x, y), text, getFont(14, "bold"), "white")


def getRulesText() -> list[str]:
    return [
        "A card is flipped while the magician looks away, and the magician"
        " finds it. Computers find and mend a damaged bit in the same way.",
        "Watch the trick first, and guess how it works. Explain gives the"
        " secret away. Then be the magician, and last see what happens when"
        " more than one card is flipped.",
    ]


def getKeysText() -> list[tuple[str, str]]:
    return [
        ("Enter", "the next step"),
        ("Arrows, Space", "point at a card; turn it or choose it"),
        ("1, 2, 3", "watch; be the magician; flip several"),
        ("E", "explain"),
        ("N", "new grid"),
        ("R, F", "more rows, fewer rows"),
        ("C, X", "more columns, fewer columns"),
    ]
