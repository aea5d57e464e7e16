"""A game is its deal and its moves. Whose win it is follows from those.

data.moves lists the moves that stand, and data.undone those that were taken
back, with the next one to redo last. Each is a *played move*:

    (move, the card that it lifted, who chose it, the help that the deal had
    had by then, the state before it)

Nobody chooses the moves of Finish, or the safe cards that go up by themselves.
data.helps has (deal number, "hints" or "computer") for each deal that had
help, since what you have seen still helps after an undo or a restart.
"""

import os
from typing import Literal, TypeAlias

from hw.answers.hw6 import getKind, getMovingCard
from hw.common.cards import Card
from hw.common.history import Saved
from hw.common.news import announce
from hw.solitaire.fields import Data
from hw.solitaire.rules import Move, State, loadState, playMove, saveState

Chooser: TypeAlias = Literal["person", "computer", "nobody"]
Played: TypeAlias = tuple[Move, Card, Chooser, tuple[str, ...], State]


def startRecord(data: Data, dealNumber: int) -> None:
    idBytes = 8
    data.gameId = os.urandom(idBytes).hex()
    data.dealNumber = dealNumber
    data.seconds = 0
    data.moves = []
    data.undone = []


def resumeRecord(data: Data, gameId: str, seconds: float) -> None:
    """Make this game the one with that id. Undo forgets any older copy."""
    data.gameId = gameId
    data.seconds = seconds
    data.undoStack = [saved for saved in data.undoStack if saved[0] != gameId]


def addTime(data: Data, seconds: float) -> None:
    data.seconds += seconds


def noteHelp(data: Data, kind: str) -> None:
    if kind not in getHelp(data):
        data.helps.append((data.dealNumber, kind))
        announce(data, "helped")


def getHelp(data: Data) -> tuple[str, ...]:
    """Return the kinds of help that this deal has had so far."""
    return tuple([kind for deal, kind in data.helps if deal == data.dealNumber])


def recordMove(data: Data, move: Move, chooser: Chooser) -> None:
    """Play a new move, and add it to the list."""
    if chooser == "computer":
        noteHelp(data, "computer")
    card = getMovingCard(data, move)
    data.moves.append((move, card, chooser, getHelp(data), saveState(data)))
    data.undone = []
    data.redoStack = []
    playMove(data, move)


def takeBackMove(data: Data) -> None:
    data.undone.append(data.moves.pop())
    loadState(data, getStateBefore(data.undone[-1]))


def redoMove(data: Data) -> None:
    data.moves.append(data.undone.pop())
    move, _, _, _, _ = data.moves[-1]
    playMove(data, move)


def getStateBefore(played: Played) -> State:
    _, _, _, _, state = played
    return state


def getWinnersHelp(data: Data) -> tuple[str, ...]:
    """Return the kinds of help that came before the last move."""
    _, _, _, kinds, _ = data.moves[-1]
    return kinds


def isComputersWin(data: Data) -> bool:
    """Whether AI Mode made the winning move, or chose more moves than you."""
    choosers = [chooser for _, _, chooser, _, _ in data.moves]
    if choosers[-1] == "computer":
        return True
    return choosers.count("computer") > choosers.count("person")


def listTakenDown(data: Data) -> list[Card]:
    """List the cards that have been taken back from a foundation."""
    return [
        card
        for (source, _, _), card, _, _, _ in data.moves
        if getKind(source) == "foundation"
    ]


def saveGame(data: Data) -> Saved:
    """Copy the whole game, so that Undo can come back to it from another."""
    lists = (tuple(data.moves), tuple(data.undone))
    return data.gameId, data.dealNumber, data.seconds, lists, saveState(data)


def loadGame(data: Data, saved: Saved) -> None:
    data.gameId, data.dealNumber, data.seconds, (moves, undone), state = saved
    data.moves = list(moves)
    data.undone = list(undone)
    loadState(data, state)
