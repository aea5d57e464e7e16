"""Where each card is in the window, and what is at a point.

Here, a grip with a count of 0 stands for the place itself.

The deck and the foundations usually lie above the piles. In a wide window they
lie beside them, so that a pile has as much room on a table that is less high,
and the framework can draw everything larger.
"""

import math

from hw.answers.hw6 import getAllPlaces, getCards, getKind, getMostToLift
from hw.common.boxes import Box, Point, isInBox
from hw.common.images import getCardBox
from hw.common.sliding import Sprite, applySlides, getSpriteCards, stackSprites
from hw.solitaire.fields import Data
from hw.solitaire.rules import Grip, Place


def getWindowSize() -> tuple[int, int]:
    width, height = 1000, 800
    return width, height


def getWideSize() -> tuple[int, int]:
    width, leastHeight = 1120, 590
    return width, leastHeight


def isWide(data: Data) -> bool:
    wideWidth, _ = getWideSize()
    return data.width == wideWidth


def getTableFoot(data: Data) -> int:
    """Return the y that nothing on the table goes below."""
    margin = 2
    return (data.height if isWide(data) else data.neededHeight) - margin


def getTableMiddle(data: Data) -> int:
    return (data.statusBottom + getTableFoot(data)) // 2


def getColumn(place: Place) -> int:
    """Return which of the usual table's seven columns a place is in."""
    kind, index = place
    firstFoundation = 3
    if kind == "foundation":
        return firstFoundation + index
    return 1 if kind == "discard" else index


def getPlaceCorner(data: Data, place: Place) -> Point:
    """Return the top left corner of the lowest card at a place."""
    middleColumn = 3
    spacing = 136
    topRowY = 78
    pileY = 230
    if isWide(data):
        return getWideCorner(place)
    middleX = data.width // 2 + (getColumn(place) - middleColumn) * spacing
    y = pileY if getKind(place) == "pile" else topRowY
    return middleX - data.cardWidth // 2, y


def getWideCorner(place: Place) -> Point:
    """The discard pile is under the deck, and the foundations are a square."""
    deckX, pilesX, foundationsX = 8, 132, 904
    top = 86
    across, down = 108, 146
    kind, index = place
    if kind == "pile":
        return pilesX + index * across, top
    if kind == "foundation":
        row, col = divmod(index, 2)
        return foundationsX + col * across, top + row * down
    return deckX, top + (down if kind == "discard" else 0)


def getScoreboardBox(data: Data) -> Box:
    """It is before the first foundation or, on a wide table, below them all."""
    width, height = 136, 136
    gap = 16
    if isWide(data):
        left, _, _, bottom = getPlaceBox(data, ("foundation", 2))
        _, _, right, _ = getPlaceBox(data, ("foundation", 1))
        return left, bottom + gap, right, bottom + gap + height
    left, top = getPlaceCorner(data, ("foundation", 0))
    return left - gap - width, top, left - gap, top + height


def getPileSteps(data: Data, index: int) -> tuple[int, int]:
    """Return how many pixels show of each face-down and face-up card.

    A pile is spread out, and only closes up as far as it must to fit.
    """
    lowestY = getTableFoot(data)
    panelRoom = 162
    leastDown = 8
    leastUp = 27
    extraDown = 19
    extraUp = 19
    if data.isDeadEndShown:  # its panel needs the foot of the table
        lowestY -= panelRoom
    _, top = getPlaceCorner(data, ("pile", index))
    down = len(data.faceDown[index])
    up = max(len(data.faceUp[index]) - 1, 0)
    spare = lowestY - top - data.cardHeight - down * leastDown - up * leastUp
    share = min(spare / max(down * extraDown + up * extraUp, 1), 1)
    downStep = leastDown + math.floor(share * extraDown)
    return downStep, leastUp + math.floor(share * extraUp)


def getPlaceSprites(data: Data, place: Place) -> list[Sprite]:
    """List the cards at one place, lowest first."""
    kind, index = place
    x, y = getPlaceCorner(data, place)
    if kind == "foundation":
        return [(card, x, y, True) for card in data.foundations[index]]
    if kind != "pile":
        return stackSprites(getCards(data, place), x, y, kind == "discard")
    faceDownStep, faceUpStep = getPileSteps(data, index)
    sprites: list[Sprite] = []
    for card in data.faceDown[index] + data.faceUp[index]:
        isFaceUp = card in data.faceUp[index]
        sprites.append((card, x, y, isFaceUp))
        y += faceUpStep if isFaceUp else faceDownStep
    return sprites


def getSprites(data: Data) -> list[Sprite]:
    """List all 52 cards, each at rest in its place."""
    sprites = []
    for place in getAllPlaces():
        sprites += getPlaceSprites(data, place)
    return sprites


def getDraggedSprites(data: Data) -> list[Sprite]:
    """List the cards that are being dragged, where they are now."""
    if data.selection is None or data.dragOffset is None:
        return []
    place, count = data.selection
    dx, dy = data.dragOffset
    sprites = getPlaceSprites(data, place)[-count:]
    return [(card, x + dx, y + dy, True) for card, x, y, _ in sprites]


def getTableSprites(data: Data) -> list[Sprite]:
    """List the cards that are not being dragged, as they look just now."""
    dragged = getSpriteCards(getDraggedSprites(data))
    sprites = applySlides(data, getSprites(data))
    return [
        (card, x, y, isUp)
        for card, x, y, isUp in sprites
        if card not in dragged
    ]


def getSpritesBox(data: Data, sprites: list[Sprite]) -> Box:
    """Return the box around a run of cards."""
    _, left, top, _ = sprites[0]
    _, lastX, lastY, _ = sprites[-1]
    return left, top, lastX + data.cardWidth, lastY + data.cardHeight


def getPlaceBox(data: Data, place: Place) -> Box:
    """Return the box around the cards at a place, or around its outline."""
    sprites = getPlaceSprites(data, place)
    if sprites == []:
        x, y = getPlaceCorner(data, place)
        return getCardBox(data, x, y)
    return getSpritesBox(data, sprites)


def getGripBox(data: Data, grip: Grip) -> Box:
    """Return the box around the gripped cards, or else the top card."""
    place, count = grip
    sprites = getPlaceSprites(data, place)
    if sprites == []:
        return getPlaceBox(data, place)
    return getSpritesBox(data, sprites[-max(count, 1) :])


def findGrip(data: Data, x: float, y: float) -> Grip | None:
    """Return what is at a point, trying the topmost cards first."""
    for place in getAllPlaces():
        if isInBox(x, y, getPlaceBox(data, place)):
            for count in range(1, getMostToLift(data, place) + 1):
                if isInBox(x, y, getGripBox(data, (place, count))):
                    return place, count
            return place, 0
    return None
