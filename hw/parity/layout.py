"""Where things are: the grid on the left, and the lesson's panel on the right.

Room is kept for the extra row and column from the start, so that no card
moves when they come. In a very long grid the cards overlap, like a fan.
"""

from hw.common.boxes import Box, Point, getCenter, isInBox
from hw.common.cards import getCardFromCode
from hw.common.images import getCardBox
from hw.common.sliding import Sprite
from hw.parity.fields import Data
from hw.parity.rules import Spot


def getWindowSize() -> tuple[int, int]:
    width, height = 1140, 740
    return width, height


def getGridRoom() -> Box:
    """Return the room for the cards. Numbers and counts go around it."""
    left, top, right, bottom = 62, 102, 706, 702
    return left, top, right, bottom


def getPanelBox() -> Box:
    left, top, right, bottom = 760, 80, 1126, 728
    return left, top, right, bottom


def hasRoomForLargeCards(data: Data) -> bool:
    mostRows = 3
    mostCols = 5
    return data.rows <= mostRows and data.cols <= mostCols


def getSpacing(data: Data) -> Point:
    """Return the distance between columns, and between rows."""
    left, top, right, bottom = getGridRoom()
    gap = 14
    across = (right - left - data.cardWidth) // data.cols
    down = (bottom - top - data.cardHeight) // data.rows
    return min(across, data.cardWidth + gap), min(down, data.cardHeight + gap)


def getSpotBox(data: Data, spot: Spot) -> Box:
    row, col = spot
    across, down = getSpacing(data)
    x, y = getCenter(getGridRoom())
    left = x - (across * data.cols + data.cardWidth) // 2
    top = y - (down * data.rows + data.cardHeight) // 2
    return getCardBox(data, left + col * across, top + row * down)


def getShowingBox(data: Data, spot: Spot) -> Box:
    """Return the part of a card that no other card covers."""
    left, top, right, bottom = getSpotBox(data, spot)
    row, col = spot
    across, down = getSpacing(data)
    if row < len(data.grid) - 1:
        bottom = min(bottom, top + down)
    if col < len(data.grid[0]) - 1:
        right = min(right, left + across)
    return left, top, right, bottom


def getSpots(data: Data) -> list[Spot]:
    rows, cols = range(len(data.grid)), range(len(data.grid[0]))
    return [(row, col) for row in rows for col in cols]


def getGridBox(data: Data) -> Box:
    """Return the box around all the cards that are on the table."""
    left, top, _, _ = getSpotBox(data, (0, 0))
    _, _, right, bottom = getSpotBox(data, getSpots(data)[-1])
    return left, top, right, bottom


def getSprites(data: Data) -> list[Sprite]:
    sprites = []
    for row, col in getSpots(data):
        x, y, _, _ = getSpotBox(data, (row, col))
        card = getCardFromCode(data.grid[row][col])
        sprites.append((card, x, y, data.faces[row][col]))
    return sprites


def findSpot(data: Data, x: float, y: float) -> Spot | None:
    for spot in getSpots(data):
        if isInBox(x, y, getShowingBox(data, spot)):
            return spot
    return None


def getSizeRowTops() -> list[int]:
    """Return the y of the buttons for the rows, and for the columns."""
    rowsTop = 420
    colsTop = 464
    return [rowsTop, colsTop]
