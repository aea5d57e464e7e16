"""What every game's window has: its colors, a status line and a clock.

data.now is the time, in seconds, of the event that is being handled.
"""

import time
from typing import Literal

from hw.common.buttons import Choice
from hw.common.fields import Look, Speed, Window
from hw.common.look import getFont
from hw.common.news import initNews


def initWindow(data: Window, title: str) -> None:
    initLook(data)
    initNews(data)
    data.windowTitle = title
    data.status = ""
    data.isHelpShown = False
    data.extraKeys = []
    data.typedDeal = None
    data.mouse = (-1, -1)
    data.pressedBox = None
    data.now = data.realNow = time.monotonic()
    data.tempo = 1
    data.ownDelay = 0


def enlargeStatus(data: Look) -> None:
    """Make the status line tall enough to be read across a classroom."""
    data.statusBottom = 72


def readClock(data: Window) -> float:
    """Bring data.now up to date, and return how many seconds have passed."""
    before = data.realNow
    data.realNow = time.monotonic()
    passed = (data.realNow - before) * data.tempo
    data.now += passed
    noteTempo(data)
    return passed


def noteTempo(data: Window) -> None:
    """Speed up or slow down the game's clock, after Ctrl + or Ctrl -.

    Those keys only change timerDelay, which the game soon overwrites.
    """
    most = 32
    if data.ownDelay not in (0, data.timerDelay):
        tempo = data.tempo * data.ownDelay / max(data.timerDelay, 1)
        data.tempo = min(max(tempo, 1 / most), most)
        data.ownDelay = data.timerDelay


def setDelay(data: Window, milliseconds: float) -> None:
    data.timerDelay = data.ownDelay = milliseconds


def setPace(data: Window, isBusy: bool) -> None:
    """Tick 60 times a second while something moves, and rest otherwise."""
    busyDelay = 16
    restingDelay = 500
    setDelay(data, busyDelay if isBusy else restingDelay)


def formatTime(seconds: float) -> str:
    """Such as "3:07"."""
    secondsPerMinute = 60
    minutes, rest = divmod(int(seconds), secondsPerMinute)
    return f"{minutes}:{rest:02}"


def getSpeedNames() -> list[Literal["slow", "normal", "fast"]]:
    return ["slow", "normal", "fast"]


def pickBySpeed(data: Speed, slow: float, normal: float, fast: float) -> float:
    """Return whichever of the three values goes with data.speed."""
    return [slow, normal, fast][getSpeedNames().index(data.speed)]


def getSpeedChoice(data: Speed, whose: str = "AI") -> Choice:
    """Return the button for data.speed. It is one width at every speed."""
    widest = len(f"{whose} speed: normal")
    return "speed", f"{whose} speed: {data.speed}".ljust(widest), "normal"


def changeSpeed(data: Speed) -> None:
    """Switch to the next speed, and from the last back to the first."""
    names = getSpeedNames()
    data.speed = names[(names.index(data.speed) + 1) % len(names)]


def initLook(data: Look) -> None:
    """Name the colors, the fonts, and the heights of the bars at the top."""
    data.feltColor = "#14603c"
    data.hollowColor = "#125838"
    data.outlineColor = "#4d9670"
    data.feltTextColor = "#b9dcc8"
    data.toolbarColor = "#171c22"
    data.statusColor = "#0c3a25"
    data.panelColor = "#20272f"
    data.edgeColor = "#4a5766"
    data.textColor = "#f4f6f8"
    data.quietColor = "#a9b4c0"
    data.accentColor = "#ffcf40"
    data.warningColor = "#ff8f70"
    data.shadowColor = "#080e0c"
    initFonts(data)
    data.toolbarBottom = 38
    data.statusBottom = 64


def initFonts(data: Look) -> None:
    data.smallFont = getFont(size=14)
    data.smallBoldFont = getFont(size=14, weight="bold")
    data.listFont = getFont(size=15)
    data.textFont = getFont(size=16)
    data.labelFont = getFont(size=17, weight="bold")
    data.headingFont = getFont(size=20, weight="bold")
