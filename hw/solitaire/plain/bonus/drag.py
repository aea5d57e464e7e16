"""Drag and drop: the cards stay in their pile until they are let go, and are
only drawn as far from it as the mouse has gone. data.dragGrip is the grip that
was pressed, or None, and data.dragSpots is where its cards are drawn.
"""

from hw.solitaire.fields import Bonus
from hw.solitaire.plain.layout import findGrip, getSpots
from hw.solitaire.plain.selfTest import makeTestTable
from hw.solitaire.rules import aimAt, getMostToLift, isLegalMove, moveCards


def startDrag(data: Bonus, x: int, y: int) -> None:
    data.dragGrip, data.dragSpots = None, []
    data.dragStart = (x, y)
    grip = findGrip(data, x, y)
    if grip is not None:
        place, count = grip
        if 1 <= count <= getMostToLift(data, place):
            data.dragGrip = grip


def dragTo(data: Bonus, x: int, y: int) -> None:
    if data.dragGrip is None:
        return
    place, count = data.dragGrip
    startX, startY = data.dragStart
    dx, dy = x - startX, y - startY
    wobble = 5  # in pixels: a shaky click is still a click
    if data.dragSpots != [] or abs(dx) + abs(dy) > wobble:
        data.selection = None
        data.dragSpots = []
        for card, left, top in getSpots(data, place)[-count:]:
            data.dragSpots.append((card, left + dx, top + dy))


def dropCards(data: Bonus) -> None:
    """Try the place under the card's middle, and then under each corner."""
    grip, spots = data.dragGrip, data.dragSpots
    data.dragGrip, data.dragSpots = None, []
    if grip is None or spots == []:
        return
    _, left, top = spots[0]
    right, bottom = left + data.cardWidth, top + data.cardHeight
    middle = ((left + right) // 2, (top + bottom) // 2)
    corners = [(left, top), (right, top), (left, bottom), (right, bottom)]
    for x, y in [middle] + corners:
        under = findGrip(data, x, y)
        if under is not None:
            move = aimAt(data, grip, under[0])
            if isLegalMove(data, move):
                moveCards(data, move)
                return


def testDrag() -> None:
    data = makeTestTable()
    startDrag(data, 430, 230)  # the 2 of diamonds
    dragTo(data, 180, 230)
    assert data.dragSpots == [((2, "diamonds"), 174, 224)]
    dropCards(data)  # only its left edge is over the 3 of clubs
    assert data.faceUp[1] == [(3, "clubs"), (2, "diamonds")]
