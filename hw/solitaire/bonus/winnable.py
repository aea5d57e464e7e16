"""Finding a winnable deal: the computer plays deals in the background, without
looking at hidden cards, until it wins one.

A *trial* is (deal number, saved state, the player's mind, how it stands).
data.trial is the one that the player is waiting for, or None. With winnable
deals only, data.spareTrial finds data.readyDeals ahead of time.
"""

import time
from types import SimpleNamespace
from typing import Literal, TypeAlias

from hw.answers.hw6 import isWon
from hw.common.cards import pickDealNumber, shuffleDeck
from hw.solitaire.computer.advice import getAdvice
from hw.solitaire.computer.player import Mind, hasMadeUpMind, lookAtTable, think
from hw.solitaire.fields import Data, Game
from hw.solitaire.rules import State, dealCards, loadState, playMove, saveState

Standing: TypeAlias = Literal["playing", "won", "lost"]
DealTrial: TypeAlias = tuple[int, State, Mind | None, Standing]


def initWinnable(data: Data) -> None:
    data.isWinnableOnly = False
    data.readyDeals = []
    data.spareTrial = None


def makeTrial(dealNumber: int) -> DealTrial:
    game = SimpleNamespace()
    dealCards(game, shuffleDeck(dealNumber))
    return dealNumber, saveState(game), None, "playing"


def playTrial(trial: DealTrial) -> DealTrial:
    """Play for a moment, unless the game is over."""
    dealNumber, state, mind, outcome = trial
    if outcome != "playing":
        return trial
    game = SimpleNamespace()
    loadState(game, state)
    mind, isLost = playOutOfSight(game, mind)
    if isLost or isWon(game):
        outcome = "lost" if isLost else "won"
    return dealNumber, saveState(game), mind, outcome


def tryDeals(trial: DealTrial | None) -> tuple[DealTrial, int | None]:
    """Play on, or try another deal. Also return the deal, if it is now won."""
    if trial is None or trial[-1] != "playing":
        trial = makeTrial(pickDealNumber())
    trial = playTrial(trial)
    dealNumber, _, _, outcome = trial
    return trial, dealNumber if outcome == "won" else None


def startTrial(data: Data) -> None:
    data.trial = makeTrial(pickDealNumber())
    data.status = "Looking for a deal that the computer can win..."


def stopTrial(data: Data) -> None:
    data.trial = None


def stepTrial(data: Data) -> int | None:
    """Play for a moment. Return the deal's number once it is won."""
    data.trial, dealNumber = tryDeals(data.trial)
    return dealNumber


def needsReadyDeals(data: Data) -> bool:
    enough = 2  # so that even two new games in a row need no wait
    return data.isWinnableOnly and len(data.readyDeals) < enough


def findReadyDeals(data: Data) -> None:
    """Look for a moment, unless the player is waiting for something."""
    isWaiting = data.trial is not None or data.isHintWanted
    if needsReadyDeals(data) and not isWaiting and data.dragOffset is None:
        data.spareTrial, dealNumber = tryDeals(data.spareTrial)
        if dealNumber is not None:
            data.readyDeals.append(dealNumber)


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
