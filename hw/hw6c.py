"""Homework 6c starts here. To read the game, begin at tetris/rules.py.

The tutorial's init, keyPressed, timerFired and redrawAll are in controls.py
and view.py. modes.py calls them, until B switches the extras on.
"""

import sys
from pathlib import Path

if __name__ == "__main__":  # run as a file, it must be told where hw is
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.tetris.layout import getWindowSize
from hw.tetris.modes import (
    drawModes,
    focusLost,
    initModes,
    routeClick,
    routeKey,
    routeKeyRelease,
    routeTick,
)


def playTetris() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=initModes, mouseFn=routeClick, keyFn=routeKey,
        stepFn=routeTick, drawFn=drawModes, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, keyReleaseFn=routeKeyRelease,
        focusLostFn=focusLost, width=width, height=height,
    )  # fmt: skip


if __name__ == "__main__":
    playTetris()
