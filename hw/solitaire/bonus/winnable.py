"""Finding a winnable deal: the computer plays deals in the background, without
looking at hidden cards, until it wins one.

data.trial is (deal number, saved state, the player's mind), or None.
"""

import time
from types import SimpleNamespace

from hw.answers.hw6 import isWon
from hw.common.cards import pickDealNumber, shuffleDeck
from hw.solitaire.computer.advice import getAdvice
from hw.solitaire.computer.player import Mind, hasMadeUpMind, lookAtTable, think
from hw.solitaire.fields import Data, Game
from hw.solitaire.rules import dealCards, loadState, playMove, saveState


def startTrial(data: Data) -> None:
    game = SimpleNamespace()
    dealNumber = pickDealNumber()
    dealCards(game, shuffleDeck(dealNumber))
    data.trial = (dealNumber, saveState(game), None)
    data.status = "Looking for a deal that the computer can win..."


def stopTrial(data: Data) -> None:
    data.trial = None


def stepTrial(data: Data) -> int | None:
    """Play for a moment. Return the deal's number once it is won."""
    assert data.trial is not None
    dealNumber, state, mind = data.trial
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    data.trial = (dealNumber, saveState(game), mind)
    if isLost:
        startTrial(data)
    return dealNumber if isWon(game) else None


def playOutOfSight(game: Game, mind: Mind | None) -> tuple[Mind | None, bool]:
    """Play for a moment. Return the mind, and whether the game is lost."""
    secondsPerSlice = 0.014
    positionsPerSlice = 40
    stopTime = time.perf_counter() + secondsPerSlice
    while not isWon(game) and time.perf_counter() < stopTime:
        seen = lookAtTable(game)
        mind = think(seen, mind, positionsPerSlice)
        if hasMadeUpMind(mind):
            advice = getAdvice(seen, mind)
            if advice is None:
                return mind, True
            move, _ = advice
            playMove(game, move)
    return mind, False
