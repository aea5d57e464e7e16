"""The cards that the player has picked up, by a click, a key or a drag."""

from hw.common.boxes import Point
from hw.common.sliding import Sprite, startSlides
from hw.solitaire.fields import Data
from hw.solitaire.layout import getDraggedSprites, getSprites, getTableSprites
from hw.solitaire.rules import Grip


def getShownSprites(data: Data) -> list[Sprite]:
    return getTableSprites(data) + getDraggedSprites(data)


def setSelection(data: Data, grip: Grip | None) -> None:
    data.selection = grip
    data.press = data.dragOffset = None


def notePress(data: Data, grip: Grip | None, point: Point = (0, 0)) -> None:
    """Remember a press, which may turn into a double click or a drag."""
    data.lastClick = data.press = None
    if grip is not None:
        data.lastClick = (grip, data.realNow, data.moveCount)
        data.press = (grip, point)


def endPress(data: Data) -> None:
    data.press = None


def carryCards(data: Data, grip: Grip, start: Point, offset: Point) -> None:
    data.press = (grip, start)
    data.dragOffset = offset
    data.lastClick = None


def letGo(data: Data) -> None:
    """Put the selection down. If it was being dragged, it slides back."""
    before = getShownSprites(data)
    wasDragged = data.dragOffset is not None
    if data.selection is not None:
        data.status = ""  # it asked where the selection should go
    setSelection(data, None)
    if wasDragged:
        startSlides(data, before, getSprites(data))
