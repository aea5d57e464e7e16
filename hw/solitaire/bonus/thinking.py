"""Runs the computer player's search on the game that is on the screen.

After every change it thinks about the new position, a little at a time,
between frames. So a hint is usually ready before it is asked for, and a dead
end is noticed without being asked about.
"""

import time

from hw.solitaire.computer.advice import Advice, getAdvice
from hw.solitaire.computer.player import (
    hasMadeUpMind,
    isProvedStuck,
    lookAtTable,
    think,
)
from hw.solitaire.fields import Data


def clearMind(data: Data) -> None:
    data.mind = None
    data.isStuck = False


def startThinking(data: Data) -> None:
    data.isThinking = True
    data.isDeadEndShown = False


def showDeadEnd(data: Data, isShown: bool) -> None:
    data.isDeadEndShown = isShown


def thinkForAWhile(data: Data, seconds: float) -> None:
    """Search for about this long. The time taken never changes the answer."""
    positionsPerSlice = 40
    if data.isStuck:  # no move leads out of a proved dead end
        data.isThinking = False
        return
    seen = lookAtTable(data)
    stopTime = time.perf_counter() + seconds
    while data.isThinking and time.perf_counter() < stopTime:
        data.mind = think(seen, data.mind, positionsPerSlice)
        data.isThinking = not hasMadeUpMind(data.mind)
        data.isStuck = not data.isThinking and isProvedStuck(seen, data.mind)
    if data.isStuck:
        announceDeadEnd(data)


def announceDeadEnd(data: Data) -> None:
    data.isDeadEndShown = True
    data.status = "The computer found no useful move from here."
    if data.isStuck:
        data.status = "This game is stuck."


def findAdvice(data: Data) -> Advice | None:
    """Return the computer's next move. If it has none, announce a dead end."""
    advice = None
    if data.mind is not None and not data.isStuck:
        advice = getAdvice(lookAtTable(data), data.mind)
    if advice is None:
        announceDeadEnd(data)
    return advice
