"""The unfinished Solitaire games, each as its deal and its moves, and back again."""

import math
import os
from types import SimpleNamespace
from typing import get_args

from hw.common.cards import shuffleDeck
from hw.saving.notation import readMove, writeMove
from hw.saving.store import Contents, Format, fill
from hw.solitaire import rules
from hw.solitaire.bonus.record import Chooser, Played, recordMove, resumeRecord, takeBackMove
from hw.solitaire.fields import Data
from hw.solitaire.rules import Move

MOST_GAMES = 10
MOST_HELPS = 1000
BRANCH = "+"  # in an id, before the part that tells two lines of one game apart
BLANK_GAME = {"id": "", "deal": 1, "moves": [], "undone": [], "seconds": 0.0}


def makeSaves() -> Contents:
    return {"games": [], "latest": "", "helps": []}


def checkSaves(saves: Contents) -> None:
    """Check the types. A game's moves are only checked when it is opened, as that is slow."""
    saves["games"] = [fill(game, BLANK_GAME) for game in saves["games"]]
    saves["helps"] = [[fill(deal, 0), fill(kind, "")] for deal, kind in saves["helps"]]


def upgradeSaves(found: Contents) -> Contents:
    """Convert version 1, which had one game and didn't say who chose each move.

    If the computer took part, its moves can't be told apart, so they all count as its own.
    """
    old: Contents = fill(found, BLANK_GAME | {"usedHints": False, "usedComputer": False})
    game = {name: old.pop(name) for name in BLANK_GAME}
    uses = {"hints": old.pop("usedHints"), "computer": old.pop("usedComputer")}
    chooser = "computer" if uses["computer"] else "person"
    game["moves"] = [f"{text} {chooser}" for text in game["moves"]]
    helps = [[game["deal"], kind] for kind, isUsed in uses.items() if isUsed]
    return old | {"games": [game] if game["moves"] else [], "latest": game["id"], "helps": helps}


SAVED_GAMES = Format("solitaire.json", makeSaves, checkSaves, version=2, upgrade=upgradeSaves)


def getRecordId(gameId: str) -> str:
    """Return a game's id in the records. Two windows' lines of one game share it."""
    return gameId.partition(BRANCH)[0]


def isSameLine(game: Contents, other: Contents) -> bool:
    """Whether these are one game, with the same moves."""
    isSameGame = getRecordId(game["id"]) == getRecordId(other["id"])
    return isSameGame and game["moves"] == other["moves"] and game["undone"] == other["undone"]


def keepGame(game: Contents, replaced: list[Contents], saves: Contents) -> None:
    """Save a game as the latest, in place of the lines of it that it was played on from.

    Any other line of it is another window's, and stays as a game of its own. To make room, a game
    with no move standing goes first.
    """
    dropGames([game, *replaced], saves)
    others = saves["games"]
    for other in others:
        if other["id"] == game["id"]:
            other["id"] = f"{getRecordId(game['id'])}{BRANCH}{os.urandom(4).hex()}"
    while len(others) >= MOST_GAMES:
        others.remove(min(others, key=lambda other: bool(other["moves"])))
    others.append(dict(game))
    saves["latest"] = game["id"]


def dropGames(games: list[Contents], saves: Contents) -> None:
    saves["games"] = [
        saved for saved in saves["games"] if not any(isSameLine(saved, game) for game in games)
    ]


def makeLatest(game: Contents, saves: Contents) -> None:
    """Make a game the one that is resumed next, if it is still saved as it is here."""
    keepTime(game, game["seconds"], saves)
    saves["games"].sort(key=lambda saved: isSameLine(saved, game))
    if saves["games"] and isSameLine(saves["games"][-1], game):
        saves["latest"] = saves["games"][-1]["id"]


def keepTime(game: Contents, seconds: float, saves: Contents) -> None:
    for saved in saves["games"]:
        if isSameLine(saved, game):
            saved["seconds"] = max(saved["seconds"], seconds)


def keepHelps(helps: list[tuple[int, str]], saves: Contents) -> None:
    known = [(deal, kind) for deal, kind in saves["helps"]]
    saves["helps"] = list(dict.fromkeys(known + helps))[-MOST_HELPS:]


def getSeconds(data: Data) -> float:
    """Return the time in tenths, rounded down as the clock on the screen is."""
    return math.floor(data.seconds * 10) / 10


def writeMoves(moves: list[Played]) -> list[str]:
    return [f"{writeMove(card, move)} {chooser}" for move, card, chooser, _, _ in moves]


def describeGame(data: Data) -> Contents:
    return {
        "id": data.gameId,
        "deal": data.dealNumber,
        "moves": writeMoves(data.moves),
        "undone": writeMoves(data.undone[::-1]),
        "seconds": getSeconds(data),
    }


def readMoves(game: Contents) -> list[tuple[Move, Chooser]]:
    """Return a saved game's moves, and then its undone ones. Raise ValueError if any is illegal."""
    table = SimpleNamespace()
    rules.dealCards(table, shuffleDeck(game["deal"]))
    choosers: dict[str, Chooser] = {chooser: chooser for chooser in get_args(Chooser)}
    moves = []
    for entry in game["moves"] + game["undone"]:
        text, _, chooser = str(entry).partition(" ")
        if chooser not in choosers:
            raise ValueError(f"{entry!r} doesn't say who chose it")
        move = readMove(table, text)
        rules.playMove(table, move)
        moves.append((move, choosers[chooser]))
    return moves


def replayGame(data: Data, game: Contents, moves: list[tuple[Move, Chooser]]) -> None:
    """Play a saved game's moves on its deal, which has just been dealt."""
    resumeRecord(data, game["id"], game["seconds"])
    for move, chooser in moves:
        recordMove(data, move, chooser)
    for _ in game["undone"]:
        takeBackMove(data)
