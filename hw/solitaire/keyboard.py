"""Playing by keyboard alone.

data.cursor is the grip that the keys point at; None until they are used.
"""

from hw.answers.hw6 import (
    aimAt,
    getAllPlaces,
    getMostToLift,
    isLegalMove,
)
from hw.common.keys import lookUpKey
from hw.solitaire.clicks import chooseGrip, deselect, drawFromDeck, sendAway
from hw.solitaire.fields import Data
from hw.solitaire.layout import getPlaceCorner
from hw.solitaire.rules import Grip, Place
from hw.solitaire.selection import setSelection
from hw.solitaire.words import getTableKeys


def playKey(data: Data, key: str) -> None:
    action = lookUpKey(key, getTableKeys())
    if action == "draw":
        drawFromDeck(data)
    elif action == "point":
        moveCursor(data, key)
    elif action == "choose":
        choosePlace(data, getCursor(data))
    elif action == "pile":
        data.cursor = (("pile", int(key) - 1), 1)
        choosePlace(data, getCursor(data))
    elif action == "discard":
        data.cursor = (("discard", 0), 1)
        choosePlace(data, getCursor(data))
    elif action == "send":
        sendAway(data, data.selection or getCursor(data))
    elif action == "letGo":
        deselect(data)


def hideCursor(data: Data) -> None:
    data.cursor = None


def getCursor(data: Data) -> Grip:
    """Return what the cursor points at, allowing for cards that have left."""
    place, count = data.cursor or (("deck", 0), 1)
    return place, min(count, getMostToLift(data, place))


def moveCursor(data: Data, key: str) -> None:
    """Move the cursor with an arrow key.

    Left and Right go around the places. Up and Down go along a run of cards,
    and past its end to the nearest place that is higher or lower.
    """
    place, count = getCursor(data)
    newCount = count + (1 if key == "up" else -1)
    if key in ("left", "right"):
        places = listPlacesInOrder(data)
        index = places.index(place) + (1 if key == "right" else -1)
        data.cursor = (places[index % len(places)], 1)
    elif 1 <= newCount <= getMostToLift(data, place):
        data.cursor = (place, newCount)
    else:
        other = findPlaceBeyond(data, place, isAbove=key == "up")
        data.cursor = (place, max(count, 1)) if other is None else (other, 1)


def listPlacesInOrder(data: Data) -> list[Place]:
    """List the places as they are read: row by row, from left to right."""
    spots = []
    for place in getAllPlaces():
        x, y = getPlaceCorner(data, place)
        spots.append((y, x, place))
    return [place for _, _, place in sorted(spots)]


def findPlaceBeyond(data: Data, place: Place, isAbove: bool) -> Place | None:
    """Return the place above or below this one, or else the nearest to that."""
    x, y = getPlaceCorner(data, place)
    options = []
    for other in getAllPlaces():
        otherX, otherY = getPlaceCorner(data, other)
        if otherY != y and (otherY < y) == isAbove:
            options.append((abs(otherX - x), otherX, other))
    if options == []:
        return None
    _, _, nearest = min(options)
    return nearest


def choosePlace(data: Data, grip: Grip) -> None:
    """Act as a click would, but move whichever part of a run fits."""
    place, _ = grip
    if data.selection is not None:
        setSelection(data, findFittingGrip(data, place))
    chooseGrip(data, grip)


def findFittingGrip(data: Data, target: Place) -> Grip:
    """Return the part of the selected run that can go to the target."""
    assert data.selection is not None
    source, _ = data.selection
    for count in range(1, getMostToLift(data, source) + 1):
        if isLegalMove(data, aimAt(data, (source, count), target)):
            return source, count
    return data.selection
