"""What every game's window has: a toolbar, a status line and a clock.

data.now is the time, in seconds, of the event that is being handled.
"""

import time
from tkinter import Canvas

from hw.common.boxes import Data
from hw.common.buttons import Button, Choice, drawButtons
from hw.common.look import drawBox, drawText, getFont, initLook


def initWindow(data: Data, title: str) -> None:
    initLook(data)
    data.windowTitle = title
    data.status = ""
    data.isHelpShown = False
    data.typedDeal = None
    data.mouse = (-1, -1)
    data.pressedBox = None
    data.now = time.monotonic()


def readClock(data: Data) -> float:
    """Bring data.now up to date, and return how many seconds have passed."""
    before, data.now = data.now, time.monotonic()
    return float(data.now - before)


def setPace(data: Data, isBusy: bool) -> None:
    """Tick 60 times a second while something moves, and rest otherwise."""
    busyDelay, restingDelay = 16, 500
    data.timerDelay = busyDelay if isBusy else restingDelay


def getSpeedNames() -> list[str]:
    return ["slow", "normal", "fast"]


def pickBySpeed(data: Data, slow: float, normal: float, fast: float) -> float:
    return [slow, normal, fast][getSpeedNames().index(data.speed)]


def getSpeedChoice(data: Data) -> Choice:
    """The button that sets data.speed; it keeps one width for all speeds."""
    return "speed", f"Speed: {data.speed}".ljust(13), "normal"


def changeSpeed(data: Data) -> None:
    """Go on to the next speed, and from the last back to the first."""
    names = getSpeedNames()
    data.speed = names[(names.index(data.speed) + 1) % len(names)]


def drawTable(canvas: Canvas, data: Data) -> None:
    drawBox(canvas, (0, 0, data.width, data.height), data.feltColor)


def drawToolbar(canvas: Canvas, data: Data, buttons: list[Button]) -> None:
    """Draw the toolbar, and below it the status line."""
    drawBox(canvas, (0, 0, data.width, data.statusBottom), data.statusColor)
    drawBox(canvas, (0, 0, data.width, data.toolbarBottom), data.toolbarColor)
    drawButtons(canvas, data, buttons)
    start = (12, (data.toolbarBottom + data.statusBottom) / 2)
    sizes = [16, 14, 12]  # take the first that fits
    for size in sizes:
        font = getFont(size)
        item = drawText(canvas, start, data.status, font, data.textColor, "w")
        if size == sizes[-1] or canvas.bbox(item)[2] < data.width:
            return
        canvas.delete(item)
