"""Moves in plain words, for the status line."""

from hw.common.boxes import Data
from hw.common.cards import (
    Card,
    getCardName,
    getRank,
    getRankName,
    getSuit,
    isKing,
    isRed,
)
from hw.solitaire.rules import (
    Move,
    getCards,
    getFoundation,
    getMovingCard,
    isDraw,
)


def explainRefusal(data: Data, move: Move) -> str:
    """Why this move is against the rules."""
    _, count, target = move
    if isDraw(move) and count == 0:
        return "The deck and the discard pile are both empty."
    card = getMovingCard(data, move)
    if target[0] == "foundation":
        return explainFoundation(data, card, count)
    if target[0] != "pile":
        return "Only the deck puts cards on the discard pile."
    if getCards(data, target) == []:
        return "Only a king goes on an empty pile."
    if isKing(card):
        return "A king goes on an empty pile."
    color, otherColor = ("red", "black") if isRed(card) else ("black", "red")
    rank, nextRank = getRankName(getRank(card)), getRankName(getRank(card) + 1)
    return f"A {color} {rank} goes on a {otherColor} {nextRank}."


def explainFoundation(data: Data, card: Card, count: int) -> str:
    """Why this card can't go to its foundation."""
    if count > 1:
        return "Cards go to a foundation one at a time."
    foundation = getCards(data, getFoundation(card))
    if card in foundation:
        return f"The {getCardName(card)} is on its foundation already."
    needed = getRankName(len(foundation) + 1)
    return f"The foundation for {getSuit(card)} needs the {needed} next."


def describeMove(data: Data, move: Move) -> str:
    """Such as "Put 8 of hearts on 9 of spades"."""
    source, _, target = move
    if isDraw(move):
        return "Draw" if source[0] == "deck" else "Turn the deck over and draw"
    name = getCardName(getMovingCard(data, move))
    if source[0] == "foundation":
        name += " back"
    if target[0] == "foundation":
        return f"Put {name} on its foundation"
    if getCards(data, target) == []:
        return f"Put {name} on the empty pile"
    return f"Put {name} on {getCardName(getCards(data, target)[-1])}"


def formatTime(seconds: float) -> str:
    """Such as "3:07"."""
    minutes, rest = divmod(int(seconds), 60)
    return f"{minutes}:{rest:02}"
