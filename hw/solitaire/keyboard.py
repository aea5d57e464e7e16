"""Playing by keyboard alone.

data.cursor is the grip that the keys point at; None until they are used.
"""

from hw.common.boxes import Data
from hw.solitaire.actions import letGo
from hw.solitaire.clicks import aimAt, chooseGrip, drawFromDeck, sendAway
from hw.solitaire.layout import Grip
from hw.solitaire.rules import Place, getAllPlaces, getMostToLift, isLegalMove


def playKey(data: Data, key: str) -> None:
    if key in ("space", "d"):
        drawFromDeck(data)
    elif key in ("left", "right", "up", "down"):
        moveCursor(data, key)
    elif key == "return":
        choosePlace(data, getCursor(data))
    elif key in list("01234567"):
        place = ("discard", 0) if key == "0" else ("pile", int(key) - 1)
        data.cursor = (place, 1)
        choosePlace(data, getCursor(data))
    elif key == "f":
        sendAway(data, data.selection or getCursor(data))
    elif key == "escape":
        letGo(data)
        data.status = ""


def getCursor(data: Data) -> Grip:
    """The cursor, on no more cards than its place has to offer by now."""
    place, count = data.cursor or (("deck", 0), 1)
    return place, min(count, getMostToLift(data, place))


def moveCursor(data: Data, key: str) -> None:
    """Left and Right go round the places; Up and Down go along a run."""
    place, count = getCursor(data)
    places = getAllPlaces()
    if key in ("left", "right"):
        index = places.index(place) + (1 if key == "right" else -1)
        data.cursor = (places[index % len(places)], 1)
    else:
        data.cursor = (place, max(count + (1 if key == "up" else -1), 1))


def choosePlace(data: Data, grip: Grip) -> None:
    """Like a click, but of a run it moves whichever part fits the target."""
    if data.selection is not None:
        data.selection = findFittingGrip(data, grip[0])
    chooseGrip(data, grip)


def findFittingGrip(data: Data, target: Place) -> Grip:
    selection: Grip = data.selection
    source, _ = selection
    for count in range(1, getMostToLift(data, source) + 1):
        if isLegalMove(data, aimAt(data, (source, count), target)):
            return source, count
    return selection
