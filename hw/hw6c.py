"""The full Tetris starts here. Its rules are in tetris/rules.py.

These handlers call the tutorial's init, keyPressed, timerFired and redrawAll,
until B switches the extras on.
"""

import sys
from pathlib import Path

if __name__ == "__main__":  # run as a file, it must be told where hw is
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.tetris.layout import getWindowSize
from hw.tetris.modes import (
    focusLost,
    initModes,
    routeClick,
    routeKey,
    routeKeyRelease,
    routeTick,
)
from hw.tetris.modesView import drawModes


def playTetris() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=initModes, mouseFn=routeClick, keyFn=routeKey,
        stepFn=routeTick, drawFn=drawModes, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, keyReleaseFn=routeKeyRelease,
        focusLostFn=focusLost,
        width=width, height=height, fitToWindow=True)  # fmt: skip


if __name__ == "__main__":
    playTetris()
