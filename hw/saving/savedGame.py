"""A Solitaire game as its deal and its moves, and back again."""

from types import SimpleNamespace

from hw.common.cards import shuffleDeck
from hw.saving.notation import readMove, writeMove
from hw.saving.store import Contents, Format
from hw.solitaire import actions, rules
from hw.solitaire.bonus.record import addTime, noteHelp, recordMove
from hw.solitaire.bonus.rewind import getEarlierGames
from hw.solitaire.fields import Data


def makeSave() -> Contents:
    return {
        "id": "",
        "deal": 1,
        "moves": [],
        "seconds": 0.0,
        "usedHints": False,
        "usedComputer": False,
    }


def checkSave(save: Contents) -> None:
    """Raise ValueError if any of the moves is illegal."""
    game = SimpleNamespace()
    rules.dealCards(game, shuffleDeck(save["deal"]))
    for text in save["moves"]:
        rules.playMove(game, readMove(game, text))


SAVED_GAME = Format("solitaire.json", makeSave, checkSave)


def describeGame(data: Data, gameId: str) -> Contents:
    lastMoves = [data.lastMove, *[saved[-1] for saved in getEarlierGames(data)]]
    return {
        "id": gameId,
        "deal": data.dealNumber,
        "moves": [writeMove(*last) for last in reversed(lastMoves) if last],
        "seconds": round(data.seconds, 1),
        "usedHints": data.usedHints,
        "usedComputer": data.usedComputer,
    }


def replayGame(data: Data, save: Contents) -> None:
    """Play the saved moves on a fresh deal, so that Undo can go back through them."""
    addTime(data, save["seconds"])
    noteHelp(data, save["usedHints"], save["usedComputer"])
    for text in save["moves"]:
        recordMove(data, readMove(data, text))
    data.slides = []
    actions.slideFromDeck(data)
    data.status = f"Resumed deal {data.dealNumber} at move {data.moveCount}."
