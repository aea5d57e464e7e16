"""The framework opens the window, and calls our handlers until it closes."""

import eventBasedAnimation
from hw.solitaire.plain.controls import init, keyPressed, mousePressed
from hw.solitaire.plain.view import redrawAll


def playSolitaire() -> None:
    eventBasedAnimation.run(
        initFn=init, mouseFn=mousePressed, keyFn=keyPressed, drawFn=redrawAll,
        width=723, height=800,
    )  # fmt: skip
