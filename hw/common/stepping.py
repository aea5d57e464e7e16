"""The Operations view: each pile as a row, changing one operation at a time.

A game makes its whole move at once. The picture may be some operations behind
the game (data.stepsBack), and is worked out by undoing those.

A row is (name, "stack" or "queue", cards). A card that has left one pile and
not yet joined another is in an extra row, called Held. A tile is (card, box).
"""

import math
from typing import TypeAlias

from hw.common.boxes import Box
from hw.common.cards import Card
from hw.common.fields import Opened
from hw.common.sliding import easeOut
from hw.common.structures import Operation, clearOperations

Row: TypeAlias = tuple[str, str, list[Card]]
Tile: TypeAlias = tuple[Card, Box]


def showStep(data: Opened, stepsBack: int) -> None:
    """Slide the picture to this many operations behind the game."""
    data.lastStep = (data.stepsBack, data.now)
    data.stepsBack = stepsBack


def catchUp(data: Opened, stepsBack: int = 0) -> None:
    """Jump the picture to the game's state, or to some operations before it."""
    data.lastStep = (stepsBack, -math.inf)
    data.stepsBack = stepsBack


def showFirstStep(data: Opened) -> None:
    """Show the first operation of the move that has just been made."""
    catchUp(data)
    if data.areOperationsShown:
        data.stepsBack = len(data.operations) - data.oldOperationCount
        showStep(data, max(data.stepsBack - 1, 0))


def getStepProgress(data: Opened) -> float:
    """Return how far the latest step has slid, from 0 to 1."""
    seconds = 0.35
    _, start = data.lastStep
    return min((data.now - start) / seconds, 1)


def openOutFurther(data: Opened) -> None:
    """Go from closed, to open with no names, to open with names, to closed."""
    if data.areOperationsShown and not data.arePilesNamed:
        data.arePilesNamed = True
    else:
        data.areOperationsShown = not data.areOperationsShown
        data.arePilesNamed = False
        clearOperations(data)
        catchUp(data)


def getShownOperations(data: Opened) -> list[Operation]:
    """List the operations that the picture has reached."""
    return data.operations[: len(data.operations) - data.stepsBack]


def rewindRows(data: Opened, rows: list[Row], stepsBack: int) -> list[Row]:
    """Return the rows as they were some operations ago, with Held first."""
    names = [name for name, _, _ in rows]
    piles = [list(cards) for _, _, cards in rows]
    held: list[Card] = []
    operations = list(data.operations)
    for _ in range(stepsBack):
        verb, name, card = operations.pop()
        if verb == "shuffle":  # go back to the order in which they were taken
            held = [taken for _, _, taken in operations[-len(held) :]]
        elif verb in ("push", "enqueue"):
            held.append(piles[names.index(name)].pop())
        elif verb in ("pop", "dequeue"):
            pile = piles[names.index(name)]
            pile.insert(0 if verb == "dequeue" else len(pile), card)
            held.remove(card)
    rewound = [(name, kind, pile) for (name, kind, _), pile in zip(rows, piles)]
    return [("Held", "", held)] + rewound


def getRowBox(index: int, rowCount: int) -> Box:
    left, top, right, bottom = 250, 196, 970, 700
    height = 60
    y = top + index * (bottom - top) // rowCount
    return left, y, right, y + height


def layOutRow(cards: list[Card], box: Box) -> list[Tile]:
    """Make a row's tiles. In a long row, the middle ones are squeezed."""
    left, top, right, bottom = box
    width = 45
    atEachEnd = 6
    squeezedCount = max(len(cards) - 2 * atEachEnd, 1)
    middleRoom = right - left - 2 * atEachEnd * width
    narrow = min(width, middleRoom / squeezedCount)
    tiles = []
    for index, card in enumerate(cards):
        isInMiddle = atEachEnd <= index < len(cards) - atEachEnd
        step = narrow if isInMiddle else width
        tiles.append((card, (left, top, left + step, bottom)))
        left += step
    return tiles


def getTiles(data: Opened, rows: list[Row], stepsBack: int) -> list[Tile]:
    rows = rewindRows(data, rows, stepsBack)
    tiles = []
    for index, (_, _, cards) in enumerate(rows):
        tiles += layOutRow(cards, getRowBox(index, len(rows)))
    return tiles


def getMovingTiles(data: Opened, rows: list[Row]) -> list[Tile]:
    """List the tiles as they look now. The ones that move furthest are last."""
    stepsBefore, _ = data.lastStep
    amount = easeOut(getStepProgress(data))
    oldTiles = sorted(getTiles(data, rows, stepsBefore))
    newTiles = sorted(getTiles(data, rows, data.stepsBack))
    tiles = []
    for (card, oldBox), (_, newBox) in zip(oldTiles, newTiles):
        sides = [old + (new - old) * amount for old, new in zip(oldBox, newBox)]
        left, top, right, bottom = sides
        distance = math.dist(oldBox, newBox)
        tiles.append((distance, card, (left, top, right, bottom)))
    return [(card, box) for _, card, box in sorted(tiles)]
