"""The event handlers of Idiot's Delight."""

from tkinter import Event

from hw.common.cards import pickDealNumber
from hw.common.history import initHistory
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isIgnored, isRepeat, listActions, lookUpKey
from hw.common.lesson import (
    dismissQuestion,
    initLesson,
    pressClicker,
    turnLessonPage,
)
from hw.common.overlays import (
    findDealToStart,
    getClickAction,
    getKeyAction,
    isCovered,
    switchOverlays,
)
from hw.common.pages import switchPages
from hw.common.screens import noteScreen
from hw.common.sliding import dropFinishedSlides
from hw.common.stepping import getStepProgress
from hw.common.window import initWindow, readClock, setPace
from hw.idiotsDelight.actions import (
    choosePile,
    goBack,
    letGo,
    lookForWinnableDeal,
    makeMove,
    saveScreen,
    searchForAWhile,
    showHint,
    showNextMove,
    startDeal,
    startShowing,
    stepForward,
    stopSearching,
    stopShowing,
    switchDeal,
    switchOperations,
    undoOrRedo,
    wouldLeaveGame,
)
from hw.idiotsDelight.fields import Data
from hw.idiotsDelight.layout import findPile, isOnHand
from hw.idiotsDelight.menus import findNotice, getToolbar
from hw.idiotsDelight.rules import isOver
from hw.idiotsDelight.words import (
    getButtonKeys,
    getLessonPart,
    getStepKeys,
    getTableKeys,
)


def init(data: Data) -> None:
    loadCardImages(data)
    initWindow(data, "Idiot's Delight")
    initHistory(data)
    data.slides = []
    data.solution = (None, [])
    initLesson(data, conclusions=1)
    startDeal(data, pickDealNumber())
    endEvent(data)


def mousePressed(event: Event, data: Data) -> None:
    readClock(data)
    action = getClickAction(event, data, getToolbar(data), findNotice(data))
    index = findPile(data, event.x, event.y)
    if action is not None:
        doAction(data, action)
    elif data.page is not None:
        turnLessonPage(data, "right")
    elif data.script != []:
        stopShowing(data)
    elif index is not None:
        choosePile(data, index)
    elif isOnHand(data, event.x, event.y):
        makeMove(data, ())
    else:
        letGo(data)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isIgnored(event):
        return
    readClock(data)
    action = getKeyAction(key, data, getKeyActions())
    if isRepeat(event) and wouldLeaveGame(data, action):
        data.status = f"This game has nothing more to {action}."
    elif action == "clicker":
        part = getLessonPart(data)
        doAction(data, pressClicker(data, part, True, isOver(data)))
    elif data.page is not None and action != "back":
        turnLessonPage(data, key)
    elif action is not None:
        doAction(data, action)
    elif data.script != []:
        stopShowing(data)
    else:
        playKey(data, key)
    endEvent(data)


def playKey(data: Data, key: str) -> None:
    action = lookUpKey(key, getTableKeys())
    if action == "pile":
        choosePile(data, int(key) - 1)
    elif action == "deal" and data.stepsBack > 0:
        stepForward(data)
    elif action == "deal":
        makeMove(data, ())
    elif action == "letGo":
        stopSearching(data)
        letGo(data)


def timerFired(data: Data) -> None:
    readClock(data)
    if isCovered(data) or data.page is not None:
        pass  # nothing changes while the table can't be seen
    elif data.search is not None:
        searchForAWhile(data)
    elif data.script != []:
        showNextMove(data)
    endEvent(data)


def getKeyActions() -> list[tuple[str, str]]:
    return listActions(getButtonKeys() + getStepKeys())


def doAction(data: Data, action: str) -> None:
    if action == "":
        return
    dealNumber = findDealToStart(data, action)
    switchOverlays(data, action)
    switchPages(data, action)
    dismissQuestion(data)
    if action == "pick":
        stopSearching(data)
    elif dealNumber is not None:
        switchDeal(data, dealNumber)
    elif action in ("operations", "restartWithOperations"):
        switchOperations(data, isRestart=action != "operations")
    elif action == "show" and data.script != []:
        stopShowing(data)
    elif action not in ("help", "cancel", "questions", "conclude"):
        stopShowing(data, status=data.status)
        doGameAction(data, action)


def doGameAction(data: Data, action: str) -> None:
    if action == "winnable":
        lookForWinnableDeal(data)
    elif action in ("undo", "redo"):
        undoOrRedo(data, action)
    elif action == "hint":
        showHint(data)
    elif action == "show":
        startShowing(data)
    elif action == "oneStep":
        stepForward(data)
    elif action == "back":
        goBack(data)


def endEvent(data: Data) -> None:
    dropFinishedSlides(data)
    if data.search is None:
        noteScreen(data, saveScreen(data))
    isWorking = data.script != [] or data.search is not None
    isMoving = data.slides != [] or getStepProgress(data) < 1
    setPace(data, isMoving or (isWorking and not isCovered(data)))
