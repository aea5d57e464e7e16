"""Where things are in Idiot's Delight, and what is at a point."""

from hw.common.boxes import Box, Point, isInBox
from hw.common.cards import Card
from hw.common.images import getCardBox
from hw.common.sliding import Sprite, getSpriteCorner, stackSprites
from hw.common.stepping import Row, getRowBox, layOutRow
from hw.idiotsDelight.fields import Data


def getWindowSize() -> tuple[int, int]:
    width, height = 1060, 740
    return width, height


def getHandCorner() -> Point:
    left, top = 28, 134
    return left, top


def getDiscardsCorner() -> Point:
    left, top = 28, 344
    return left, top


def getPileCorner(index: int) -> Point:
    left = 184
    top = 134
    spacing = 124
    return left + index * spacing, top


def getRulesBox() -> Box:
    left, top, right, bottom = 690, 80, 1046, 538
    return left, top, right, bottom


def getProgressBox() -> Box:
    left, top, right, bottom = 28, 704, 656, 726
    return left, top, right, bottom


def getPileSprites(data: Data, index: int) -> list[Sprite]:
    x, top = getPileCorner(index)
    step = 27
    pile = data.piles[index]
    return [(card, x, top + row * step, True) for row, card in enumerate(pile)]


def getSprites(data: Data) -> list[Sprite]:
    sprites = stackSprites(data.hand, *getHandCorner(), isFaceUp=False)
    sprites += stackSprites(data.discards, *getDiscardsCorner(), isFaceUp=True)
    for index in range(len(data.piles)):
        sprites += getPileSprites(data, index)
    return sprites


def getTopBox(data: Data, index: int) -> Box:
    """Return the box of a pile's top card, or of its outline."""
    if data.areOperationsShown:
        return getOpenedTopBox(data, f"Pile {index + 1}", data.piles[index])
    sprites = getPileSprites(data, index)
    x, y = (
        getPileCorner(index) if sprites == [] else getSpriteCorner(sprites[-1])
    )
    return getCardBox(data, x, y)


def getHandBox(data: Data) -> Box:
    """Return the box of the hand's top card, or of its outline."""
    if data.areOperationsShown:
        return getOpenedTopBox(data, "Hand", data.hand)
    sprites = stackSprites(data.hand, *getHandCorner(), isFaceUp=False)
    x, y = getHandCorner() if sprites == [] else getSpriteCorner(sprites[-1])
    return getCardBox(data, x, y)


def isOnHand(data: Data, x: float, y: float) -> bool:
    if data.areOperationsShown:
        return isInBox(x, y, getOpenedBox(data, "Hand"))
    _, top, right, bottom = getHandBox(data)
    left, _ = getHandCorner()
    return isInBox(x, y, (left, top, right, bottom))


def findPile(data: Data, x: float, y: float) -> int | None:
    """Return the pile at a point. A click on any of its cards counts."""
    for index in range(len(data.piles)):
        left, _, right, bottom = getTopBox(data, index)
        _, top = getPileCorner(index)
        box = (left, top, right, bottom)
        if data.areOperationsShown:
            box = getOpenedBox(data, f"Pile {index + 1}")
        if isInBox(x, y, box):
            return index
    return None


def getRows(data: Data) -> list[Row]:
    """List the rows of the Operations view."""
    rows = [("Hand", "stack", data.hand)]
    for index, pile in enumerate(data.piles):
        rows.append((f"Pile {index + 1}", "stack", pile))
    return rows + [("Discards", "stack", data.discards)]


def getOpenedBox(data: Data, name: str) -> Box:
    """Return the box of a pile's row, below the row of held cards."""
    names = ["Held"] + [name for name, _, _ in getRows(data)]
    return getRowBox(names.index(name), len(names))


def getOpenedTopBox(data: Data, name: str, cards: list[Card]) -> Box:
    """Return the box of the last tile in a pile's row, or of an empty row."""
    if cards == []:
        return getOpenedBox(data, name)
    _, box = layOutRow(cards, getOpenedBox(data, name))[-1]
    return box
