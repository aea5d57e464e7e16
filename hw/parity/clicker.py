"""Next and Back, which between them can give the whole lesson."""

import random

from hw.common.history import Saved
from hw.common.screens import canGoBack, takeLastScreen
from hw.parity.fields import Data
from hw.parity.lesson import (
    findObstacle,
    flipInSecret,
    getFlipLimits,
    goOn,
    setWord,
    takeFlipsBack,
)
from hw.parity.rules import Spot, addParityCards


def pressNext(data: Data) -> None:
    """Take the next step. If it waits for the class, offer to do their part."""
    obstacle = findObstacle(data)
    if obstacle == "":
        goOn(data)
    elif data.wasNudged:
        data.feedback = ""
        doForTheClass(data)
    else:
        data.feedback = (
            f"{obstacle} Or press PgDn or Enter, and the computer will do it."
        )
    data.wasNudged = obstacle != "" and not data.wasNudged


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
    """Pick the corners of a rectangle, with two opposite ones first.

    They are extra cards only if the grid has a single row or column.
    """
    row, otherRow = pickTwo(data.rows)
    col, otherCol = pickTwo(data.cols)
    return [(row, col), (otherRow, otherCol), (row, otherCol), (otherRow, col)]


def pickTwo(count: int) -> list[int]:
    return [0, 1] if count == 1 else random.sample(range(count), 2)


def saveScreen(data: Data) -> Saved:
    """Return a copy of all that the lesson is showing."""
    grid = tuple([tuple(row) for row in data.grid])
    faces = tuple([tuple(row) for row in data.faces])
    table = (data.rows, data.cols, grid, faces, tuple(data.flips))
    place = (data.lesson, data.stage, data.flipsWanted, data.wasNudged)
    words = (data.word, data.hasTyped, data.feedback)
    return table, place, words, (data.isExplained, data.areBitsShown)


def pressBack(data: Data) -> None:
    """Undo the last press."""
    if not canGoBack(data):
        return
    table, place, words, switches = takeLastScreen(data)
    data.rows, data.cols, grid, faces, flips = table
    data.grid = [list(row) for row in grid]
    data.faces = [list(row) for row in faces]
    data.flips = list(flips)
    data.lesson, data.stage, data.flipsWanted, data.wasNudged = place
    data.word, data.hasTyped, data.feedback = words
    data.isExplained, data.areBitsShown = switches
