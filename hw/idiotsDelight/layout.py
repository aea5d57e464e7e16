"""Where things are in Idiot's Delight, and what is at a point."""

from hw.common.boxes import Box, Point, isInBox
from hw.common.images import getCardBox
from hw.common.sliding import Sprite, getSpriteCorner, stackSprites
from hw.idiotsDelight.fields import Data


def getWindowSize() -> tuple[int, int]:
    width, height = 1060, 740
    return width, height


def getHandCorner() -> Point:
    left, top = 28, 122
    return left, top


def getDiscardsCorner() -> Point:
    left, top = 28, 330
    return left, top


def getPileCorner(index: int) -> Point:
    left, top, spacing = 184, 122, 124
    return left + index * spacing, top


def getRulesBox() -> Box:
    left, top, right, bottom = 690, 78, 1046, 388
    return left, top, right, bottom


def getOperationsBox() -> Box:
    left, top, right, bottom = 690, 398, 1046, 728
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
    """The box of a pile's top card, or of its outline."""
    sprites = getPileSprites(data, index)
    x, y = (
        getPileCorner(index) if sprites == [] else getSpriteCorner(sprites[-1])
    )
    return getCardBox(data, x, y)


def getHandBox(data: Data) -> Box:
    """The box of the hand's top card, or of its outline."""
    sprites = stackSprites(data.hand, *getHandCorner(), isFaceUp=False)
    x, y = getHandCorner() if sprites == [] else getSpriteCorner(sprites[-1])
    return getCardBox(data, x, y)


def isOnHand(data: Data, x: float, y: float) -> bool:
    _, top, right, bottom = getHandBox(data)
    left, _ = getHandCorner()
    return isInBox(x, y, (left, top, right, bottom))


def findPile(data: Data, x: float, y: float) -> int | None:
    """The pile at this point. Any of its cards stands for the top one."""
    for index in range(len(data.piles)):
        left, _, right, bottom = getTopBox(data, index)
        _, top = getPileCorner(index)
        if isInBox(x, y, (left, top, right, bottom)):
            return index
    return None
