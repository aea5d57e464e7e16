"""After your win, the computer plays the same deal, to compare with.

data.rival is its trial of that deal, or None.
"""

from types import SimpleNamespace

from hw.answers.hw6 import isWon
from hw.solitaire.bonus.record import isComputersWin
from hw.solitaire.bonus.winnable import makeTrial, playTrial
from hw.solitaire.fields import Data
from hw.solitaire.rules import loadState


def initRival(data: Data) -> None:
    data.hasRival = False
    data.rival = None


def isCompared(data: Data) -> bool:
    return data.hasRival and isWon(data) and not isComputersWin(data)


def stepRival(data: Data) -> None:
    if isCompared(data):
        if data.rival is None or data.rival[0] != data.dealNumber:
            data.rival = makeTrial(data.dealNumber)
        data.rival = playTrial(data.rival)


def listRivalLines(data: Data) -> list[str]:
    """Say how the computer does on this deal: in one line, or in none."""
    if not isCompared(data):
        return []
    dealNumber, state, _, outcome = data.rival or makeTrial(data.dealNumber)
    if dealNumber != data.dealNumber or outcome == "playing":
        return ["The computer is trying this deal..."]
    if outcome == "lost":
        return ["The computer loses this deal."]
    game = SimpleNamespace()
    loadState(game, state)
    return [describeDifference(game.moveCount - data.moveCount)]


def describeDifference(extra: int) -> str:
    if extra == 0:
        return "The computer takes just as many moves on this deal."
    moves = "move" if abs(extra) == 1 else "moves"
    comparison = "more" if extra > 0 else "fewer"
    return f"The computer takes {abs(extra)} {comparison} {moves} on this deal."
