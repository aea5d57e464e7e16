"""Starts the parity trick."""

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.parity.controls import init, keyPressed, mousePressed, timerFired
from hw.parity.layout import getWindowSize
from hw.parity.view import redrawAll


def playParityTrick() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, keyFn=keyPressed,
        stepFn=timerFired, drawFn=redrawAll, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, width=width, height=height,
        fitToWindow=True, keepShapes=True, debugKeys=False,
    )  # fmt: skip
