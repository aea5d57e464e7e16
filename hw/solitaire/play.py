"""Starts the full Solitaire. The answer is hw/answers/hw6.py."""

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
        height=height, fitToWindow=True, keepShapes=True,
        debugKeys=False)  # fmt: skip
