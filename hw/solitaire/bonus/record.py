"""What is on record about a game, besides its cards: the deal, the time, the
last move, and any help. Undo only restores the deal, the time and the help
when it goes back to another game.
"""

from hw.common.history import Saved, remember
from hw.solitaire.fields import Data
from hw.solitaire.rules import Move, getMovingCard, playMove, saveState


def startRecord(data: Data, dealNumber: int) -> None:
    data.gamesDealt += 1
    data.gameCount, data.dealNumber = data.gamesDealt, dealNumber
    data.seconds, data.lastMove = 0, None
    data.usedHints = data.usedComputer = False


def addTime(data: Data, seconds: float) -> None:
    data.seconds += seconds


def noteHelp(data: Data, hints: bool = False, computer: bool = False) -> None:
    data.usedHints = data.usedHints or hints
    data.usedComputer = data.usedComputer or computer


def recordMove(data: Data, move: Move) -> None:
    """Play a move in such a way that it can be undone."""
    remember(data, saveGame(data))
    data.lastMove = (getMovingCard(data, move), move)
    playMove(data, move)


def saveGame(data: Data) -> Saved:
    record = (data.dealNumber, data.seconds, data.usedHints, data.usedComputer)
    return saveState(data), data.gameCount, record, data.lastMove


def loadRecord(data: Data, saved: Saved) -> None:
    _, gameCount, record, data.lastMove = saved
    if gameCount != data.gameCount:
        data.gameCount = gameCount
        data.dealNumber, data.seconds, hints, computer = record
        data.usedHints, data.usedComputer = hints, computer
