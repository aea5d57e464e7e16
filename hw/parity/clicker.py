"""Next and Back, which between them can give the whole lesson."""

import random

from hw.parity.fields import Data
from hw.parity.lesson import (
    findObstacle,
    flipInSecret,
    getFlipLimits,
    goOn,
    recallStep,
    rememberStep,
    setWord,
    takeFlipsBack,
)
from hw.parity.rules import Spot, addParityCards


def pressNext(data: Data) -> None:
    """If a step waits for the class, a second Next does it for them."""
    rememberStep(data)
    if findObstacle(data) != "" and not data.wasNudged:
        data.feedback = findObstacle(data) + " Or go on, to have it done."
        data.wasNudged = True
        return
    if findObstacle(data) != "":
        doForTheClass(data)
    data.wasNudged = False
    goOn(data)


def doForTheClass(data: Data) -> None:
    if data.stage == "type":
        setWord(data, "HELLO")
    elif data.stage == "setExtras":
        data.faces = [row[:-1] for row in data.faces[:-1]]
        addParityCards(data.faces)
    else:
        fewest, _ = getFlipLimits(data)
        takeFlipsBack(data)
        for spot in pickCorners(data)[:fewest]:
            flipInSecret(data, spot)


def pickCorners(data: Data) -> list[Spot]:
    """Of a rectangle, with two opposite ones first. They are extra cards only
    where the grid has no others.
    """
    row, otherRow = pickTwo(data.rows)
    col, otherCol = pickTwo(data.cols)
    return [(row, col), (otherRow, otherCol), (row, otherCol), (otherRow, col)]


def pickTwo(count: int) -> list[int]:
    return [0, 1] if count == 1 else random.sample(range(count), 2)


def pressBack(data: Data) -> None:
    if data.pastSteps == []:
        data.feedback = "This is the first step."
    else:
        recallStep(data)
