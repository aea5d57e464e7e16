"""Where things are in War: a row for each player, a side panel and a plot."""

from hw.common.boxes import Box, Data, Point, isInBox
from hw.common.buttons import Button, layOutToolbar, onIf
from hw.common.images import getCardBox
from hw.common.overlays import Shown, getPickerNotice, placeNotice
from hw.common.sliding import Sprite, stackSprites
from hw.common.window import getSpeedChoice
from hw.war.rules import getResult, getWarSize
from hw.war.words import getEndNotice


def getWindowSize() -> tuple[int, int]:
    return 1060, 740


def getPileCorner(player: int) -> Point:
    left, top, rowHeight = 50, 122, 202
    return left, top + player * rowHeight


def getTableCorner(player: int) -> Point:
    left = 220
    return left, getPileCorner(player)[1]


def getSidePanelBox() -> Box:
    return 690, 78, 1046, 486


def getPlotBox() -> Box:
    return 14, 498, 1046, 728


def getTableSprites(data: Data, player: int) -> list[Sprite]:
    """Every fourth card is face up. A long war is fanned more tightly."""
    table = data.tables[player]
    x, y = getTableCorner(player)
    widestStep, room = 44, 350
    step = min(widestStep, room // max(len(table) - 1, 1))
    return [
        (card, x + index * step, y, index % getWarSize() == 0)
        for index, card in enumerate(table)
    ]


def getSprites(data: Data) -> list[Sprite]:
    """The front of a queue is the top of the pile, so it is drawn last."""
    sprites = []
    for player, pile in enumerate(data.piles):
        x, y = getPileCorner(player)
        sprites += stackSprites(pile[::-1], x, y, isFaceUp=False)
    return sprites + getTableSprites(data, 0) + getTableSprites(data, 1)


def findPlayer(data: Data, x: float, y: float) -> int | None:
    """Whose pile is at this point."""
    thickness = 12
    for player in range(len(data.piles)):
        left, top, right, bottom = getCardBox(data, *getPileCorner(player))
        if isInBox(x, y, (left, top, right + thickness, bottom)):
            return player
    return None


def getToolbar(data: Data) -> list[Button]:
    gap, isOver = ("", "", ""), getResult(data) is not None
    choices = [
        ("new", "New game", "normal"),
        ("pick", "Pick deal", onIf(data.typedDeal is not None)),
        ("people", "Two people", onIf(data.isTwoPeople)),
        gap,
        ("step", "Step", "disabled" if isOver else "normal"),
        ("auto", "Auto-play", "disabled" if isOver else onIf(data.isAuto)),
        getSpeedChoice(data),
        ("skip", "Skip to end", "disabled" if isOver else "normal"),
        gap,
        ("operations", "Operations", onIf(data.areOperationsShown)),
    ]
    return layOutToolbar(data, choices)


def findNotice(data: Data) -> Shown:
    """The end is shown beside the cards, so that the last round stays seen."""
    left, top, right, bottom = getSidePanelBox()
    middleY = (top + bottom) / 2
    if data.typedDeal is not None:
        return placeNotice(getPickerNotice(data), (data.width / 2, middleY))
    if getResult(data) is not None:
        middle, width = ((left + right) / 2, middleY), int(right - left)
        return placeNotice(getEndNotice(data), middle, width)
    return None
