"""Playing by drag and drop.

A press on a card sets data.press. Once the mouse has gone a little way,
the card is selected, and data.dragOffset says how far it has been carried.
"""

import math

from hw.answers.hw6 import aimAt, getPlaces, isLegalMove
from hw.common.boxes import getOverlap
from hw.solitaire.actions import tryMove
from hw.solitaire.clicks import deselect, selectGrip
from hw.solitaire.fields import Data
from hw.solitaire.layout import getDraggedSprites, getPlaceBox, getSpritesBox
from hw.solitaire.rules import Move
from hw.solitaire.selection import carryCards, endPress


def dragTo(data: Data, x: float, y: float) -> None:
    wobble = 5  # pixels that a hand may slip during a plain click
    if data.press is None:
        return
    grip, start = data.press
    if data.dragOffset is None:
        if math.dist(start, (x, y)) <= wobble:
            return
        selectGrip(data, grip)
    startX, startY = start
    carryCards(data, grip, start, (x - startX, y - startY))


def findDropMove(data: Data) -> Move | None:
    """Return the move that dropping the dragged cards here would make.

    It goes to the legal place that they overlap most. If they only touch
    illegal places, it is a move that will be refused. If they touch none, it is
    None.
    """
    assert data.selection is not None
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
    source, _, target = move
    return None if source == target else move


def drop(data: Data) -> None:
    endPress(data)
    if data.dragOffset is None:
        return
    move = findDropMove(data)
    if move is None:
        deselect(data)
    else:
        tryMove(data, move)
