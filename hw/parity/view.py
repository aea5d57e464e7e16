"""Drawing the grid of cards, and the explanation on top of it."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, getCenter, growBox, makeBoxAround
from hw.common.cardView import drawSprites
from hw.common.help import drawHelp, listHelp
from hw.common.look import (
    drawBox,
    drawCursorBox,
    drawHighlight,
    drawPanel,
    drawRoundBox,
    drawText,
    getFont,
)
from hw.common.sliding import Sprite, applySlides
from hw.common.windowView import drawTable, drawToolbar
from hw.parity.fields import Data
from hw.parity.layout import getGridBox, getShowingBox, getSpacing, getSprites
from hw.parity.menus import getToolbar
from hw.parity.message import readLetter
from hw.parity.panel import drawLessonPanel
from hw.parity.player import getCrossings, judgeTable
from hw.parity.rules import Line, Spot, countFaceUp, getLines, isOdd
from hw.parity.words import getButtonKeys, getRulesText, getTableKeys


def redrawAll(canvas: Canvas, data: Data) -> None:
    drawTable(canvas, data)
    if data.stage == "lookAway":
        drawCloth(canvas, data)
    else:
        for line in getLines(data.faces):
            drawLine(canvas, data, line)
        drawFaces = drawBits if data.areBitsShown else drawSprites
        drawFaces(canvas, data, applySlides(data, getSprites(data)))
        drawMarks(canvas, data)
    drawLessonPanel(canvas, data)
    drawToolbar(canvas, data, getToolbar(data))
    if data.isHelpShown:
        drawHelp(canvas, data, getRulesText(), getKeysText())


def drawBits(canvas: Canvas, data: Data, sprites: list[Sprite]) -> None:
    """A 1 for each card that is face up, and a 0 for each that is not."""
    (across, down), digitShare = getSpacing(data), 0.75
    width, height = min(across, data.cardWidth), min(down, data.cardHeight)
    font = getFont(int(min(width, height) * digitShare), "bold")
    for _, x, y, isFaceUp in sprites:
        box = (x, y, x + width, y + height)
        fill, ink = ("#fffefa", "#17181f") if isFaceUp else ("#1b3577", "white")
        drawRoundBox(canvas, box, fill, data.edgeColor)
        drawText(canvas, getCenter(box), "1" if isFaceUp else "0", font, ink)


def drawLineName(canvas: Canvas, data: Data, line: Line, point: Point) -> None:
    """Its number; or in a message, the letter that a row reads as."""
    (kind, index), (across, down) = line, getSpacing(data)
    largest, letterSize, digitsShare = 22, 32, 0.7
    text, color = str(index + 1), data.feltTextColor
    font = getFont(
        int(min(largest, down if kind == "row" else across * digitsShare))
    )
    if data.lesson == "message" and kind == "row" and index < len(data.word):
        text, font = readLetter(data.faces[index]), getFont(letterSize, "bold")
        color = data.textColor if text == data.word[index] else "#ff9d8f"
    drawText(canvas, point, text, font, color)


def drawCloth(canvas: Canvas, data: Data) -> None:
    box = growBox(getGridBox(data), amount=8)
    drawPanel(canvas, data, box)
    font = getFont(size=120, weight="bold")
    drawText(canvas, getCenter(box), "?", font, data.edgeColor)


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
    kind, _ = line
    gap, gapAbove, largestBadge, digitShare = 21, 14, 32, 0.75
    isRow = kind == "row"
    start = (left - gap, y) if isRow else (x, top - gapAbove)
    end = (right + gap, y) if isRow else (x, bottom + gap)
    drawLineName(canvas, data, line, start)
    if not data.isExplained:
        return
    fill, ink = data.panelColor, data.textColor
    if isOdd(data.faces, line):
        fill, ink = data.accentColor, data.toolbarColor
        drawBox(canvas, growBox(box, amount=4), data.accentColor)
    across, down = getSpacing(data)
    size = min(largestBadge, (down if isRow else across) - 1)
    drawRoundBox(canvas, makeBoxAround(*end, size, size), fill)
    count = str(countFaceUp(data.faces, line))
    drawText(canvas, end, count, getFont(int(size * digitShare), "bold"), ink)


def drawMarks(canvas: Canvas, data: Data) -> None:
    isAnswered = data.stage in ("verdict", "solved", "found")
    isTrickOn = isAnswered or data.stage in ("flip", "guess")
    if data.stage == "setExtras" and data.slides == []:
        for line in [("row", data.rows), ("column", data.cols)]:
            drawHighlight(canvas, data, getLineBox(data, line), width=3)
    if isAnswered and judgeTable(data.faces) == "oneFlip":
        drawTag(canvas, data, getCrossings(data.faces)[0], "this one", True)
    elif isTrickOn and data.isExplained:
        for spot in getCrossings(data.faces):
            drawTag(canvas, data, spot, "both odd", True)
    if data.lesson == "many" or data.stage in ("damageTwo", "noticed"):
        for spot in data.flips:
            drawTag(canvas, data, spot, "flipped", False)
    if data.cursor is not None:
        drawCursorBox(canvas, getShowingBox(data, data.cursor))


def drawTag(
    canvas: Canvas, data: Data, spot: Spot, text: str, isAnswer: bool
) -> None:
    """Label a card: with what the table points at, or else with the truth."""
    width, height, stepsPerCard = 92, 26, 8
    _, top, _, bottom = box = getShowingBox(data, spot)
    x, y = getCenter(box)
    step = min(height / 2, (bottom - top) / stepsPerCard)
    if data.areBitsShown:  # clear of the digit
        step = (bottom - top) / 2
    y += -step if isAnswer else step
    if isAnswer:
        drawHighlight(canvas, data, box, width=6)
    fill = "#cc1528" if isAnswer else data.toolbarColor
    drawRoundBox(canvas, makeBoxAround(x, y, width, height), fill, "white")
    drawText(canvas, (x, y), text, data.labelFont, "white")


def getKeysText() -> list[tuple[str, str]]:
    return listHelp(getTableKeys() + getButtonKeys())
