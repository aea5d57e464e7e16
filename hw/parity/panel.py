"""Drawing the lesson's panel: the computer's face, and what to do next."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox, makeBoxAround
from hw.common.look import (
    drawBox,
    drawLabel,
    drawPanel,
    drawParagraph,
    drawRoundBox,
    drawText,
    getFont,
    getItemBottom,
)
from hw.common.windowView import drawButtons
from hw.parity.fields import Data
from hw.parity.layout import getPanelBox, getSizeRowTops
from hw.parity.lesson import getStepNumber, isFlipping
from hw.parity.marks import drawLegend
from hw.parity.menus import getPanelButtons
from hw.parity.message import readWord
from hw.parity.player import getCrossings, judgeTable
from hw.parity.words import getPage


def drawLessonPanel(canvas: Canvas, data: Data) -> None:
    padding = 22
    textDrop = 202
    textGap = 12
    belowSizes = 46
    legendRise = 62
    left, top, right, bottom = box = growBox(getPanelBox(), -padding)
    _, text, _ = getPage(data)
    font = getFont(size=23)
    width = right - left
    drawPanel(canvas, data, getPanelBox())
    drawHeading(canvas, data, box)
    start = (left, top + textDrop)
    item = drawParagraph(canvas, start, width, text, font, "white")
    y: float = getItemBottom(canvas, item) + textGap
    if data.stage == "layOut":
        drawSizes(canvas, data, left)
        y = getSizeRowTops()[-1] + belowSizes
    elif data.lesson == "message":
        y = drawWord(canvas, data, ((left + right) / 2, y))
    color = data.accentColor
    drawParagraph(canvas, (left, y), width, data.feedback, font, color)
    drawLegend(canvas, data, (left, bottom - legendRise))
    drawButtons(canvas, data, getPanelButtons(data))


def drawHeading(canvas: Canvas, data: Data, box: Box) -> None:
    left, top, right, _ = box
    faceDrop = 62
    stepDrop = 150
    titleDrop = 180
    title, _, _ = getPage(data)
    number, count = getStepNumber(data)
    drawComputer(canvas, data, ((left + right) / 2, top + faceDrop))
    step = f"STEP {number} OF {count}"
    point = (left, top + stepDrop)
    drawText(canvas, point, step, getFont(size=20), data.quietColor, "w")
    point = (left, top + titleDrop)
    font = getFont(size=24, weight="bold")
    drawText(canvas, point, title, font, data.textColor, "w")


def drawWord(canvas: Canvas, data: Data, start: Point) -> float:
    """Draw the word that the bits spell now, and return its bottom."""
    x, top = start
    middleDrop = 36
    height = 76
    word = readWord(data.faces, len(data.word))
    color = data.textColor if word == data.word else data.warningColor
    text = word + "_" if data.stage == "type" else word
    font = getFont(size=60, weight="bold")
    drawLabel(canvas, (x, top + middleDrop), text, font, color)
    return top + height


def getSmile(data: Data) -> int:
    """Return 1 for a smile, 0 for a straight mouth, and -1 for a frown."""
    if data.stage not in ("verdict", "noticed"):
        return 1
    if judgeTable(data.faces) == "severalFlips":
        return 0
    return 1 if getCrossings(data.faces) == data.flips else -1


def drawSizes(canvas: Canvas, data: Data, left: float) -> None:
    labels = [f"Rows: {data.rows}", f"Columns: {data.cols}"]
    halfButton = 17
    for label, top in zip(labels, getSizeRowTops()):
        point = (left, top + halfButton)
        drawText(canvas, point, label, data.headingFont, data.textColor, "w")


def drawComputer(canvas: Canvas, data: Data, middle: Point) -> None:
    """Draw a screen with a face. Each part is (dx, dy, width, height)."""
    gray = "#8d9aab"
    dark = "#0e2233"
    glow = "#8fd8ff"
    neck = (0, 56, 26, 16)
    foot = (0, 66, 84, 10)
    case = (0, 0, 150, 104)
    screen = (0, 0, 134, 88)
    leftEye = (-26, -12, 16, 24)
    rightEye = (26, -12, 16, 24)
    drawBox(canvas, placePart(middle, neck), "#66727f")
    parts = [(foot, gray), (case, gray), (screen, dark)]
    for part, color in parts + [(leftEye, glow), (rightEye, glow)]:
        drawRoundBox(canvas, placePart(middle, part), color)
    drawMouth(canvas, data, middle, glow)
    if isFlipping(data):
        drawBlindfold(canvas, middle)


def drawMouth(canvas: Canvas, data: Data, middle: Point, color: str) -> None:
    """Draw the computer's smile or frown, as a row of dots."""
    middleX, middleY = middle
    halfSmile = [(-24, -4), (-16, 2), (-8, 4), (0, 4)]
    mouthDrop = 22
    for dx, dy in halfSmile:
        for side in [-1, 1]:
            x = middleX + side * dx
            y = middleY + mouthDrop + getSmile(data) * dy
            drawBox(canvas, makeBoxAround(x, y, width=8, height=6), color)


def drawBlindfold(canvas: Canvas, middle: Point) -> None:
    x, y = middle
    knot = [(74, -12), (104, -32), (96, -12), (106, 10)]
    band = (0, -12, 158, 34)
    corners = [(x + dx, y + dy) for dx, dy in knot]
    canvas.create_polygon(corners, fill="#a3121f", outline="")
    drawRoundBox(canvas, placePart(middle, band), "#cc1528")


def placePart(middle: Point, part: tuple[int, int, int, int]) -> Box:
    x, y = middle
    dx, dy, width, height = part
    return makeBoxAround(x + dx, y + dy, width, height)
