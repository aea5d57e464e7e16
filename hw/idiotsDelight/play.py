"""Starts Idiot's Delight."""

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.idiotsDelight.controls import init, keyPressed, mousePressed, timerFired
from hw.idiotsDelight.layout import getWindowSize
from hw.idiotsDelight.view import redrawAll


def playIdiotsDelight() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, keyFn=keyPressed,
        stepFn=timerFired, drawFn=redrawAll, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, width=width, height=height,
        fitToWindow=True, keepShapes=True, debugKeys=False,
    )  # fmt: skip
