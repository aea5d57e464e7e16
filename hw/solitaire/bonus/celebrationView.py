"""Drawing the confetti that falls after a win."""

import math
from tkinter import Canvas

from hw.common.boxes import makeBoxAround
from hw.common.look import drawBox
from hw.solitaire.bonus.celebration import getSecondsSinceWin
from hw.solitaire.fields import Data


def drawConfetti(canvas: Canvas, data: Data) -> None:
    """Draw each piece, with a column, speed and spin set by its number."""
    colors = [data.accentColor, "#ff6b6b", "#ffffff", "#6cc6ff", "#c79bff"]
    pieces = 70
    columnStep = 383
    slowest = 110
    size = 11
    speedSpread = 90
    twirlSpeed = 5
    flatness = 0.7
    seconds = getSecondsSinceWin(data)
    for piece in range(pieces):
        speed = slowest + piece * columnStep % speedSpread
        fallen = seconds * speed - piece * size
        x = piece * columnStep % data.width + size * math.sin(seconds + piece)
        width = size * abs(math.sin(twirlSpeed * seconds + piece)) + 1
        if fallen > 0:
            box = makeBoxAround(x, fallen % data.height, width, size * flatness)
            drawBox(canvas, box, colors[piece % len(colors)])
