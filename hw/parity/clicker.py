"""Next and Back, which between them can give the whole lesson."""

import random

from hw.parity.fields import Data
from hw.parity.grid import select
from hw.parity.lesson import (
    findObstacle,
    flipInSecret,
    goOn,
    rememberStep,
    setWord,
)
from hw.parity.rules import addParityCards


def pressNext(data: Data) -> None:
    """If a step waits for the class, a second Next does it for them."""
    if findObstacle(data) != "" and not data.wasNudged:
        data.feedback = findObstacle(data) + " Or go on, to have it done."
        data.wasNudged = True
        return
    doForTheClass(data)
    rememberStep(data)
    data.wasNudged = False
    goOn(data)


def doForTheClass(data: Data) -> None:
    while findObstacle(data) != "":
        spot = (random.randrange(data.rows), random.randrange(data.cols))
        if data.stage == "type":
            setWord(data, "HELLO")
        elif data.stage == "setExtras":
            data.faces = [row[:-1] for row in data.faces[:-1]]
            addParityCards(data.faces)
        elif spot not in data.flips:
            flipInSecret(data, spot)
        else:  # the grid may have only this card, besides the extra ones
            flipInSecret(data, select(data.grid))


def pressBack(data: Data) -> None:
    data.wasNudged, data.feedback = False, ""
    if data.pastSteps == []:
        data.feedback = "This is the first step."
        return
    data.lesson, data.stage, data.isExplained, table = data.pastSteps.pop()
    data.rows, data.cols, data.grid, data.faces, data.flips, data.word = table
