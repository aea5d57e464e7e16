"""What is on record about a game, besides its cards: the deal, the time, the
last move, and any help. Help stays with its deal, even after a restart.
"""

from hw.answers.hw6 import getMovingCard
from hw.common.history import Saved, remember
from hw.common.news import announce
from hw.solitaire.fields import Data
from hw.solitaire.rules import Move, playMove, saveState


def startRecord(data: Data, dealNumber: int) -> None:
    data.gamesDealt += 1
    data.gameCount = data.gamesDealt
    data.dealNumber = dealNumber
    data.seconds = 0
    data.lastMove = None
    noteHelp(data)


def addTime(data: Data, seconds: float) -> None:
    data.seconds += seconds


def noteHelp(data: Data, hints: bool = False, computer: bool = False) -> None:
    """Note any new help, and bring usedHints and usedComputer up to date."""
    for kind, isUsed in [("hints", hints), ("computer", computer)]:
        if isUsed and (data.dealNumber, kind) not in data.helps:
            data.helps.append((data.dealNumber, kind))
            announce(data, "helped")
    data.usedHints = (data.dealNumber, "hints") in data.helps
    data.usedComputer = (data.dealNumber, "computer") in data.helps


def noteAiMove(data: Data) -> None:
    """Note that AI Mode is about to make the next move."""
    noteHelp(data, computer=True)
    move = (data.gameCount, data.moveCount + 1)
    if move not in data.aiMoves:
        data.aiMoves.append(move)


def isComputersWin(data: Data) -> bool:
    """Whether AI Mode made the winning move, or most of the game's moves."""
    moves = [count for game, count in data.aiMoves if game == data.gameCount]
    return data.moveCount in moves or 2 * len(moves) > data.moveCount


def recordMove(data: Data, move: Move) -> None:
    """Play a move in such a way that it can be undone."""
    remember(data, saveGame(data))
    data.lastMove = (getMovingCard(data, move), move)
    playMove(data, move)


def saveGame(data: Data) -> Saved:
    record = (data.dealNumber, data.seconds, data.usedHints, data.usedComputer)
    return saveState(data), data.gameCount, record, data.lastMove


def loadRecord(data: Data, saved: Saved) -> None:
    """Load a saved record. Within one game, the clock doesn't go back."""
    _, gameCount, record, data.lastMove = saved
    if gameCount != data.gameCount:
        data.gameCount = gameCount
        data.dealNumber, data.seconds, hints, computer = record
        noteHelp(data, hints, computer)
