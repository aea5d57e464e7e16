"""Finding a winnable deal: the computer plays deals out of sight, fairly and
a slice at a time, until it wins one.

data.trial is (deal number, saved state, the player's mind), or None.
"""

import time
from types import SimpleNamespace

from hw.common.boxes import Data
from hw.common.cards import pickDealNumber, shuffleDeck
from hw.solitaire.actions import switchDeal
from hw.solitaire.advice import getAdvice
from hw.solitaire.player import hasMadeUpMind, lookAtTable, think
from hw.solitaire.rules import dealCards, isWon, loadState, playMove, saveState


def startTrial(data: Data) -> None:
    game, dealNumber = SimpleNamespace(), pickDealNumber()
    dealCards(game, shuffleDeck(dealNumber))
    data.trial = (dealNumber, saveState(game), None)
    data.status = "Looking for a deal that the computer can win..."


def continueTrial(data: Data) -> None:
    secondsPerSlice, positionsPerSlice = 0.014, 40
    stopTime = time.perf_counter() + secondsPerSlice
    dealNumber, state, mind = data.trial
    game = SimpleNamespace()
    loadState(game, state)
    while not isWon(game) and time.perf_counter() < stopTime:
        seen = lookAtTable(game)
        mind = think(seen, mind, positionsPerSlice)
        if hasMadeUpMind(mind):
            advice = getAdvice(seen, mind)
            if advice is None:
                startTrial(data)
                return
            playMove(game, advice[0])
    data.trial = (dealNumber, saveState(game), mind)
    if isWon(game):
        switchDeal(data, dealNumber)
        data.status = f"The computer has won deal {dealNumber}. Can you?"
