"""The marks on the grid: where the table points, and what was really done."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox, makeBoxAround
from hw.common.look import drawHighlight, drawRoundBox, drawText
from hw.parity.fields import Data
from hw.parity.player import getCrossings, judgeTable
from hw.parity.rules import Spot


def getPointedSpots(data: Data) -> tuple[str, list[Spot]]:
    """The spots that the counts point at, and what to call them."""
    isAnswered = data.stage in ("verdict", "solved", "found")
    if isAnswered and judgeTable(data.faces) == "oneFlip":
        return "this one", getCrossings(data.faces)
    if data.isExplained and (isAnswered or data.stage in ("flip", "guess")):
        return "both odd", getCrossings(data.faces)
    return "", []


def getShownFlips(data: Data) -> list[Spot]:
    isShown = data.lesson == "many" or data.stage in ("damageTwo", "noticed")
    return data.flips if isShown else []


def drawRing(canvas: Canvas, data: Data, box: Box) -> None:
    """It is red where the odd lines are lit in yellow."""
    width = 6
    if data.isExplained:
        drawRoundBox(canvas, growBox(box, width // 2), "", "#e0202f", width)
    else:
        drawHighlight(canvas, data, box, width)


def drawFlipMark(canvas: Canvas, data: Data, middle: Point) -> None:
    disc = makeBoxAround(*middle, width=24, height=24)
    canvas.create_oval(disc, fill="#8fd8ff", outline=data.toolbarColor, width=3)


def drawLegend(canvas: Canvas, data: Data, start: Point) -> None:
    (x, y), indent, secondColumn, font = start, 34, 170, data.headingFont
    name, spots = getPointedSpots(data)
    if spots != []:
        sample = makeBoxAround(x + indent / 2 - 2, y, width=12, height=16)
        drawRing(canvas, data, sample)
        drawText(canvas, (x + indent, y), name, font, data.textColor, "w")
        x += secondColumn
    if getShownFlips(data) != []:
        drawFlipMark(canvas, data, (x + indent / 2 - 2, y))
        drawText(canvas, (x + indent, y), "flipped", font, data.textColor, "w")
