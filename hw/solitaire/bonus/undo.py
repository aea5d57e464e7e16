"""Undo and redo: going back to a game that saveGame copied."""

from hw.answers.hw6 import isWon
from hw.common.history import Saved, travel
from hw.common.news import announce
from hw.common.sliding import startSlides
from hw.solitaire.actions import forgetPlans, slideFromDeck
from hw.solitaire.bonus.record import loadRecord, saveGame
from hw.solitaire.fields import Data
from hw.solitaire.layout import getSprites
from hw.solitaire.rules import loadState
from hw.solitaire.selection import getShownSprites


def loadGame(data: Data, saved: Saved) -> None:
    state, gameCount, _, _ = saved
    before = getShownSprites(data)
    isSameGame = gameCount == data.gameCount
    loadState(data, state)
    loadRecord(data, saved)
    forgetPlans(data)
    announce(data, "won" if isWon(data) else "jumped")
    if isSameGame:
        startSlides(data, before, getSprites(data))
    else:
        slideFromDeck(data)


def undoOrRedo(data: Data, action: str) -> None:
    saved = travel(data, action, saveGame(data))
    if saved is not None:
        loadGame(data, saved)
