"""After a win the cards leave the foundations one by one, and dance round
the table in a shower of confetti. It all follows from the time since the win.
"""

import math
from tkinter import Canvas

from hw.common.boxes import Data, Point, makeBoxAround
from hw.common.look import drawBox
from hw.common.sliding import Sprite, blendSprites, easeOut, startSlides
from hw.solitaire.layout import getSprites, getTableSprites


def getDancePoint(data: Data, share: float, seconds: float) -> Point:
    """A point on a turning ring, which swells into a flower and back."""
    middleY, radiusX, radiusY = 410, 400, 258
    turnSpeed, petals, swellSpeed, petalDepth = 0.55, 6, 0.9, 0.15
    angle = 2 * math.pi * share + turnSpeed * seconds
    swell = petalDepth * (1 - math.cos(swellSpeed * seconds)) / 2
    reach = 1 - swell * (1 + math.cos(petals * angle - 2 * seconds))
    x = data.width / 2 + radiusX * reach * math.sin(angle)
    y = middleY - radiusY * reach * math.cos(angle)
    return x - data.cardWidth / 2, y - data.cardHeight / 2


def getDancingSprites(data: Data) -> list[Sprite]:
    firstLeaves, stagger, flight = 0.3, 0.045, 0.7  # seconds
    seconds = data.now - data.celebrationStart
    sprites = getTableSprites(data)
    waiting, dancing = [], []
    for index, sprite in enumerate(sprites):
        share = index / len(sprites)
        leaves = firstLeaves + stagger * (len(sprites) - 1 - index)
        if seconds < leaves:
            waiting.append(sprite)
        else:
            x, y = getDancePoint(data, share, seconds)
            amount = easeOut(min((seconds - leaves) / flight, 1))
            goal = (sprite[0], x, y, True)
            dancing.append(blendSprites(sprite, goal, amount))
    return waiting + dancing


def isCelebrationOver(data: Data) -> bool:
    longest = 20  # seconds
    return bool(data.now - data.celebrationStart > longest)


def endCelebration(data: Data) -> None:
    """Send the dancers back to the foundations."""
    if data.celebrationStart is not None:
        startSlides(data, getDancingSprites(data), getSprites(data), 0.45)
        data.celebrationStart = None


def drawConfetti(canvas: Canvas, data: Data) -> None:
    """Each piece gets its column, speed and twirl from its own number."""
    colors = [data.accentColor, "#ff6b6b", "#ffffff", "#6cc6ff", "#c79bff"]
    pieces, columnStep, slowest, size = 70, 383, 110, 11
    seconds = data.now - data.celebrationStart
    for piece in range(pieces):
        fallen = seconds * (slowest + piece * columnStep % 90) - piece * size
        x = piece * columnStep % data.width + size * math.sin(seconds + piece)
        width = size * abs(math.sin(5 * seconds + piece)) + 1
        if fallen > 0:
            box = makeBoxAround(x, fallen % data.height, width, size * 0.7)
            drawBox(canvas, box, colors[piece % len(colors)])
