"""AI Mode and Finish: the computer plays its own advice, move by move."""

from typing import Literal

from hw.answers.hw6 import isDraw, isWon
from hw.common.window import pickBySpeed
from hw.solitaire.bonus.hints import clearHint
from hw.solitaire.bonus.thinking import findAdvice
from hw.solitaire.computer.advice import Advice
from hw.solitaire.fields import Data
from hw.solitaire.rules import canFinish
from hw.solitaire.selection import letGo


def startAutoPlay(data: Data, kind: Literal["ai", "finish"]) -> None:
    if isWon(data):
        return
    if kind == "finish" and not canFinish(data):
        data.status = "Finish works once the seven piles are all face up."
        return
    letGo(data)
    data.autoPlay = kind
    data.nextMoveTime = data.now
    clearHint(data)
    data.status = "The computer is playing. Click the table to take over."


def stopAutoPlay(data: Data) -> None:
    """Stop the computer, and tell the player that it is their turn."""
    if data.autoPlay is not None:
        endAutoPlay(data)
        clearHint(data)
        data.status = "Your turn."


def endAutoPlay(data: Data) -> None:
    """Stop the computer, and leave the status line as it is."""
    data.autoPlay = None


def getPause(data: Data, wasDraw: bool) -> float:
    """Return how many seconds the computer waits after a move."""
    finishPause = 0.09
    drawShare = 0.33
    pause = pickBySpeed(data, slow=1.6, normal=0.62, fast=0.1)
    if data.autoPlay == "finish":
        pause = finishPause
    elif canFinish(data):
        pause /= 2
    return pause * drawShare if wasDraw else pause


def takeTurn(data: Data) -> Advice | None:
    """Return the computer's next move and its reason, if one is due."""
    if data.autoPlay is None or data.isThinking or data.now < data.nextMoveTime:
        return None
    advice = findAdvice(data)
    if advice is not None:
        move, _ = advice
        data.nextMoveTime = data.now + getPause(data, isDraw(move))
    return advice
