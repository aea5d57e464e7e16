"""Starts the full Tetris. The answer is hw/answers/hw6c.py.

These handlers call the tutorial's init, keyPressed, timerFired and redrawAll,
until B switches the extras on.
"""

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.tetris.layout import getWindowSize
from hw.tetris.modes import (
    focusLost,
    initModes,
    routeClick,
    routeKey,
    routeTick,
)
from hw.tetris.modesView import drawModes


def playTetris() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=initModes, mouseFn=routeClick, keyFn=routeKey,
        stepFn=routeTick, drawFn=drawModes, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, focusLostFn=focusLost,
        width=width, height=height, fitToWindow=True, keepShapes=True,
        debugKeys=False)  # fmt: skip
