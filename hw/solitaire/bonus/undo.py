"""Undo and redo: along this game's moves, and past their ends to other games.

data.undoStack and data.redoStack have the window's earlier and later games.
"""

from hw.answers.hw6 import isWon
from hw.common.history import travel
from hw.common.news import announce
from hw.common.sliding import startSlides
from hw.solitaire.actions import forgetPlans, slideFromDeck
from hw.solitaire.bonus.record import loadGame, redoMove, saveGame, takeBackMove
from hw.solitaire.fields import Data
from hw.solitaire.layout import getSprites
from hw.solitaire.selection import getShownSprites


def goToMove(data: Data, count: int) -> None:
    """Undo or redo until this many moves stand."""
    before = getShownSprites(data)
    while len(data.moves) > count:
        takeBackMove(data)
    while len(data.moves) < count:
        redoMove(data)
    noteJump(data)
    startSlides(data, before, getSprites(data))


def noteJump(data: Data) -> None:
    forgetPlans(data)
    announce(data, "won" if isWon(data) else "jumped")


def wouldLeaveGame(data: Data, action: str) -> bool:
    """Whether this is an undo or a redo that this game has no move left for."""
    if action == "undo":
        return data.moves == []
    return action == "redo" and data.undone == []


def undoOrRedo(data: Data, action: str) -> None:
    if not wouldLeaveGame(data, action):
        goToMove(data, len(data.moves) + (1 if action == "redo" else -1))
        return
    saved = travel(data, action, saveGame(data))
    if saved is not None:
        loadGame(data, saved)
        noteJump(data)
        slideFromDeck(data)
        data.status = f"Deal {data.dealNumber}, at move {data.moveCount}."
