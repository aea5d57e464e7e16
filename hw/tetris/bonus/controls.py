"""Keys and time in bonus mode.

Keys and the computer both make a *move*, and playBonusMove plays it: "left",
"right", "down", "turn", "turnBack", "hold" or "drop".

data.playTime is a clock that stops during a pause. Whatever is due later is
a time on that clock, so a pause holds everything at once.
"""

import math

from hw.answers.hw6c import getFallingCells, moveFallingPiece
from hw.common.keys import findAction, listActions
from hw.common.window import pickBySpeed
from hw.tetris.bonus.rules import (
    countRowsToFall,
    fillBag,
    getFallSeconds,
    getPieceIndex,
    holdPiece,
    initBonusRules,
    lockPiece,
    turnWithKicks,
)
from hw.tetris.fields import Data
from hw.tetris.heldKeys import getNewestHeld, noteKeyDown
from hw.tetris.player import chooseMoves
from hw.tetris.words import getMoveKeys


def initBonus(data: Data) -> None:
    initBonusRules(data)
    data.firstLevel = data.startLevel
    data.wasHelped = data.usedBonus = False
    data.announcedScore = data.tutorialRows = 0
    data.playTime = 0
    data.flash = ([], 0)  # the rows last cleared, and when
    data.nextSideRepeat = data.nextDownRepeat = data.nextComputerMove = 0
    if data.isBonus:
        enterBonus(data)


def enterBonus(data: Data) -> None:
    """Switch the game to bonus mode, with the board and piece as they are."""
    if data.nextPieces == []:  # the falling piece is the first of its bag
        fillBag(data)
        data.nextPieces.remove(getPieceIndex(data))
    data.usedBonus = True
    beginPiece(data)


def beginPiece(data: Data) -> None:
    """Reset the timers for a new piece.

    A key that is still held down for the last piece must not move this one.
    """
    sidePause = 0.3  # seconds
    data.nextSideRepeat = data.playTime + sidePause
    data.nextDownRepeat = math.inf  # until Down is pressed anew
    data.nextFall = data.playTime + getFallSeconds(data)
    data.computerMoves = []
    data.lowestRow = -1
    noteDepth(data)


def noteDepth(data: Data) -> None:
    """Start the lock delay when the piece lands, or lands lower down."""
    bottom = max([row for row, _ in getFallingCells(data)])
    if bottom > data.lowestRow:
        data.lowestRow = bottom
        data.lockTime = None
        data.lockResets = 0
    if data.lockTime is None and countRowsToFall(data) == 0:
        delayLock(data)


def delayLock(data: Data) -> None:
    """Put off locking the piece for a moment, up to a limit."""
    lockDelay = 0.5
    if hasResetsLeft(data):
        data.lockTime = data.playTime + lockDelay
        data.lockResets += 1


def hasResetsLeft(data: Data) -> bool:
    mostResets = 15
    return data.lockResets < mostResets


def playBonusMove(data: Data, move: str) -> None:
    if move == "drop":
        data.flash = (lockPiece(data), data.playTime)
        beginPiece(data)
    elif move == "hold":
        if holdPiece(data):
            beginPiece(data)
    elif move == "down":
        if moveFallingPiece(data, +1, 0):
            data.nextFall = data.playTime + getFallSeconds(data)
    elif steerPiece(data, move):
        # A piece that was kicked up off the stack has touched it too.
        if data.lockTime is not None or countRowsToFall(data) <= 1:
            delayLock(data)
    noteDepth(data)


def steerPiece(data: Data, move: str) -> bool:
    if move in ("turn", "turnBack"):
        return turnWithKicks(data, isClockwise=move == "turnBack")
    return moveFallingPiece(data, 0, -1 if move == "left" else +1)


def getKeyMoves() -> list[tuple[str, str]]:
    return listActions(getMoveKeys(isBonus=True))


def playBonusKey(data: Data, key: str) -> None:
    """Play a new press of a key, and take over from the computer."""
    firstRepeat = 0.17  # seconds
    move = findAction(key, getKeyMoves())
    data.isComputerOn = False
    noteKeyDown(data, key)
    playBonusMove(data, move)
    if move in ("left", "right"):
        data.nextSideRepeat = data.playTime + firstRepeat
    elif move == "down":
        data.nextDownRepeat = data.playTime + firstRepeat


def getNextTime(data: Data, due: float, period: float) -> float:
    """Return one period after `due` or, after a stall, one from now."""
    isOnTime = data.playTime - due < period
    return (due if isOnTime else data.playTime) + period


def repeatHeldKeys(data: Data) -> None:
    period = 0.04  # seconds
    side = getNewestHeld(data, ["left", "right"])
    if side is not None and data.playTime >= data.nextSideRepeat:
        playBonusMove(data, side)
        data.nextSideRepeat = getNextTime(data, data.nextSideRepeat, period)
    if getNewestHeld(data, ["down"]) and data.playTime >= data.nextDownRepeat:
        playBonusMove(data, "down")
        data.nextDownRepeat = getNextTime(data, data.nextDownRepeat, period)


def letComputerMove(data: Data) -> None:
    """Make the computer's next move, or all its steering if time is short."""
    pause = pickBySpeed(data, slow=0.3, normal=0.11, fast=0)
    if not data.wasHelped and data.playTime < data.nextComputerMove:
        return
    data.wasHelped = True
    if data.computerMoves == []:
        data.computerMoves = chooseMoves(data, turnWithKicks)
        data.nextComputerMove = data.playTime + pause
    if pause == 0 or data.playTime >= data.nextFall:
        while len(data.computerMoves) > 1:
            playBonusMove(data, data.computerMoves.pop(0))
    if data.playTime >= data.nextComputerMove:
        data.nextComputerMove = data.playTime + pause
        playBonusMove(data, data.computerMoves.pop(0))


def tickBonus(data: Data) -> None:
    if data.isComputerOn:
        letComputerMove(data)
    else:
        repeatHeldKeys(data)
    if data.isGameOver:
        return
    if data.playTime >= data.nextFall:
        data.nextFall = getNextTime(data, data.nextFall, getFallSeconds(data))
        moveFallingPiece(data, +1, 0)
        noteDepth(data)
    if data.lockTime is not None and data.playTime >= data.lockTime:
        # A piece that was kicked up a row can't hover there for ever.
        if countRowsToFall(data) <= (0 if hasResetsLeft(data) else 1):
            playBonusMove(data, "drop")
