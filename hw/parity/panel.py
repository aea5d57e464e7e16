"""Drawing the lesson's panel: the computer's face, and what to do next."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox, makeBoxAround
from hw.common.look import (
    drawBox,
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
from hw.parity.lesson import getSteps, isFlipping
from hw.parity.menus import getPanelButtons
from hw.parity.words import getPage


def drawLessonPanel(canvas: Canvas, data: Data) -> None:
    padding, textDrop, textGap, belowSizes = 22, 202, 12, 46
    left, top, right, _ = box = growBox(getPanelBox(), -padding)
    _, text, _ = getPage(data)
    font, width = getFont(size=23), right - left
    drawPanel(canvas, data, getPanelBox())
    drawHeading(canvas, data, box)
    start = (left, top + textDrop)
    item = drawParagraph(canvas, start, width, text, font, "white")
    y = getItemBottom(canvas, item) + textGap
    if data.stage == "layOut":
        drawSizes(canvas, data, left)
        y = getSizeRowTops()[-1] + belowSizes
    color = data.accentColor
    drawParagraph(canvas, (left, y), width, data.feedback, font, color)
    drawButtons(canvas, data, getPanelButtons(data))


def drawHeading(canvas: Canvas, data: Data, box: Box) -> None:
    left, top, right, _ = box
    faceDrop, stepDrop, titleDrop = 62, 150, 180
    title, _, _ = getPage(data)
    steps = getSteps(data.lesson)
    drawComputer(canvas, data, ((left + right) / 2, top + faceDrop))
    step = f"STEP {steps.index(data.stage) + 1} OF {len(steps)}"
    point = (left, top + stepDrop)
    drawText(canvas, point, step, data.smallFont, data.quietColor, "w")
    point, font = (left, top + titleDrop), getFont(size=24, weight="bold")
    drawText(canvas, point, title, font, data.textColor, "w")


def drawSizes(canvas: Canvas, data: Data, left: float) -> None:
    labels = [f"Rows: {data.rows}", f"Columns: {data.cols}"]
    halfButton = 17
    for label, top in zip(labels, getSizeRowTops()):
        point = (left, top + halfButton)
        drawText(canvas, point, label, data.headingFont, data.textColor, "w")


def drawComputer(canvas: Canvas, data: Data, middle: Point) -> None:
    """A screen with a face. Each part is (dx, dy, width, height)."""
    x, y = middle
    gray, dark, glow = "#8d9aab", "#0e2233", "#8fd8ff"
    neck, foot = (0, 56, 26, 16), (0, 66, 84, 10)
    case, screen = (0, 0, 150, 104), (0, 0, 134, 88)
    leftEye, rightEye = (-26, -12, 16, 24), (26, -12, 16, 24)
    halfSmile = [(-24, 18), (-16, 24), (-8, 26), (0, 26)]
    drawBox(canvas, placePart(middle, neck), "#66727f")
    parts = [(foot, gray), (case, gray), (screen, dark)]
    for part, color in parts + [(leftEye, glow), (rightEye, glow)]:
        drawRoundBox(canvas, placePart(middle, part), color)
    for dx, dy in halfSmile:
        for side in [-1, 1]:
            dot = makeBoxAround(x + side * dx, y + dy, width=8, height=6)
            drawBox(canvas, dot, glow)
    if isFlipping(data):
        drawBlindfold(canvas, middle)


def drawBlindfold(canvas: Canvas, middle: Point) -> None:
    x, y = middle
    knot, band = (
        [(74, -12), (104, -32), (96, -12), (106, 10)],
        (0, -12, 158, 34),
    )
    corners = [(x + dx, y + dy) for dx, dy in knot]
    canvas.create_polygon(corners, fill="#a3121f", outline="")
    drawRoundBox(canvas, placePart(middle, band), "#cc1528")


def placePart(middle: Point, part: tuple[int, int, int, int]) -> Box:
    (x, y), (dx, dy, width, height) = middle, part
    return makeBoxAround(x + dx, y + dy, width, height)
