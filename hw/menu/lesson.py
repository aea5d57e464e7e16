"""The stacks and queues lesson, which goes on from Idiot's Delight to War in the same window.

No game may import another, so they are joined here.
"""

from collections.abc import Callable
from typing import Any

import eventBasedAnimation
from hw.common.keys import getKey, isIgnored
from hw.common.overlays import isCovered
from hw.common.screens import canGoBack
from hw.idiotsDelight import play
from hw.war import controls, view

WAR_HANDLERS: dict[str, Callable[..., None]] = {
    "mouseFn": controls.mousePressed,
    "keyFn": controls.keyPressed,
    "stepFn": controls.timerFired,
    "drawFn": view.redrawAll,
}


class StacksLesson:
    """Gives each event to Idiot's Delight or, once its part is over, to War."""

    def __init__(self) -> None:
        self.data: Any = None
        self.firstGame: dict[str, Any] | None = None  # its fields, while War is on the screen

    def setUp(self, data: Any) -> None:
        self.data = data
        self.firstGame = None

    def around(self, keyword: str, handler: eventBasedAnimation.Handler, *arguments: Any) -> None:
        data = self.data
        if keyword not in WAR_HANDLERS:
            handler(*arguments)
        elif self.firstGame is None:
            handler(*arguments)
            if data.isLessonOver:
                data.isLessonOver = False
                self.firstGame = dict(vars(data))
                controls.initGame(data, data.dealNumber, isInLesson=True)
        elif keyword == "keyFn" and self.isGoingBack(*arguments):
            vars(data).update(self.firstGame)
            self.firstGame = None
        else:
            WAR_HANDLERS[keyword](*arguments, data)

    def isGoingBack(self, event: Any) -> bool:
        """Whether this is PgUp, on War's first screen."""
        isBack = getKey(event) == "prior" and not isIgnored(event)
        return isBack and not canGoBack(self.data) and not isCovered(self.data)


def playIdiotsDelight() -> None:
    lesson = StacksLesson()
    eventBasedAnimation.startFrom(play.playIdiotsDelight, lesson.setUp, around=lesson.around)
