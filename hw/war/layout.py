"""Where things are in War: a row for each player, a side panel and a plot."""

from hw.answers.hw6 import makeDeck
from hw.common.boxes import Box, Point, isInBox
from hw.common.cards import Card
from hw.common.images import getCardBox
from hw.common.sliding import Sprite, stackSprites
from hw.common.stepping import Row, getShownOperations
from hw.war.fields import Data
from hw.war.rules import getWarSize


def getWindowSize() -> tuple[int, int]:
    width, height = 1060, 740
    return width, height


def getPileCorner(player: int) -> Point:
    left = 40
    top = 136
    rowHeight = 262
    return left, top + player * rowHeight


def getTableCorner(player: int) -> Point:
    left = 210
    _, top = getPileCorner(player)
    return left, top


def getSidePanelBox() -> Box:
    left, top, right, bottom = 690, 80, 1046, 538
    return left, top, right, bottom


def getPlotBox() -> Box:
    left, top, right, bottom = 14, 550, 1046, 728
    return left, top, right, bottom


def getTableSprites(data: Data, player: int) -> list[Sprite]:
    """List a player's cards on the table. Every fourth one is face up.

    A long war is fanned more tightly.
    """
    table = data.tables[player]
    x, y = getTableCorner(player)
    widestStep = 88
    room = 352
    step = min(widestStep, room // max(len(table) - 1, 1))
    return [
        (card, x + index * step, y, index % getWarSize() == 0)
        for index, card in enumerate(table)
    ]


def getSprites(data: Data) -> list[Sprite]:
    """List all the cards. The front of a queue is on top, so it is last."""
    sprites = []
    for player, pile in enumerate(data.piles):
        x, y = getPileCorner(player)
        sprites += stackSprites(pile[::-1], x, y, isFaceUp=False)
    return sprites + getTableSprites(data, 0) + getTableSprites(data, 1)


def findPlayer(data: Data, x: float, y: float) -> int | None:
    """Return the player whose pile is at this point, if any."""
    thickness = 12
    for player in range(len(data.piles)):
        left, top, right, bottom = getCardBox(data, *getPileCorner(player))
        if isInBox(x, y, (left, top, right + thickness, bottom)):
            return player
    return None


def getRows(data: Data) -> list[Row]:
    """List the Operations view's rows. The table's piles are in the middle."""
    first, second = data.piles
    firstTable, secondTable = data.tables
    return [
        ("Pile 1", data.pileKind, first),
        ("Table 1", "stack", firstTable),
        ("Table 2", "stack", secondTable),
        ("Pile 2", data.pileKind, second),
    ]


def getUnplayed(data: Data) -> list[Card]:
    """List the cards never played, as far as the picture has come."""
    playedCount = len(data.played)
    for verb, name, _ in data.operations[len(getShownOperations(data)) :]:
        if verb == "pop" and name.startswith("Pile"):
            playedCount -= 1  # the picture hasn't shown this one yet
    played = data.played[:playedCount]
    return [card for card in makeDeck() if card not in played]
