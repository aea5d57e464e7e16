"""Playing by keyboard alone.

data.cursor is the grip that the keys point at; None until they are used.
"""

from hw.answers.hw6 import (
    aimAt,
    getAllPlaces,
    getKind,
    getMostToLift,
    isLegalMove,
)
from hw.common.keys import lookUpKey
from hw.solitaire.clicks import chooseGrip, deselect, drawFromDeck, sendAway
from hw.solitaire.fields import Data
from hw.solitaire.layout import getColumn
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
    and past its end to the other row.
    """
    place, count = getCursor(data)
    places = getAllPlaces()
    isPile = getKind(place) == "pile"
    if key in ("left", "right"):
        index = places.index(place) + (1 if key == "right" else -1)
        data.cursor = (places[index % len(places)], 1)
    elif key == "down" and not isPile:
        data.cursor = (("pile", getColumn(place)), 1)
    elif key == "up" and isPile and count == getMostToLift(data, place):
        column = getColumn(place)
        above = [p for p in places if getColumn(p) <= column]
        data.cursor = ([p for p in above if getKind(p) != "pile"][-1], 1)
    else:
        data.cursor = (place, max(count + (1 if key == "up" else -1), 1))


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
