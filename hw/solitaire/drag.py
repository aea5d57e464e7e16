"""Playing by drag and drop.

A press on a card sets data.press. Once the mouse has gone a little way,
the card is selected, and data.dragOffset says how far it has been carried.
"""

import math

from hw.common.boxes import Data, getOverlap
from hw.solitaire.actions import letGo, tryMove
from hw.solitaire.clicks import aimAt, selectGrip
from hw.solitaire.layout import getDraggedSprites, getPlaceBox, getSpritesBox
from hw.solitaire.rules import Move, getPlaces, isLegalMove


def dragTo(data: Data, x: float, y: float) -> None:
    wobble = 5  # pixels that a hand may slip during a plain click
    if data.press is None:
        return
    grip, start = data.press
    if data.dragOffset is None:
        if math.dist(start, (x, y)) <= wobble:
            return
        selectGrip(data, grip)
        data.press, data.lastClick = (grip, start), None
    data.dragOffset = (x - start[0], y - start[1])


def findDropMove(data: Data) -> Move | None:
    """The move to the legal place that the dragged card overlaps most. If it
    touches no legal place, the move that would be refused; or else None.
    """
    cardBox = getSpritesBox(data, getDraggedSprites(data)[:1])
    options = []
    for place in getPlaces("foundation") + getPlaces("pile"):
        overlap = getOverlap(cardBox, getPlaceBox(data, place))
        if overlap > 0:
            move = aimAt(data, data.selection, place)
            options.append((isLegalMove(data, move), overlap, move))
    if options == []:
        return None
    _, _, move = max(options)
    return None if move[0] == move[2] else move


def drop(data: Data) -> None:
    data.press = None
    if data.dragOffset is None:
        return
    move = findDropMove(data)
    if move is None:
        letGo(data)
        data.status = ""
    else:
        tryMove(data, move)
