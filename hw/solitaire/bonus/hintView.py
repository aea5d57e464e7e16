"""Drawing a hint, its warning, and the "Thinking" sign."""

import math
from tkinter import Canvas

from hw.answers.hw6 import isDraw, makeDeck
from hw.common.boxes import Point, getCenter, growBox, makeBoxAround
from hw.common.cards import getCardName
from hw.common.images import getCardBox
from hw.common.look import (
    drawBox,
    drawHighlight,
    drawLabel,
    drawRoundBox,
    drawText,
)
from hw.solitaire.bonus.turns import isTryingGames
from hw.solitaire.computer.advice import findCard
from hw.solitaire.fields import Data
from hw.solitaire.layout import getGripBox


def drawHint(canvas: Canvas, data: Data) -> None:
    """Outline the cards to move, with an arrow to where they go."""
    if data.hint is None:
        return
    source, count, target = data.hint
    if isDraw(data.hint):
        drawHighlight(canvas, data, getGripBox(data, (("deck", 0), 1)), width=5)
        return
    sourceBox = getGripBox(data, (source, count))
    targetBox = getGripBox(data, (target, 1))
    drawHighlight(canvas, data, sourceBox, width=5)
    drawHighlight(canvas, data, targetBox, width=3)
    left, top, _, _ = sourceBox
    start = getCenter(getCardBox(data, left, top))
    drawArrow(canvas, data, start, getCenter(targetBox))


def drawArrow(canvas: Canvas, data: Data, start: Point, end: Point) -> None:
    shaft = 4
    headWidth = 14
    headLength = 28
    x, y = start
    endX, endY = end
    length = math.dist(start, end)
    dx, dy = (endX - x) / length, (endY - y) / length
    neck = length - headLength
    side = [(0, shaft), (neck, shaft), (neck, headWidth), (length, 0)]
    outline = side + [(along, -across) for along, across in side[::-1]]
    points = [
        (x + dx * along - dy * out, y + dy * along + dx * out)
        for along, out in outline
    ]
    canvas.create_polygon(points, fill=data.accentColor, outline="#5c4500")


def drawThinking(canvas: Canvas, data: Data) -> None:
    """Show "Thinking..." while the player is waiting for the computer."""
    isAwaited = data.isHintWanted or data.autoPlay is not None
    isLate = data.isThinking and isAwaited and data.slides == []
    if isLate or isTryingGames(data):
        dotsPerSecond = 4
        mostDots = 3
        width = 104
        indent = 12
        dots = "." * (1 + int(data.now * dotsPerSecond) % mostDots)
        left = data.width - width
        box = (left, data.toolbarBottom, data.width, data.statusBottom)
        _, y = getCenter(box)
        point = (left + indent, y)
        font = data.smallBoldFont
        drawBox(canvas, box, data.statusColor)
        drawText(canvas, point, "Thinking" + dots, font, data.accentColor, "w")


def markWaitingCard(canvas: Canvas, data: Data, line: str) -> None:
    """Outline the card that a warning names, and tag it "not yet"."""
    tagWidth, tagHeight = 64, 20
    tagDrop = 38
    font = data.smallBoldFont
    for card in makeDeck():
        grip = findCard(data, card)
        if grip and line.startswith(f"Not yet the {getCardName(card)}"):
            box = growBox(getGripBox(data, grip), 2)
            left, top, right, _ = box
            x, y = (left + right) / 2, top + tagDrop
            tag = makeBoxAround(x, y, tagWidth, tagHeight)
            drawRoundBox(canvas, box, "", data.warningColor, width=4)
            drawRoundBox(canvas, tag, data.warningColor)
            drawLabel(canvas, (x, y), "not yet", font, data.toolbarColor)


def drawWaits(canvas: Canvas, data: Data) -> None:
    """Draw a hint's warning, if it has one, as a second status line."""
    x = 12
    firstY, secondY = 48, 64
    bottom = 72
    box = (0, data.toolbarBottom, data.width, bottom)
    font = data.smallFont
    for line in data.waits:
        drawBox(canvas, box, data.statusColor)
        drawText(canvas, (x, firstY), data.status, font, data.textColor, "w")
        drawText(canvas, (x, secondY), line, font, data.warningColor, "w")
        markWaitingCard(canvas, data, line)
