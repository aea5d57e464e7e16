"""What the buttons do, and the clock that both modes keep."""

import math

from hw.common.news import announce
from hw.common.overlays import isCovered
from hw.common.window import changeSpeed, readClock, setDelay, setPace
from hw.tetris.bonus.controls import enterBonus, initBonus
from hw.tetris.controls import init
from hw.tetris.fields import Data
from hw.tetris.snapshots import copyGame, loadGame, putGameAside
from hw.tetris.words import getStatus


def doModeAction(data: Data, action: str) -> None:
    if action == "restart":
        restart(data)
    elif action == "undo":
        undoRestart(data)
    elif data.isGameOver and action in ("pause", "computer"):
        return
    elif action == "help":
        data.isHelpShown = not data.isHelpShown
    elif action == "pause":
        data.isPaused = not data.isPaused
    elif action == "bonus":
        setBonus(data, not data.isBonus)
    elif action == "computer" and data.isBonus:
        switchComputer(data)
    elif action == "speed" and data.isBonus:
        changeSpeed(data)
    elif action == "level" and data.isBonus:
        changeStartLevel(data)


def switchComputer(data: Data) -> None:
    """It waits before its first move, so that a slip can be taken back."""
    wait = 0.8  # seconds
    data.isComputerOn = not data.isComputerOn
    data.computerMoves = []
    data.nextComputerMove = data.playTime + wait


def restart(data: Data) -> None:
    putGameAside(data)
    init(data)
    initBonus(data)
    announce(data, "dealt")


def undoRestart(data: Data) -> None:
    """Swap this game with the one that Restart replaced."""
    saved = data.restartedGame
    if saved is not None:
        data.restartedGame = copyGame(data)
        loadGame(data, saved)


def changeStartLevel(data: Data) -> None:
    """Raise the starting level. Once you have scored, it is for next time."""
    highest = 10
    data.startLevel = data.startLevel % highest + 1
    if data.score == 0 and not data.isGameOver:
        data.firstLevel = data.startLevel


def setBonus(data: Data, isOn: bool) -> None:
    """Switch modes. The board, the falling piece and the score carry on."""
    data.isBonus = isOn
    data.isComputerOn = False
    if isOn:
        data.canHold = True
        enterBonus(data)
    endEvent(data)


def isRunning(data: Data) -> bool:
    return not (data.isPaused or data.isGameOver or isCovered(data))


def beginEvent(data: Data) -> None:
    """Advance the clock. Every handler calls this first."""
    passed = readClock(data)
    if isRunning(data):
        data.playTime += passed
        data.wasHelped = data.wasHelped or data.tempo < 1


def announceScore(data: Data) -> None:
    """Announce a move that has scored. No other move changes the records."""
    gain = data.score - data.announcedScore
    data.announcedScore = data.score
    if gain > 0:
        if not data.isBonus:  # the tutorial scores the square of the rows
            data.tutorialRows += math.isqrt(gain)
        announce(data, "moved")


def endEvent(data: Data) -> None:
    """Update the best score, status and timer. Handlers call this last."""
    announceScore(data)
    if data.isGameOver and data.score > 0:  # so the restart was meant
        data.restartedGame = None
    if not data.wasHelped:
        data.bestScore = max(data.bestScore, data.score)
    data.status = getStatus(data)
    if data.isBonus:
        setPace(data, isRunning(data))
    else:
        setDelay(data, round(data.tutorialDelay / data.tempo))
