"""Copying a game, so that a restart can be taken back and a game can be saved.

data.restartedGame is a copy of the game that Restart last replaced, or None.
"""

import copy

from hw.common.history import Saved
from hw.tetris.bonus.controls import enterBonus, initBonus
from hw.tetris.fields import Data


def getGameFields() -> list[str]:
    """Name the fields that make up a game. Its timers aren't among them."""
    tutorial = "score board fallingPiece fallingPieceColor fallingPieceRow"
    tutorial += " fallingPieceCol tutorialRows"
    bonus = "nextPieces heldPiece canHold rowsCleared firstLevel"
    return f"{tutorial} {bonus} usedBonus wasHelped".split()


def copyGame(data: Data) -> Saved | None:
    """Return a copy of the game, or None if it is over or has hardly begun."""
    isEmpty = all([row == [data.emptyColor] * data.cols for row in data.board])
    if data.isGameOver or (isEmpty and data.score == 0):
        return None
    values = [getattr(data, name) for name in getGameFields()]
    return copy.deepcopy(tuple(values))


def putGameAside(data: Data) -> None:
    """Keep a copy before a restart.

    After a slip, pieces go on landing by themselves. So a game with no score
    doesn't take the place of one that has a score.
    """
    oldScore, *_ = data.restartedGame or (0,)
    if data.score > 0 or oldScore == 0:
        data.restartedGame = copyGame(data) or data.restartedGame


def loadGame(data: Data, saved: Saved) -> None:
    """Go back to a copy of a game, paused, in the mode that is on now."""
    initBonus(data)
    for name, value in zip(getGameFields(), copy.deepcopy(saved)):
        setattr(data, name, value)
    data.announcedScore = data.score
    data.isGameOver = data.isComputerOn = False
    data.isPaused = True
    if data.isBonus:
        enterBonus(data)
