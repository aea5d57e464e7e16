"""The full Solitaire starts here. For the plain answer, in one file, read
hw/answers/hw6.py.
"""

import sys
from pathlib import Path

if __name__ == "__main__":  # run as a file, it must be told where hw is
    sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

import eventBasedAnimation
from hw.solitaire.controls import (
    focusLost,
    init,
    keyPressed,
    mouseDragged,
    mouseHovered,
    mousePressed,
    mouseReleased,
    rightMousePressed,
    timerFired,
)
from hw.solitaire.layout import getWindowSize
from hw.solitaire.view import redrawAll


def playSolitaire() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, keyFn=keyPressed,
        stepFn=timerFired, drawFn=redrawAll, mouseMoveFn=mouseHovered,
        mouseDragFn=mouseDragged, mouseReleaseFn=mouseReleased,
        rightMouseFn=rightMousePressed, focusLostFn=focusLost, width=width,
        height=height, fitToWindow=True, keepShapes=True)  # fmt: skip


if __name__ == "__main__":
    if sys.argv[1:]:  # such as --plain
        from hw.tools.commands import main

        sys.exit(main(["solitaire", *sys.argv[1:]]))
    playSolitaire()
