"""The full Tetris starts here. For the plain answer, in one file, read
hw/answers/hw6c.py.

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
        focusLostFn=focusLost, width=width, height=height,
        fitToWindow=True, keepShapes=True)  # fmt: skip


if __name__ == "__main__":
    if sys.argv[1:]:  # such as --plain
        from hw.tools.commands import main

        sys.exit(main(["tetris", *sys.argv[1:]]))
    playTetris()
