"""The framework opens the window, and calls our handlers until it closes."""

import eventBasedAnimation
from hw.tetris.plain.controls import init, keyPressed, timerFired
from hw.tetris.plain.layout import getWindowSize
from hw.tetris.plain.view import redrawAll


def playTetris() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, keyFn=keyPressed, stepFn=timerFired, drawFn=redrawAll,
        width=width, height=height,
    )  # fmt: skip
