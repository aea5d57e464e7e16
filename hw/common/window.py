"""What every game's window has: its colors, a status line and a clock.

data.now is the time, in seconds, of the event that is being handled.
"""

import time
from typing import Literal

import eventBasedAnimation
from hw.common.buttons import Choice
from hw.common.fields import Look, Speed, Window
from hw.common.look import getFont
from hw.common.news import initNews


def initWindow(data: Window, title: str) -> None:
    initLook(data)
    initNews(data)
    data.windowTitle = title
    data.status = ""
    data.isHelpShown, data.extraKeys = False, []
    data.typedDeal = None
    data.mouse = (-1, -1)
    data.pressedBox = None
    data.now = data.realNow = time.monotonic()
    data.tempo, data.ownDelay = 1, 0


def enlargeStatus(data: Look) -> None:
    """Make the status line tall enough to be read across a classroom."""
    data.statusBottom = 72


def readClock(data: Window) -> float:
    """Bring data.now up to date, and return how many seconds have passed."""
    before, data.realNow = data.realNow, time.monotonic()
    passed = (data.realNow - before) * data.tempo
    data.now += passed
    noteTempo(data)
    return passed


def noteTempo(data: Window) -> None:
    """Ctrl + and Ctrl - change timerDelay, which a game soon sets anew. So the
    change goes into the game's clock, where it lasts.
    """
    most = 32
    if data.ownDelay not in (0, data.timerDelay):
        tempo = data.tempo * data.ownDelay / max(data.timerDelay, 1)
        data.tempo = min(max(tempo, 1 / most), most)
        data.ownDelay = data.timerDelay


def setDelay(data: Window, milliseconds: float) -> None:
    data.timerDelay = data.ownDelay = milliseconds


def isOldFramework() -> bool:
    """Whether this is the course's own version 1.10. That has no right click,
    keeps Ctrl keys to itself, and always sleeps out the whole timerDelay.
    """
    return not hasattr(eventBasedAnimation, "drive")


def setPace(data: Window, isBusy: bool) -> None:
    """Tick 60 times a second while something moves, and rest otherwise."""
    busyDelay, restingDelay, napDelay = 16, 500, 40
    if isBusy:
        setDelay(data, busyDelay)
    else:
        setDelay(data, napDelay if isOldFramework() else restingDelay)


def getSpeedNames() -> list[Literal["slow", "normal", "fast"]]:
    return ["slow", "normal", "fast"]


def pickBySpeed(data: Speed, slow: float, normal: float, fast: float) -> float:
    return [slow, normal, fast][getSpeedNames().index(data.speed)]


def getSpeedChoice(data: Speed, whose: str = "AI") -> Choice:
    """The button that sets data.speed; it keeps one width for all speeds."""
    widest = len(f"{whose} speed: normal")
    return "speed", f"{whose} speed: {data.speed}".ljust(widest), "normal"


def changeSpeed(data: Speed) -> None:
    """Go on to the next speed, and from the last back to the first."""
    names = getSpeedNames()
    data.speed = names[(names.index(data.speed) + 1) % len(names)]


def initLook(data: Look) -> None:
    """Name the colors, the fonts, and the heights of the bars at the top."""
    data.feltColor, data.hollowColor = "#14603c", "#125838"
    data.outlineColor, data.feltTextColor = "#4d9670", "#b9dcc8"
    data.toolbarColor, data.statusColor = "#171c22", "#0c3a25"
    data.panelColor, data.edgeColor = "#20272f", "#4a5766"
    data.textColor, data.quietColor = "#f4f6f8", "#a9b4c0"
    data.accentColor, data.warningColor = "#ffcf40", "#ff8f70"
    data.shadowColor = "#080e0c"
    data.smallFont = getFont(size=14)
    data.smallBoldFont = getFont(size=14, weight="bold")
    data.listFont, data.textFont = getFont(size=15), getFont(size=16)
    data.labelFont = getFont(size=17, weight="bold")
    data.headingFont = getFont(size=20, weight="bold")
    data.toolbarBottom, data.statusBottom = 38, 64
