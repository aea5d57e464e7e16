"""Where each card is. Drawing and clicking both ask getSpots, so they can
never disagree. A spot is (card, x, y), with the card's top left corner.
"""

from typing import TypeAlias

from hw.common.cards import Card
from hw.solitaire.fields import Plain
from hw.solitaire.rules import Grip, Place, getAllPlaces, getCards

Spot: TypeAlias = tuple[Card, int, int]


def initLayout(data: Plain) -> None:
    data.cardWidth, data.cardHeight = 71, 96
    data.margin, data.columnWidth = 32, 98
    data.topRowY, data.pileY = 56, 176
    # How much of a covered card shows. The tallest pile has 6 cards down and
    # 13 up, and so it ends at y = 176 + 6 * 12 + 12 * 28 + 96 = 680.
    data.faceDownStep, data.faceUpStep = 12, 28


def getCorner(data: Plain, place: Place) -> tuple[int, int]:
    """The top left corner of a place. The table has seven columns."""
    kind, index = place
    firstFoundationColumn = 3
    column = index
    if kind == "discard":
        column = 1
    elif kind == "foundation":
        column = firstFoundationColumn + index
    x = data.margin + column * data.columnWidth
    y = data.pileY if kind == "pile" else data.topRowY
    return x, y


def getSpots(data: Plain, place: Place) -> list[Spot]:
    """A spot for each card at this place, from the lowest to the topmost."""
    kind, index = place
    x, y = getCorner(data, place)
    if kind != "pile":
        return [(card, x, y) for card in getCards(data, place)]
    spots = []
    for card in data.faceDown[index]:
        spots.append((card, x, y))
        y += data.faceDownStep
    for card in data.faceUp[index]:
        spots.append((card, x, y))
        y += data.faceUpStep
    return spots


def getAllSpots(data: Plain) -> list[Spot]:
    """The spots of all 52 cards, in the order that they are drawn."""
    spots = []
    for place in getAllPlaces():
        spots += getSpots(data, place)
    return spots


def getBox(data: Plain, grip: Grip) -> tuple[int, int, int, int]:
    """The (left, top, right, bottom) around a grip or an empty place."""
    place, count = grip
    left, top = getCorner(data, place)
    lastTop = top
    spots = getSpots(data, place)
    if spots != []:
        _, _, top = spots[-count]
        _, _, lastTop = spots[-1]
    return left, top, left + data.cardWidth, lastTop + data.cardHeight


def isOnCard(data: Plain, x: int, y: int, left: int, top: int) -> bool:
    """Whether (x, y) is on a card that has its corner at (left, top)."""
    right, bottom = left + data.cardWidth, top + data.cardHeight
    return left <= x < right and top <= y < bottom


def findGrip(data: Plain, x: int, y: int) -> Grip | None:
    """The card at (x, y), with those on it; or None if only felt is there."""
    for place in getAllPlaces():
        spots = getSpots(data, place)
        # Cards overlap, so try the topmost first: the opposite of drawing.
        for count in range(1, len(spots) + 1):
            _, left, top = spots[-count]
            if isOnCard(data, x, y, left, top):
                return place, count
        left, top = getCorner(data, place)
        if isOnCard(data, x, y, left, top):
            return place, 0  # an empty place has no cards to grip
    return None
