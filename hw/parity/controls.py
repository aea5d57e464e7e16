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
from hw.parity.clicker import pressBack, pressNext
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
    rememberStep,
    resize,
    setWord,
    startLesson,
    typeLetter,
)
from hw.parity.menus import getPanelButtons, getToolbar
from hw.parity.words import getButtonKeys, getTableKeys


def init(data: Data) -> None:
    initWindow(data, "The parity trick")
    data.rows = data.cols = 5
    data.isExplained = data.areBitsShown = data.wasNudged = False
    data.hasTyped, data.pastSteps, data.cursor = False, [], None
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
        data.wasNudged = False
        chooseCard(data, spot)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isModifier(key):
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
        data.hasTyped, data.feedback = True, ""
        setWord(data, data.word[:-1])
    else:
        typeLetter(data, letter)
    showNewGrid(data)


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
    if action in ("watch", "magician", "many", "message", "new"):
        rememberStep(data)
        data.wasNudged = False
        startLesson(data, data.lesson if action == "new" else action)
    elif action == "next":
        pressNext(data)
    elif action == "back":
        pressBack(data)
    elif action.endswith(("Rows", "Cols")) and data.stage == "layOut":
        change = 1 if action.startswith("more") else -1
        isRows = action.endswith("Rows")
        resize(data, change if isRows else 0, 0 if isRows else change)


def showNewGrid(data: Data) -> None:
    if data.areCardsLarge != hasRoomForLargeCards(data):
        data.areCardsLarge = hasRoomForLargeCards(data)
        loadCardImages(data, preferLarge=data.areCardsLarge)
    data.slides = []
    if data.cursor not in getSpots(data):
        data.cursor = None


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
    data.status = (
        "Follow the steps on the right. Enter goes on, and PgUp goes back."
    )
    if data.isExplained and hasExtras(data):
        counted = "1s" if data.areBitsShown else "face-up cards"
        data.status = f"Each line shows its count of {counted}. Odd is lit."
    setPace(data, data.slides != [])
