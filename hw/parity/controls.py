"""The event handlers of the parity trick.

data.cursor is the spot that the keys point at; None until they are used.
"""

from tkinter import Event

from hw.common.boxes import getCenter
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isModifier, listActions, lookUpKey
from hw.common.overlays import getClickAction, getKeyAction, switchOverlays
from hw.common.sliding import dropFinishedSlides, startSlides
from hw.common.window import initWindow, readClock, setPace
from hw.parity.fields import Data
from hw.parity.layout import (
    findSpot,
    getPanelBox,
    getSprites,
    hasRoomForLargeCards,
)
from hw.parity.lesson import chooseCard, goOn, isExtra, resize, startLesson
from hw.parity.menus import getPanelButtons, getToolbar
from hw.parity.words import getButtonKeys, getTableKeys


def init(data: Data) -> None:
    initWindow(data, "The parity trick")
    data.rows = data.cols = 5
    data.isExplained = False
    data.areCardsLarge = None
    startLesson(data, "watch")
    showNewGrid(data)
    endEvent(data)


def mousePressed(event: Event, data: Data) -> None:
    readClock(data)
    data.cursor = None
    buttons = getToolbar(data)
    if not data.isHelpShown:
        buttons += getPanelButtons(data)
    action = getClickAction(event, data, buttons, None)
    spot = findSpot(data, event.x, event.y)
    if action is not None:
        doAction(data, action)
    elif spot is not None:
        chooseCard(data, spot)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isModifier(key):
        return
    readClock(data)
    action = getKeyAction(key, data, getKeyActions())
    if action is not None:
        doAction(data, action)
    else:
        playKey(data, key)
    endEvent(data)


def playKey(data: Data, key: str) -> None:
    action = lookUpKey(key, getTableKeys())
    if action == "choose" and data.cursor is not None:
        chooseCard(data, data.cursor)
    elif action != "":
        moveCursor(data, key)


def timerFired(data: Data) -> None:
    readClock(data)
    endEvent(data)


def getKeyActions() -> list[tuple[str, str]]:
    return listActions(getButtonKeys())


def doAction(data: Data, action: str) -> None:
    if action == "":
        return
    switchOverlays(data, action)
    oldGrid, oldRowCount = data.grid, len(data.grid)
    if action in ("watch", "magician", "many", "new"):
        startLesson(data, data.lesson if action == "new" else action)
    elif action == "explain":
        data.isExplained = not data.isExplained
    elif action == "next":
        goOn(data)
    elif action.endswith(("Rows", "Cols")) and data.stage == "layOut":
        change = 1 if action.startswith("more") else -1
        isRows = action.endswith("Rows")
        resize(data, change if isRows else 0, 0 if isRows else change)
    if data.grid is not oldGrid:
        showNewGrid(data)
    elif len(data.grid) > oldRowCount:
        slideInExtras(data)


def showNewGrid(data: Data) -> None:
    if data.areCardsLarge != hasRoomForLargeCards(data):
        data.areCardsLarge = hasRoomForLargeCards(data)
        loadCardImages(data, preferLarge=data.areCardsLarge)
    data.slides, data.cursor = [], None


def slideInExtras(data: Data) -> None:
    """The extra cards come from behind the panel, one after another."""
    x, y = getCenter(getPanelBox())
    sprites, before = getSprites(data), []
    for index, (card, _, _, _) in enumerate(sprites):
        if isExtra(data, divmod(index, data.cols + 1)):
            before.append((card, x, y, False))
    startSlides(data, before, sprites, seconds=0.35, stagger=0.05)


def moveCursor(data: Data, key: str) -> None:
    if data.cursor is None:
        data.cursor = (0, 0)
        return
    row, col = data.cursor
    row += (key == "down") - (key == "up")
    col += (key == "right") - (key == "left")
    data.cursor = (row % len(data.grid), col % len(data.grid[0]))


def endEvent(data: Data) -> None:
    dropFinishedSlides(data)
    data.status = "Follow the steps on the right. Enter goes on."
    if data.isExplained:
        data.status = "Each line shows its count of face-up cards. Odd is lit."
    setPace(data, data.slides != [])
