"""Hint, AI Mode and Finish: the computer player at the table.

After every change the player thinks about the new position, a slice at a
time between frames. So a hint is usually ready before it is asked for, and
a dead end is noticed without being asked about.
"""

import time

from hw.common.boxes import Data
from hw.common.window import pickBySpeed
from hw.solitaire.actions import letGo, makeMove
from hw.solitaire.advice import Advice, getAdvice
from hw.solitaire.player import (
    hasMadeUpMind,
    isProvedStuck,
    lookAtTable,
    think,
)
from hw.solitaire.rules import canFinish, isDraw, isWon


def thinkForAWhile(data: Data, seconds: float) -> None:
    """The clock only says when to pause: it never changes the answer."""
    positionsPerSlice = 40
    seen, stopTime = lookAtTable(data), time.perf_counter() + seconds
    while data.isThinking and time.perf_counter() < stopTime:
        if not data.isStuck:  # no move leads out of a proved dead end
            data.mind = think(seen, data.mind, positionsPerSlice)
        data.isThinking = not hasMadeUpMind(data.mind)
    if not data.isThinking and not data.isStuck:
        data.isStuck = isProvedStuck(seen, data.mind)
        if data.isStuck:
            announceDeadEnd(data)


def announceDeadEnd(data: Data) -> None:
    data.autoPlay = None
    data.isDeadEndShown = True
    data.status = "The computer found no way on. Undo, or start a new game."
    if data.isStuck:
        data.status = "This game is stuck. Undo, or start a new game."


def findAdvice(data: Data) -> Advice | None:
    """The player's next move; if it has none, announce the dead end."""
    advice = None if data.isStuck else getAdvice(lookAtTable(data), data.mind)
    if advice is None:
        announceDeadEnd(data)
    return advice


def askForHint(data: Data) -> None:
    longestPause = 0.015  # seconds
    if isWon(data):
        return
    letGo(data)
    data.isHintWanted = True
    data.status = "Thinking..."
    thinkForAWhile(data, longestPause)
    showHintIfReady(data)


def showHintIfReady(data: Data) -> None:
    if data.isThinking or not data.isHintWanted:
        return
    data.isHintWanted = False
    advice = findAdvice(data)
    if advice is not None:
        data.hint, data.status = advice
        data.usedHints = True


def startAutoPlay(data: Data, kind: str) -> None:
    """Start "ai", or "finish"."""
    if isWon(data):
        return
    if kind == "finish" and not canFinish(data):
        data.status = "Finish works once no card is face down."
        return
    letGo(data)
    data.autoPlay, data.nextMoveTime = kind, data.now
    data.hint, data.isHintWanted = None, False
    data.status = "The computer is playing. Click the table to take over."


def stopAutoPlay(data: Data) -> None:
    if data.autoPlay is not None:
        data.autoPlay = None
        data.status = "Your turn."


def getPause(data: Data, wasDraw: bool) -> float:
    """How many seconds the computer waits after a move."""
    finishPause, drawShare = 0.09, 0.33
    pause = pickBySpeed(data, slow=1.6, normal=0.62, fast=0.1)
    if data.autoPlay == "finish":
        pause = finishPause
    elif canFinish(data):
        pause /= 2
    return pause * drawShare if wasDraw else pause


def playComputerMove(data: Data) -> None:
    if data.autoPlay is None or data.isThinking or data.now < data.nextMoveTime:
        return
    advice = findAdvice(data)
    if advice is None:
        return
    move, explanation = advice
    data.usedComputer = data.usedComputer or data.autoPlay == "ai"
    data.nextMoveTime = data.now + getPause(data, isDraw(move))
    makeMove(data, move)
    if not isWon(data):
        data.status = explanation


def runComputer(data: Data) -> None:
    """The computer's share of one tick."""
    isAwaited = data.isHintWanted or data.autoPlay is not None
    awaitedSlice, backgroundSlice = 0.014, 0.005  # seconds
    if data.isThinking and data.dragOffset is None:
        thinkForAWhile(data, awaitedSlice if isAwaited else backgroundSlice)
    showHintIfReady(data)
    playComputerMove(data)
