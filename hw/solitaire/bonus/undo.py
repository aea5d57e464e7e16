"""Undo and redo: going back to a game that saveGame copied."""

from hw.common.history import Saved, travel
from hw.common.sliding import startSlides
from hw.solitaire.actions import (
    forgetPlans,
    getShownSprites,
    saveGame,
    slideFromDeck,
)
from hw.solitaire.fields import Data
from hw.solitaire.layout import getSprites
from hw.solitaire.rules import loadState


def loadGame(data: Data, saved: Saved) -> None:
    """Within one game the clock runs on, and help stays on the record."""
    state, gameCount, record, data.lastMove = saved
    before = getShownSprites(data)
    loadState(data, state)
    forgetPlans(data)
    if gameCount == data.gameCount:
        startSlides(data, before, getSprites(data))
    else:
        data.gameCount = gameCount
        data.dealNumber, data.seconds, data.usedHints, data.usedComputer = (
            record
        )
        slideFromDeck(data)


def undoOrRedo(data: Data, action: str) -> None:
    saved = travel(data, action, saveGame(data))
    if saved is not None:
        loadGame(data, saved)


def getEarlierGames(data: Data) -> list[Saved]:
    """What was saved on the way from the deal to here, the latest first."""
    earlier, wanted = [], data.moveCount - 1
    for saved in reversed(data.undoStack):
        (_, _, moveCount), gameCount, _, _ = saved
        if gameCount == data.gameCount and moveCount == wanted:
            earlier.append(saved)
            wanted -= 1
    return earlier
