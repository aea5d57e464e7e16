"""The event handlers of the parity trick.

data.cursor is the spot that the keys point at; None until they are used.
"""

from tkinter import Event

from hw.common.boxes import getCenter
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isIgnored, listActions, lookUpKey
from hw.common.overlays import getClickAction, getKeyAction, switchOverlays
from hw.common.screens import forgetScreens, noteScreen
from hw.common.sliding import dropFinishedSlides, startSlides
from hw.common.window import enlargeStatus, initWindow, readClock, setPace
from hw.parity.clicker import pressBack, pressNext, saveScreen
from hw.parity.fields import Data
from hw.parity.layout import (
    findSpot,
    getPanelBox,
    getSpots,
    getSprites,
    hasRoomForLargeCards,
)
from hw.parity.lesson import (
    chooseCard,
    hasExtras,
    isExtra,
    resize,
    setWord,
    startLesson,
    startLessonPart,
    typeLetter,
)
from hw.parity.menus import getPanelButtons, getToolbar
from hw.parity.words import getButtonKeys, getStatus, getTableKeys


def init(data: Data) -> None:
    initWindow(data, "The parity trick")
    enlargeStatus(data)
    forgetScreens(data)
    data.rows = data.cols = 5
    data.isExplained = data.areBitsShown = data.wasNudged = False
    data.hasTyped = False
    data.cursor = data.areCardsLarge = None
    startLesson(data, "watch")
    showNewGrid(data)
    endEvent(data)


def mousePressed(event: Event, data: Data) -> None:
    readClock(data)
    data.cursor = None
    buttons = getToolbar(data)
    if not data.isHelpShown and data.stage != "learned":
        buttons += getPanelButtons(data)
    action = getClickAction(event, data, buttons, None)
    spot = findSpot(data, event.x, event.y)
    if action is not None:
        doAction(data, action)
    elif spot is not None:
        data.wasNudged = False
        chooseCard(data, spot)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isIgnored(event):
        return
    readClock(data)
    action = getKeyAction(key, data, getKeyActions())
    isTyping = data.stage == "type" and not data.isHelpShown
    if isTyping and (key == "backspace" or isLetter(event, key)):
        typeKey(data, key, event.char)
    elif action is not None:
        doAction(data, action)
    else:
        playKey(data, key)
    endEvent(data)


def isLetter(event: Event, key: str) -> bool:
    isShortcut = key == "?" or key.startswith("ctrl-")
    return event.char != "" and event.char.isprintable() and not isShortcut


def typeKey(data: Data, key: str, letter: str) -> None:
    if key == "backspace":
        data.hasTyped = True
        data.feedback = ""
        setWord(data, data.word[:-1])
    else:
        typeLetter(data, letter)
    showNewGrid(data)


def playKey(data: Data, key: str) -> None:
    action = lookUpKey(key, getTableKeys())
    if action == "choose" and data.cursor is not None:
        data.wasNudged = False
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
    oldGrid = data.grid
    oldRowCount = len(oldGrid)
    if action == "explain":
        data.isExplained = not data.isExplained
    elif action == "bits":
        data.areBitsShown = not data.areBitsShown
    else:
        changeLesson(data, action)
    if data.grid is not oldGrid:
        showNewGrid(data)
    elif len(data.grid) > oldRowCount:
        slideInExtras(data)


def changeLesson(data: Data, action: str) -> None:
    if action in ("watch", "magician", "many", "message"):
        data.wasNudged = False
        startLessonPart(data, action)
    elif action == "new":
        data.wasNudged = False
        startLesson(data, data.lesson)
    elif action == "next":
        pressNext(data)
    elif action == "back":
        pressBack(data)
    elif action.endswith(("Rows", "Cols")) and data.stage == "layOut":
        change = 1 if action.startswith("more") else -1
        if action.endswith("Rows"):
            resize(data, change, 0)
        else:
            resize(data, 0, change)


def showNewGrid(data: Data) -> None:
    if data.areCardsLarge != hasRoomForLargeCards(data):
        data.areCardsLarge = hasRoomForLargeCards(data)
        loadCardImages(data, preferLarge=data.areCardsLarge)
    data.slides = []
    if data.cursor not in getSpots(data):
        data.cursor = None


def slideInExtras(data: Data) -> None:
    """Slide the extra cards out from behind the panel, one by one."""
    x, y = getCenter(getPanelBox())
    sprites = getSprites(data)
    before = []
    for index, (card, _, _, _) in enumerate(sprites):
        if isExtra(data, divmod(index, data.cols + 1)):
            before.append((card, x, y, False))
    startSlides(data, before, sprites, seconds=0.35, stagger=0.05)


def moveCursor(data: Data, key: str) -> None:
    if data.cursor is None:
        data.cursor = (0, 0)
        return
    row, col = data.cursor
    if key in ("up", "down"):
        row += 1 if key == "down" else -1
    else:
        col += 1 if key == "right" else -1
    data.cursor = (row % len(data.grid), col % len(data.grid[0]))


def endEvent(data: Data) -> None:
    dropFinishedSlides(data)
    data.status = getStatus(
        data, isCounted=data.isExplained and hasExtras(data)
    )
    noteScreen(data, saveScreen(data))
    setPace(data, data.slides != [])
