"""Hints: rate every legal move by a rule of thumb, and suggest the best one.
If none is any use, suggest a draw.
"""

from hw.common.cards import getCardName, isKing
from hw.solitaire.fields import Piles
from hw.solitaire.plain.selfTest import makeTestTable
from hw.solitaire.rules import (
    Move,
    getDrawMove,
    getLegalMoves,
    getMostToLift,
    getMovingCard,
    getPlaces,
    goesToFoundation,
)


def rateMove(data: Piles, move: Move) -> tuple[int, str]:
    """A rating, where 0 is useless and more is better, and its reason."""
    empties, fromDiscard, toFoundation, turnsUp = 1, 2, 3, 4
    source, count, _ = move
    kind, index = source
    takesAll = kind == "pile" and count == len(data.faceUp[index])
    if takesAll and data.faceDown[index] != []:  # the deepest pile is best
        return turnsUp + len(data.faceDown[index]), "that turns up a card"
    if goesToFoundation(move):
        return toFoundation, "it is next on its foundation"
    if kind == "discard":
        return fromDiscard, "that brings it into play"
    if takesAll and not isKing(getMovingCard(data, move)):
        return empties, "that makes room for a king"
    return 0, ""


def findHint(data: Piles) -> tuple[Move, str]:
    """The best move, and a sentence that says why."""
    bestMove, bestRating = getDrawMove(data), 0
    advice = "Turn the deck: no move on the table helps."
    places = getPlaces("pile")
    places.append(("discard", 0))
    for place in places:
        for count in range(1, getMostToLift(data, place) + 1):
            for move in getLegalMoves(data, place, count):
                rating, reason = rateMove(data, move)
                if rating > bestRating:
                    bestMove, bestRating = move, rating
                    name = getCardName(getMovingCard(data, move))
                    advice = f"Move the {name}: {reason}."
    return bestMove, advice


def testHints() -> None:
    data = makeTestTable()  # the 2 of hearts hides 6 cards; the other 2 hides 4
    move, advice = findHint(data)
    assert move == (("pile", 6), 1, ("pile", 1))
    assert advice == "Move the 2 of hearts: that turns up a card."
    data.faceUp[1] = [(13, "hearts")]
    assert findHint(data)[0] == (("pile", 0), 1, ("foundation", 0))
