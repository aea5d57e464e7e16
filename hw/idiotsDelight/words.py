"""Moves, refusals and endings in plain words."""

from hw.common.boxes import Data
from hw.common.cards import getCardName
from hw.common.history import getUndoChoice
from hw.common.overlays import Notice
from hw.idiotsDelight.rules import Move, compareTops, isWon


def getTopName(data: Data, index: int) -> str:
    return "the " + getCardName(data.piles[index][-1])


def describeMove(data: Data, move: Move, isHint: bool) -> str:
    """As advice, or as a report; either way, before the move is played."""
    if move == ():
        return "Deal four more cards." if isHint else "Dealt four cards."
    start = "Discard" if isHint else "Discarded"
    start += " " + " and ".join([getTopName(data, index) for index in move])
    if len(move) == 2:
        return f"{start}: the same rank."
    piles = range(len(data.piles))
    higher = [i for i in piles if compareTops(data.piles, move[0], i) == move]
    return f"{start}: {getTopName(data, higher[0])} is higher."


def explainRefusal(data: Data, first: int, second: int) -> str:
    both = f"{getTopName(data, first)} and {getTopName(data, second)}"
    return f"No discard: {both} share neither rank nor suit."


def getEndNotice(data: Data) -> Notice:
    cleared = f"Deal {data.dealNumber}: {len(data.discards)} of 52 cleared."
    if isWon(data):
        helper = "The computer showed the way."
        lines = [cleared, helper if data.wasShown else "Few ever manage that."]
        return "All cleared!", lines, [("new", "New game", "on")]
    choices = [
        getUndoChoice(data),
        ("new", "New game", "on"),
        ("winnable", "Winnable deal", "normal"),
    ]
    return "No moves left", [cleared], choices
