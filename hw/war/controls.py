"""The event handlers of War."""

import math
from tkinter import Event

from hw.common.cards import pickDealNumber
from hw.common.images import loadCardImages
from hw.common.keys import getKey, isModifier, listActions, lookUpKey
from hw.common.overlays import (
    findDealToStart,
    getClickAction,
    getKeyAction,
    isCovered,
    switchOverlays,
)
from hw.common.questions import browseQuestions, switchQuestions
from hw.common.sliding import applySlides, dropFinishedSlides, startSlides
from hw.common.stepping import catchUp, getStepProgress
from hw.common.structures import startOperations
from hw.common.window import changeSpeed, initWindow, readClock, setPace
from hw.war.actions import (
    goBack,
    makeMoves,
    playCards,
    playFor,
    showNextOperation,
    startDeal,
    switchAutoPlay,
    switchOperations,
)
from hw.war.fields import Data
from hw.war.layout import findPlayer, getSprites
from hw.war.menus import findNotice, getToolbar
from hw.war.rules import getLegalMoves, playToEnd
from hw.war.words import getButtonKeys, getStatus, getTableKeys


def init(data: Data) -> None:
    loadCardImages(data)
    initWindow(data, "War")
    data.isTwoPeople = data.areOperationsShown = data.arePilesNamed = False
    data.questionStep = None
    data.speed = "normal"
    startDeal(data, pickDealNumber())
    endEvent(data)


def mousePressed(event: Event, data: Data) -> None:
    readClock(data)
    action = getClickAction(event, data, getToolbar(data), findNotice(data))
    player = findPlayer(data, event.x, event.y)
    if action is not None:
        doAction(data, action)
    elif data.questionStep is not None:
        browseQuestions(data, "right")
    elif player is not None and not data.areOperationsShown:
        playFor(data, player)
    endEvent(data)


def keyPressed(event: Event, data: Data) -> None:
    key = getKey(event)
    if isModifier(key):
        return
    if data.questionStep is not None:
        browseQuestions(data, key)
        return
    readClock(data)
    action = getKeyAction(key, data, getKeyActions())
    if action is not None:
        doAction(data, action)
    elif lookUpKey(key, getTableKeys()) == "player":
        playFor(data, int(key) - 1)
    endEvent(data)


def timerFired(data: Data) -> None:
    readClock(data)
    isDue = isWaitingToMove(data) and data.now >= data.nextMoveTime
    if isDue and data.areOperationsShown:
        showNextOperation(data)
    elif isDue:
        startOperations(data)
        makeMoves(data, getLegalMoves(data))
    endEvent(data)


def getKeyActions() -> list[tuple[str, str]]:
    return listActions(getButtonKeys())


def doAction(data: Data, action: str) -> None:
    if action == "":
        return
    dealNumber = findDealToStart(data, action)
    switchOverlays(data, action)
    switchQuestions(data, action)
    if dealNumber is not None:
        startDeal(data, dealNumber, isStack=data.pileKind == "stack")
    elif action == "people":
        data.isTwoPeople = not data.isTwoPeople
    elif action == "operations":
        switchOperations(data)
    elif action == "whatIf" and data.arePilesNamed:
        startDeal(data, data.dealNumber, isStack=data.pileKind == "queue")
    elif action == "speed":
        changeSpeed(data)
    else:
        doPlayAction(data, action)


def doPlayAction(data: Data, action: str) -> None:
    if action == "step":
        playCards(data, [0, 1])
    elif action == "back":
        goBack(data)
    elif action == "auto":
        switchAutoPlay(data)
    elif action == "skip":
        before = applySlides(data, getSprites(data))
        playToEnd(data)
        startOperations(data)
        catchUp(data)
        startSlides(data, before, getSprites(data))


def isWaitingToMove(data: Data) -> bool:
    """A won round is collected by itself; in auto-play, all moves are made."""
    moves = getLegalMoves(data)
    isDue = data.isAuto and (moves != [] or data.stepsBack > 0)
    if not data.areOperationsShown and data.nextMoveTime < math.inf:
        isDue = isDue or moves == ["collect"]
    return isDue and not isCovered(data) and data.questionStep is None


def endEvent(data: Data) -> None:
    dropFinishedSlides(data)
    data.status = getStatus(data)
    isMoving = data.slides != [] or getStepProgress(data) < 1
    setPace(data, isMoving or isWaitingToMove(data))
