"""Drawing the grid of cards, and the explanation on top of it."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, getCenter, growBox, makeBoxAround
from hw.common.cards import getCardFromCode
from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, listHelp
from hw.common.look import (
    drawBox,
    drawCursorBox,
    drawHighlight,
    drawLabel,
    drawPanel,
    drawRoundBox,
    drawText,
    getFont,
)
from hw.common.pagesView import drawPage
from hw.common.sliding import Sprite, applySlides
from hw.common.windowView import drawTable, drawToolbar
from hw.parity.fields import Data
from hw.parity.layout import (
    getGridBox,
    getShowingBox,
    getSpacing,
    getSpots,
    getSprites,
)
from hw.parity.lesson import hasExtras, isExtra
from hw.parity.marks import (
    drawFlipMark,
    drawRing,
    getFlipMarkPoint,
    getPointedSpots,
    getShownFlips,
)
from hw.parity.menus import getToolbar
from hw.parity.message import readLetter
from hw.parity.panel import drawLessonPanel
from hw.parity.rules import Line, countFaceUp, getLines, isOdd
from hw.parity.words import (
    getButtonKeys,
    getLastPage,
    getRulesText,
    getTableKeys,
)


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.stage == "learned":
        drawPage(canvas, data, getLastPage())
    else:
        drawGrid(canvas, data)
        drawLessonPanel(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())


def drawGrid(canvas: Canvas, data: Data) -> None:
    if data.stage == "lookAway":
        drawCloth(canvas, data)
        return
    for line in getLines(data.faces):
        drawLine(canvas, data, line)
    drawFaces = drawBits if data.areBitsShown else drawSprites
    drawFaces(canvas, data, applySlides(data, getSprites(data)))
    drawMarks(canvas, data)


def drawBits(canvas: Canvas, data: Data, sprites: list[Sprite]) -> None:
    """Draw a 1 for each card that is face up, and a 0 for each that is not.

    In a message, the parity bits are green.
    """
    digitShare = 0.75
    across, down = getSpacing(data)
    width, height = min(across, data.cardWidth), min(down, data.cardHeight)
    font = getFont(int(min(width, height) * digitShare), "bold")
    extras = [
        getCardFromCode(data.grid[row][col])
        for row, col in getSpots(data)
        if data.lesson == "message" and isExtra(data, (row, col))
    ]
    for card, x, y, isFaceUp in sprites:
        box = (x, y, x + width, y + height)
        light, dark = "#fffefa", "#1b3577"
        if card in extras:
            light, dark = "#a8e6c0", "#0b3d26"
        fill, ink = (light, "#17181f") if isFaceUp else (dark, "white")
        drawRoundBox(canvas, box, fill, data.outlineColor)
        drawLabel(canvas, getCenter(box), "1" if isFaceUp else "0", font, ink)


def drawLineName(canvas: Canvas, data: Data, line: Line, point: Point) -> None:
    """Draw a line's number; or in a message, the letter that a row spells."""
    kind, index = line
    across, down = getSpacing(data)
    largest = 22
    letterSize = 32
    digitsShare = 0.7
    size = int(min(largest, down if kind == "row" else across * digitsShare))
    isMessage = data.lesson == "message"
    if isMessage and kind == "row" and index < len(data.word):
        letter = readLetter(data.faces[index])
        isRight = letter == data.word[index]
        color = data.textColor if isRight else data.warningColor
        drawText(canvas, point, letter, getFont(letterSize, "bold"), color)
    elif isMessage and line in [("row", data.rows), ("column", data.cols)]:
        x, y = point
        shift = 10  # the word is wider than a number
        point = (x - shift, y) if kind == "row" else point
        drawText(canvas, point, "parity", getFont(size=20), data.feltTextColor)
    else:
        drawText(
            canvas, point, str(index + 1), getFont(size), data.feltTextColor
        )


def drawCloth(canvas: Canvas, data: Data) -> None:
    box = growBox(getGridBox(data), amount=8)
    drawPanel(canvas, data, box)
    font = getFont(size=120, weight="bold")
    drawText(canvas, getCenter(box), "?", font, data.edgeColor)


def getLineBox(data: Data, line: Line) -> Box:
    """Return the box around a whole row or column."""
    kind, index = line
    left, top, right, bottom = getGridBox(data)
    if kind == "row":
        _, top, _, bottom = getShowingBox(data, (index, 0))
    else:
        left, _, right, _ = getShowingBox(data, (0, index))
    return left, top, right, bottom


def drawLine(canvas: Canvas, data: Data, line: Line) -> None:
    """Number a row or a column; to explain, also count and highlight it."""
    left, top, right, bottom = box = getLineBox(data, line)
    x, y = getCenter(box)
    kind, _ = line
    gap = 21
    gapAbove = 14
    largestBadge = 32
    digitShare = 0.75
    isRow = kind == "row"
    start = (left - gap, y) if isRow else (x, top - gapAbove)
    end = (right + gap, y) if isRow else (x, bottom + gap)
    drawLineName(canvas, data, line, start)
    if not (data.isExplained and hasExtras(data)):
        return
    fill = data.panelColor
    ink = data.textColor
    if isOdd(data.faces, line):
        fill = data.accentColor
        ink = data.toolbarColor
        drawBox(canvas, growBox(box, amount=4), data.accentColor)
    across, down = getSpacing(data)
    size = min(largestBadge, (down if isRow else across) - 1)
    drawRoundBox(canvas, makeBoxAround(*end, size, size), fill)
    count = str(countFaceUp(data.faces, line))
    drawLabel(canvas, end, count, getFont(int(size * digitShare), "bold"), ink)


def drawMarks(canvas: Canvas, data: Data) -> None:
    """Draw the rings and dots on the cards. The panel says what each means."""
    if data.stage == "setExtras" and data.slides == []:
        for line in [("row", data.rows), ("column", data.cols)]:
            drawHighlight(canvas, data, getLineBox(data, line), width=3)
    _, spots = getPointedSpots(data)
    for spot in spots:
        drawRing(canvas, data, getShowingBox(data, spot))
    for spot in getShownFlips(data):
        drawFlipMark(canvas, data, getFlipMarkPoint(getShowingBox(data, spot)))
    if data.cursor is not None:
        drawCursorBox(canvas, getShowingBox(data, data.cursor))


def getKeysText() -> list[tuple[str, str]]:
    return listHelp(getTableKeys() + getButtonKeys())
