"""Starts War."""

import eventBasedAnimation
from hw.common.buttons import mouseMoved, releaseButton
from hw.war.controls import init, keyPressed, mousePressed, timerFired
from hw.war.layout import getWindowSize
from hw.war.view import redrawAll


def playWar() -> None:
    width, height = getWindowSize()
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, keyFn=keyPressed,
        stepFn=timerFired, drawFn=redrawAll, mouseMoveFn=mouseMoved,
        mouseReleaseFn=releaseButton, width=width, height=height,
        fitToWindow=True, keepShapes=True, debugKeys=False,
    )  # fmt: skip
