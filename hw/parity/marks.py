"""The marks on the grid: where the table points, and what was really done."""

from tkinter import Canvas

from hw.common.boxes import Box, Point, growBox, makeBoxAround
from hw.common.look import drawHighlight, drawRoundBox, drawText
from hw.parity.fields import Data
from hw.parity.player import getCrossings, judgeTable
from hw.parity.rules import Spot


def getPointedSpots(data: Data) -> tuple[str, list[Spot]]:
    """Return what to call the spots that the counts point at, and the spots."""
    isAnswered = data.stage in ("verdict", "solved", "revealed", "found")
    if isAnswered and judgeTable(data.faces) == "oneFlip":
        return "found", getCrossings(data.faces)
    isAsked = data.stage in ("flip", "guess") and data.lesson != "many"
    if data.isExplained and (isAnswered or isAsked):
        return "both odd", getCrossings(data.faces)
    return "", []


def getShownFlips(data: Data) -> list[Spot]:
    """List the flips to mark: none while the class asks which, or how."""
    isAskingHow = data.stage == "verdict" and not data.isExplained
    isSecret = data.lesson == "magician" or (
        data.lesson == "watch" and isAskingHow
    )
    return [] if isSecret else data.flips


def drawRing(canvas: Canvas, data: Data, box: Box) -> None:
    """Ring a card. While odd lines are highlighted in yellow, use red."""
    width = 6
    if data.isExplained:
        drawRoundBox(canvas, growBox(box, width // 2), "", "#e0202f", width)
    else:
        drawHighlight(canvas, data, box, width)


def getFlipMarkPoint(box: Box) -> Point:
    """Return a point inside a card, near the corner that has no rank on it."""
    left, top, right, bottom = box
    inset = 15
    x = max(right - inset, (left + right) / 2)
    y = min(top + inset, (top + bottom) / 2)
    return x, y


def drawFlipMark(canvas: Canvas, data: Data, middle: Point) -> None:
    disc = makeBoxAround(*middle, width=24, height=24)
    canvas.create_oval(disc, fill="#8fd8ff", outline=data.toolbarColor, width=3)


def drawLegend(canvas: Canvas, data: Data, start: Point) -> None:
    x, y = start
    indent = 34
    secondColumn = 170
    font = data.headingFont
    name, spots = getPointedSpots(data)
    if spots != []:
        sample = makeBoxAround(x + indent / 2 - 2, y, width=12, height=16)
        drawRing(canvas, data, sample)
        drawText(canvas, (x + indent, y), name, font, data.textColor, "w")
        x += secondColumn
    if getShownFlips(data) != []:
        drawFlipMark(canvas, data, (x + indent / 2 - 2, y))
        drawText(canvas, (x + indent, y), "flipped", font, data.textColor, "w")
