"""Drawing the lesson's panel: the computer's face, and what to do next."""

from tkinter import Canvas

from hw.common.boxes import Data, Point, getCenter, growBox, makeBoxAround
from hw.common.buttons import drawButtons
from hw.common.look import (
    drawBox,
    drawPanel,
    drawParagraph,
    drawRoundBox,
    drawText,
    getFont,
)
from hw.parity.layout import getPanelBox, getPanelButtons, getSizeRowTops
from hw.parity.lesson import getSteps
from hw.parity.words import getPage


def drawLessonPanel(canvas: Canvas, data: Data) -> None:
    left, top, right, _ = growBox(getPanelBox(), -22)
    faceY, stepY, titleY, textY = top + 62, top + 150, top + 180, top + 206
    title, text, _ = getPage(data)
    steps, font, width = getSteps(data.lesson), getFont(20), right - left
    drawPanel(canvas, data, getPanelBox())
    drawComputer(canvas, data, (getCenter(getPanelBox())[0], faceY))
    step = f"STEP {steps.index(data.stage) + 1} OF {len(steps)}"
    drawText(canvas, (left, stepY), step, getFont(14), data.quietColor, "w")
    titleFont = getFont(22, "bold")
    drawText(canvas, (left, titleY), title, titleFont, data.textColor, "w")
    item = drawParagraph(canvas, (left, textY), width, text, font, "white")
    y = canvas.bbox(item)[3] + 20
    if data.stage == "layOut":
        drawSizes(canvas, data, left)
        y = getSizeRowTops()[-1] + 56
    color = data.accentColor
    drawParagraph(canvas, (left, y), width, data.feedback, font, color)
    drawButtons(canvas, data, getPanelButtons(data))


def drawSizes(canvas: Canvas, data: Data, left: float) -> None:
    labels = [f"Rows: {data.rows}", f"Columns: {data.cols}"]
    for label, top in zip(labels, getSizeRowTops()):
        font = getFont(20, "bold")
        drawText(canvas, (left, top + 17), label, font, data.textColor, "w")


def drawComputer(canvas: Canvas, data: Data, middle: Point) -> None:
    """A screen with a face. It wears a blindfold while cards are flipped."""
    x, y = middle
    case, screen, glow = "#8d9aab", "#0e2233", "#8fd8ff"
    drawBox(canvas, makeBoxAround(x, y + 56, 26, 16), "#66727f")
    drawRoundBox(canvas, makeBoxAround(x, y + 66, 84, 10), case)
    drawRoundBox(canvas, makeBoxAround(x, y, 150, 104), case)
    drawRoundBox(canvas, makeBoxAround(x, y, 134, 88), screen)
    for eyeX in [x - 26, x + 26]:
        drawRoundBox(canvas, makeBoxAround(eyeX, y - 12, 16, 24), glow)
    for dx, dy in [(-24, 18), (-16, 24), (-8, 26), (0, 26)]:
        for side in [-1, 1]:
            drawBox(canvas, makeBoxAround(x + side * dx, y + dy, 8, 6), glow)
    if data.stage == "flip":
        knot = [(x + 74, y - 12), (x + 104, y - 32), (x + 96, y - 12)]
        knot += [(x + 106, y + 10)]
        canvas.create_polygon(knot, fill="#a3121f", outline="")
        drawRoundBox(canvas, makeBoxAround(x, y - 12, 158, 34), "#cc1528")
