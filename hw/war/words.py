"""What is going on in War, in plain words."""

from hw.common.boxes import Data
from hw.common.cards import getRank, getRankName
from hw.common.overlays import Notice
from hw.war.rules import (
    countRounds,
    getLegalMoves,
    getResult,
    getRoundWinner,
    getWarSize,
    haveBothPlayed,
)


def getNames(data: Data) -> list[str]:
    return ["Player 1", "Player 2"] if data.isTwoPeople else ["You", "Computer"]


def sayWins(data: Data, player: int) -> str:
    """Such as "You win", or "Player 2 wins"."""
    name = getNames(data)[player]
    return "You win" if name == "You" else f"{name} wins"


def describeTable(data: Data) -> str:
    winner = getRoundWinner(data)
    if getResult(data) is not None:
        return explainEnd(data)
    if winner is not None:
        ranks = [getRankName(getRank(table[-1])) for table in data.tables]
        beats = f"{ranks[winner].capitalize()} beats {ranks[1 - winner]}."
        count = 2 * len(data.tables[0])
        return f"{beats} {sayWins(data, winner)} {count} cards."
    if not haveBothPlayed(data):
        return f"{getNames(data)[int(getLegalMoves(data)[0])]} to play."
    if data.tables[0] != []:
        return "A tie, so this is war! Each plays three down and one up."
    if data.isTwoPeople:
        return "Each clicks their own pile, or presses 1 or 2."
    return "Click your pile, or press Space, to turn up a card."


def explainEnd(data: Data) -> str:
    fewest = min([len(pile) for pile in data.piles])
    if data.tables[0] == []:
        return "One player holds all 52 cards."
    who = "both have" if getResult(data) == "draw" else "the loser has"
    return f"A war takes {getWarSize()} cards, and {who} {fewest}."


def getEndNotice(data: Data) -> Notice:
    result, title = getResult(data), "A draw"
    if result != "draw":
        title = sayWins(data, 0 if result == "first" else 1) + "!"
    lines = [f"Deal {data.dealNumber} took {countRounds(data)} rounds."]
    choices = [("new", "New game", "on"), ("restart", "Replay", "normal")]
    return title, lines + [explainEnd(data)], choices
