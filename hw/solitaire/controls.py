"""The event handlers. Each passes its event on to the file with that job."""

from tkinter import Event

from hw.answers.hw6 import isWon
from hw.common.buttons import mouseMoved, releaseButton
from hw.common.cards import pickDealNumber
from hw.common.history import initHistory
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isIgnored, isRepeat, listActions
from hw.common.overlays import (
    findDealToStart,
    getClickAction,
    getKeyAction,
    isCovered,
    switchOverlays,
)
from hw.common.sliding import dropFinishedSlides
from hw.common.window import changeSpeed, initWindow, readClock, setPace
from hw.solitaire.actions import startDeal, switchDeal
from hw.solitaire.bonus.autoPlay import (
    startAutoPlay,
    stopAutoPlay,
)
from hw.solitaire.bonus.celebration import endCelebration, isCelebrationOver
from hw.solitaire.bonus.drag import dragTo, drop
from hw.solitaire.bonus.hints import askForHint
from hw.solitaire.bonus.record import addTime
from hw.solitaire.bonus.rewind import startRewind
from hw.solitaire.bonus.rival import initRival, stepRival
from hw.solitaire.bonus.turns import (
    dealWinnable,
    isTryingGames,
    runComputer,
    stopTryingGames,
)
from hw.solitaire.bonus.undo import undoOrRedo, wouldLeaveGame
from hw.solitaire.bonus.winnable import (
    findReadyDeals,
    initWinnable,
    needsReadyDeals,
)
from hw.solitaire.clicks import clickTable, sendAway
from hw.solitaire.fields import Data
from hw.solitaire.keyboard import hideCursor, playKey
from hw.solitaire.layout import findGrip, getWideSize
from hw.solitaire.menus import findNotice, getToolbar
from hw.solitaire.selection import endPress, letGo
from hw.solitaire.words import getButtonKeys


def init(data: Data) -> None:
    loadCardImages(data)
    initWindow(data, "Klondike Solitaire")
    initHistory(data)
    data.slides = []
    data.neededHeight = 740  # on a small screen, the felt below this can go
    data.wideSize = getWideSize()
    data.helps = []
    data.isAway = False
    data.extraWinLines = []
    data.playsSafeCards = False
    initWinnable(data)
    initRival(data)
    data.speed = "normal"
    data.cursor = None
    startDeal(data, pickDealNumber())
    updatePace(data)


def mousePressed(event: Event, data: Data) -> None:
    beginInput(data)
    letGoOfDrag(data)
    hideCursor(data)
    action = getClickAction(event, data, getToolbar(data), findNotice(data))
    if action is not None:
        doAction(data, action)
    elif takeTable(data):
        clickTable(data, event.x, event.y)
    updatePace(data)


def rightMousePressed(event: Event, data: Data) -> None:
    beginInput(data)
    grip = findGrip(data, event.x, event.y)
    if isCovered(data):
        doAction(data, "cancel")
    elif takeTable(data) and grip is not None and data.dragOffset is None:
        sendAway(data, grip)
    updatePace(data)


def mouseDragged(event: Event, data: Data) -> None:
    passTime(data)
    dragTo(data, event.x, event.y)


def mouseReleased(event: Event, data: Data) -> None:
    passTime(data)
    releaseButton(event, data)
    dragTo(data, event.x, event.y)
    drop(data)
    updatePace(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isIgnored(event):
        return
    beginInput(data)
    letGoOfDrag(data)
    action = getKeyAction(key, data, getKeyActions())
    if action is not None and isRepeat(event) and wouldLeaveGame(data, action):
        data.status = f"This game has nothing more to {action}."
    elif action is not None:
        doAction(data, action)
    elif takeTable(data):
        playKey(data, key)
    updatePace(data)


def timerFired(data: Data) -> None:
    passTime(data)
    if data.celebrationStart is not None and isCelebrationOver(data):
        endCelebration(data)
    if not isCovered(data):
        runComputer(data)
    findReadyDeals(data)
    stepRival(data)
    updatePace(data)


def focusLost(data: Data) -> None:
    """Stop the game's clock while another window is in front."""
    passTime(data)
    data.isAway = True


def mouseHovered(event: Event, data: Data) -> None:
    mouseMoved(event, data)
    passTime(data)
    data.isAway = False


def getKeyActions() -> list[tuple[str, str]]:
    return listActions(getButtonKeys())


def doAction(data: Data, action: str) -> None:
    """Do what a button, or its key, stands for."""
    if action == "":
        return
    if action == "new" and data.isWinnableOnly:
        action = "winnable"
    dealNumber = findDealToStart(data, action)
    switchOverlays(data, action)
    if dealNumber is not None:
        switchDeal(data, dealNumber)
    elif action == "winnable":
        dealWinnable(data)
    elif action == "rewind":
        startRewind(data)
    elif action == "pick":
        stopTryingGames(data)
    else:
        doGameAction(data, action)


def doGameAction(data: Data, action: str) -> None:
    if action in ("undo", "redo"):
        undoOrRedo(data, action)
    elif action == "speed":
        changeSpeed(data)
    elif action == "hint":
        stopAutoPlay(data)
        askForHint(data)
    elif action == "ai" and data.autoPlay == "ai":
        stopAutoPlay(data)
    elif action in ("ai", "finish"):
        startAutoPlay(data, "ai" if action == "ai" else "finish")


def takeTable(data: Data) -> bool:
    """Stop the computer, and return whether the player was free to move.

    That way, a click that stops the computer doesn't also move a card.
    """
    wasFree = data.autoPlay is None and not isWon(data)
    stopAutoPlay(data)
    stopTryingGames(data)
    return wasFree


def letGoOfDrag(data: Data) -> None:
    endPress(data)
    if data.dragOffset is not None:
        letGo(data)


def beginInput(data: Data) -> None:
    """Do what every click and key does first."""
    passTime(data)
    data.isAway = False
    endCelebration(data)


def passTime(data: Data) -> None:
    """Advance the clocks. The game's only runs while the person could play."""
    longestGap = 10  # seconds; any longer, and the computer was asleep
    tempo = data.tempo
    passed = readClock(data) / tempo  # real seconds, for the records
    if canPlay(data) and data.moves != [] and passed <= longestGap:
        addTime(data, passed)
    dropFinishedSlides(data)


def canPlay(data: Data) -> bool:
    isWaiting = data.autoPlay is not None or isTryingGames(data)
    return not (isWaiting or isCovered(data) or data.isAway or isWon(data))


def updatePace(data: Data) -> None:
    """Tick quickly while cards are moving or the computer is at work."""
    isMoving = data.slides != [] or data.celebrationStart is not None
    isWorking = data.isThinking or data.autoPlay is not None
    isWorking = isWorking or isTryingGames(data)
    isWorking = (isWorking and not isCovered(data)) or needsReadyDeals(data)
    setPace(data, isMoving or isWorking)
