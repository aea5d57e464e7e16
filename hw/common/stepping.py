"""Piles opened out, one operation at a time.

A game makes its move at once. The picture may be some operations behind it,
and is worked out by undoing those. A row is (name, "stack" or "queue", cards).
A card that has left one pile and not yet joined another is held.
"""

import math
from typing import TypeAlias

from hw.common.boxes import Box
from hw.common.cards import Card
from hw.common.fields import Opened
from hw.common.sliding import easeOut

Row: TypeAlias = tuple[str, str, list[Card]]
Tile: TypeAlias = tuple[Card, Box]


def showStep(data: Opened, stepsBack: int) -> None:
    data.lastStep, data.stepsBack = (data.stepsBack, data.now), stepsBack


def catchUp(data: Opened) -> None:
    data.stepsBack, data.lastStep = 0, (0, -math.inf)


def showFirstStep(data: Opened) -> None:
    """A move has just been made."""
    catchUp(data)
    if data.areOperationsShown:
        data.stepsBack = len(data.operations) - data.oldOperationCount
        showStep(data, max(data.stepsBack - 1, 0))


def stepBack(data: Opened) -> None:
    showStep(data, min(data.stepsBack + 1, len(data.operations)))


def getStepProgress(data: Opened) -> float:
    seconds = 0.35
    _, start = data.lastStep
    return min((data.now - start) / seconds, 1)


def openOutFurther(data: Opened) -> None:
    """From shut, to open with no names, to open with names, and to shut."""
    if data.areOperationsShown and not data.arePilesNamed:
        data.arePilesNamed = True
    else:
        data.areOperationsShown = not data.areOperationsShown
        data.arePilesNamed = False
        catchUp(data)


def getShownOperations(data: Opened) -> list[tuple[str, str, Card]]:
    """Those that the picture has come to."""
    return data.operations[: len(data.operations) - data.stepsBack]


def rewindRows(data: Opened, rows: list[Row], stepsBack: int) -> list[Row]:
    """The rows as they were, with one more for the cards that are held."""
    names = [name for name, _, _ in rows]
    piles = [list(cards) for _, _, cards in rows]
    held: list[Card] = []
    operations = list(data.operations)
    for _ in range(stepsBack):
        verb, name, card = operations.pop()
        if verb == "shuffle":  # back to the order in which they were taken
            taken = [old for _, _, old in operations[-len(held) :]]
            held = [old for old in held if old not in taken] + taken
        elif verb in ("push", "enqueue"):
            held.insert(0, piles[names.index(name)].pop())
        elif verb != "peek":
            pile = piles[names.index(name)]
            pile.insert(0 if verb == "dequeue" else len(pile), card)
            held.remove(card)
    rewound = [(name, kind, pile) for (name, kind, _), pile in zip(rows, piles)]
    return [("Held", "", held)] + rewound


def getRowBox(index: int, rowCount: int) -> Box:
    left, top, right, bottom, height = 250, 186, 970, 700, 60
    y = top + index * (bottom - top) // rowCount
    return left, y, right, y + height


def layOutRow(cards: list[Card], box: Box) -> list[Tile]:
    """In a long row the middle cards are squeezed, so that the ends show."""
    left, top, right, bottom = box
    width, atEachEnd = 45, 6
    squeezed = max(len(cards) - 2 * atEachEnd, 1)
    narrow = min(width, (right - left - 2 * atEachEnd * width) / squeezed)
    tiles = []
    for index, card in enumerate(cards):
        step = narrow if atEachEnd <= index < len(cards) - atEachEnd else width
        tiles.append((card, (left, top, left + step, bottom)))
        left += step
    return tiles


def getTiles(data: Opened, rows: list[Row], stepsBack: int) -> list[Tile]:
    rows, tiles = rewindRows(data, rows, stepsBack), []
    for index, (_, _, cards) in enumerate(rows):
        tiles += layOutRow(cards, getRowBox(index, len(rows)))
    return tiles


def getMovingTiles(data: Opened, rows: list[Row]) -> list[Tile]:
    """Each card, part of the way from where it was before the last step."""
    before, _ = data.lastStep
    amount, tiles = easeOut(getStepProgress(data)), []
    oldTiles = sorted(getTiles(data, rows, before))
    newTiles = sorted(getTiles(data, rows, data.stepsBack))
    for (card, old), (_, new) in zip(oldTiles, newTiles):
        left, top, right, bottom = [
            a + (b - a) * amount for a, b in zip(old, new)
        ]
        tiles.append((math.dist(old, new), card, (left, top, right, bottom)))
    return [(card, box) for _, card, box in sorted(tiles)]  # movers on top
