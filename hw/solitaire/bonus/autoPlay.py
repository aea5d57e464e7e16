"""AI Mode and Finish: the computer plays its own advice, move by move."""

from typing import Literal

from hw.common.window import pickBySpeed
from hw.solitaire.actions import letGo, makeMove
from hw.solitaire.bonus.thinking import explainAdvice, findAdvice
from hw.solitaire.fields import Data
from hw.solitaire.rules import canFinish, isDraw, isWon


def startAutoPlay(data: Data, kind: Literal["ai", "finish"]) -> None:
    if isWon(data):
        return
    if kind == "finish" and not canFinish(data):
        data.status = "Finish works once no card is face down."
        return
    letGo(data)
    data.autoPlay, data.nextMoveTime = kind, data.now
    data.hint, data.waits, data.isHintWanted = None, [], False
    data.status = "The computer is playing. Click the table to take over."


def stopAutoPlay(data: Data) -> None:
    if data.autoPlay is not None:
        data.autoPlay = None
        data.status, data.waits = "Your turn.", []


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
        explainAdvice(data, explanation)
