"""The event handlers of War."""

from tkinter import Event

from hw.common.cards import pickDealNumber
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isIgnored, listActions, lookUpKey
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
from hw.common.window import changeSpeed, initWindow, readClock, setPace
from hw.war.actions import (
    goBack,
    playCards,
    playFor,
    saveScreen,
    setAutoPlay,
    showOneStep,
    skipAhead,
    skipToWinnings,
    startDeal,
    switchDeal,
    switchOperations,
)
from hw.war.experiment import addTrial, getTypicalDeal, needsTrials
from hw.war.fields import Data
from hw.war.layout import findPlayer
from hw.war.lesson import getLessonPart
from hw.war.menus import findNotice, getToolbar, isEndShown
from hw.war.rules import getResult
from hw.war.words import getButtonKeys, getStatus, getTableKeys


def init(data: Data) -> None:
    loadCardImages(data)
    initWindow(data, "War")
    initGame(data, pickDealNumber(), isInLesson=False)


def initGame(data: Data, dealNumber: int, isInLesson: bool) -> None:
    """Start War, in a window that is already set up."""
    data.windowTitle = "War"
    initLesson(data, conclusions=2, hasBegun=isInLesson)
    data.trials = []
    data.isTwoPeople = False
    data.speed = "normal"
    startDeal(data, dealNumber)
    endEvent(data)


def mousePressed(event: Event, data: Data) -> None:
    readClock(data)
    action = getClickAction(event, data, getToolbar(data), findNotice(data))
    player = findPlayer(data, event.x, event.y)
    if action is not None:
        doAction(data, action)
    elif data.page is not None:
        turnLessonPage(data, "right")
    elif player is not None and not data.areOperationsShown:
        playFor(data, player)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isIgnored(event):
        return
    readClock(data)
    action = getKeyAction(key, data, getKeyActions())
    if action == "clicker":
        doAction(data, useClicker(data))
    elif data.page is not None and action != "back":
        turnLessonPage(data, key)
    elif action is not None:
        doAction(data, action)
    elif lookUpKey(key, getTableKeys()) == "player":
        playFor(data, int(key) - 1)
    endEvent(data)


def timerFired(data: Data) -> None:
    readClock(data)
    if isWaitingToMove(data) and data.now >= data.nextMoveTime:
        showOneStep(data)
    elif needsTrials(data):
        addTrial(data)
    endEvent(data)


def getKeyActions() -> list[tuple[str, str]]:
    return listActions(getButtonKeys())


def useClicker(data: Data) -> str:
    """Go one press further in the lesson, and return the action for that."""
    setAutoPlay(data, False)
    isBetweenTurns = data.tables == [[], []] or data.arePilesNamed
    isOver = getResult(data) is not None
    return pressClicker(data, getLessonPart(data), isBetweenTurns, isOver)


def doAction(data: Data, action: str) -> None:
    """Do what a button, or its key, stands for."""
    if action == "":
        return
    dealNumber = findDealToStart(data, action)
    switchOverlays(data, action)
    switchPages(data, action)
    dismissQuestion(data)
    if dealNumber is not None:
        switchDeal(data, dealNumber, isStack=data.pileKind == "stack")
    elif action == "operations":
        switchOperations(data)
    elif action == "restartWithOperations":
        switchDeal(data, data.dealNumber)
        switchOperations(data)
    elif action == "whatIf" and data.arePilesNamed:
        switchDeal(data, data.dealNumber, isStack=data.pileKind == "queue")
    elif action == "example":
        switchDeal(data, getTypicalDeal(), isStack=True)
    else:
        doPlayAction(data, action)


def doPlayAction(data: Data, action: str) -> None:
    if action == "step":
        playCards(data, [0, 1])
    elif action == "oneStep":
        showOneStep(data)
    elif action == "back":
        goBack(data)
    elif action == "skipToWinnings":
        skipToWinnings(data)
    elif action.startswith("skip"):
        skipAhead(data, action)
    elif action == "auto":
        setAutoPlay(data, not data.isAuto)
    elif action == "speed":
        changeSpeed(data)
    elif action == "people":
        data.isTwoPeople = not data.isTwoPeople


def isWaitingToMove(data: Data) -> bool:
    """Whether auto-play has a move to make. Nothing else moves by itself."""
    isTableShown = not isCovered(data) and data.page is None
    return data.isAuto and isTableShown and not isEndShown(data)


def endEvent(data: Data) -> None:
    dropFinishedSlides(data)
    data.status = getStatus(data)
    noteScreen(data, saveScreen(data))
    isMoving = data.slides != [] or getStepProgress(data) < 1
    setPace(data, isMoving or isWaitingToMove(data) or needsTrials(data))
