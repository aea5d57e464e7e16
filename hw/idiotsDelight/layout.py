"""Where things are in Idiot's Delight, and what is at a point."""

from hw.common.boxes import Box, Data, Point, isInBox
from hw.common.buttons import Button, enabledIf, layOutToolbar, onIf
from hw.common.history import getRedoChoice, getUndoChoice
from hw.common.images import getCardBox
from hw.common.overlays import Shown, getPickerNotice, placeNotice
from hw.common.sliding import Sprite, stackSprites
from hw.idiotsDelight.rules import isOver, isWon
from hw.idiotsDelight.words import getEndNotice


def getWindowSize() -> tuple[int, int]:
    return 1060, 740


def getHandCorner() -> Point:
    return 28, 122


def getDiscardsCorner() -> Point:
    return 28, 330


def getPileCorner(index: int) -> Point:
    left, top, spacing = 184, 122, 124
    return left + index * spacing, top


def getRulesBox() -> Box:
    return 690, 78, 1046, 388


def getOperationsBox() -> Box:
    return 690, 398, 1046, 728


def getProgressBox() -> Box:
    return 28, 704, 656, 726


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
    x, y = getPileCorner(index) if sprites == [] else sprites[-1][1:3]
    return getCardBox(data, x, y)


def getHandBox(data: Data) -> Box:
    """The box of the hand's top card, or of its outline."""
    sprites = stackSprites(data.hand, *getHandCorner(), isFaceUp=False)
    x, y = getHandCorner() if sprites == [] else sprites[-1][1:3]
    return getCardBox(data, x, y)


def isOnHand(data: Data, x: float, y: float) -> bool:
    _, top, right, bottom = getHandBox(data)
    return isInBox(x, y, (getHandCorner()[0], top, right, bottom))


def findPile(data: Data, x: float, y: float) -> int | None:
    """The pile at this point. Any of its cards stands for the top one."""
    for index in range(len(data.piles)):
        left, _, right, bottom = getTopBox(data, index)
        if isInBox(x, y, (left, getPileCorner(index)[1], right, bottom)):
            return index
    return None


def hasSolution(data: Data) -> bool:
    return bool(data.solution[0] == data.dealNumber)


def getToolbar(data: Data) -> list[Button]:
    gap = ("", "", "")
    showState = onIf(data.script != []) if hasSolution(data) else "disabled"
    choices = [
        ("new", "New game", "normal"),
        ("winnable", "Winnable deal", onIf(data.search is not None)),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("restart", "Restart", "normal"),
        gap,
        getUndoChoice(data),
        getRedoChoice(data),
        gap,
        ("hint", "Hint", enabledIf(not isOver(data))),
        ("show", "Show me", showState),
        gap,
        ("operations", "Operations", onIf(data.areOperationsShown)),
    ]
    return layOutToolbar(data, choices)


def findNotice(data: Data) -> Shown:
    if data.typedDeal is not None:
        middle = (data.width / 2, data.height / 2)
        return placeNotice(getPickerNotice(data), middle)
    if not isOver(data):
        return None
    x, overEmptyTable, belowPiles = 420, 400, 596
    y = overEmptyTable if isWon(data) else belowPiles
    return placeNotice(getEndNotice(data), (x, y))
