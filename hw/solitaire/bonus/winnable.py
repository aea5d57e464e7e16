"""Finding a winnable deal: the computer plays deals out of sight, fairly and
a slice at a time, until it wins one.

data.trial is (deal number, saved state, the player's mind), or None.
"""

import time
from types import SimpleNamespace

from hw.common.cards import pickDealNumber, shuffleDeck
from hw.solitaire.actions import switchDeal
from hw.solitaire.computer.advice import getAdvice
from hw.solitaire.computer.player import Mind, hasMadeUpMind, lookAtTable, think
from hw.solitaire.fields import Data, Game
from hw.solitaire.rules import dealCards, isWon, loadState, playMove, saveState


def startTrial(data: Data) -> None:
    game, dealNumber = SimpleNamespace(), pickDealNumber()
    dealCards(game, shuffleDeck(dealNumber))
    data.trial, data.rewind = (dealNumber, saveState(game), None), None
    data.status = "Looking for a deal that the computer can win..."


def continueTrial(data: Data) -> None:
    assert data.trial is not None
    dealNumber, state, mind = data.trial
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    data.trial = (dealNumber, saveState(game), mind)
    if isLost:
        startTrial(data)
    elif isWon(game):
        switchDeal(data, dealNumber)
        data.status = f"The computer has won deal {dealNumber}. Can you?"


def playOutOfSight(game: Game, mind: Mind | None) -> tuple[Mind | None, bool]:
    """Play for a moment. Return the mind, and whether the game is lost."""
    secondsPerSlice, positionsPerSlice = 0.014, 40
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
