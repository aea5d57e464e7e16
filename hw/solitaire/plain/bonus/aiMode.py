"""AI Mode: while data.isAiOn, play the hint on each tick. Every hint but a draw
brings the win nearer, so only draws could go on forever. They stop once a
whole pass through the deck has shown no card that can be played.

data.hasAiWon is True if AI Mode made the winning move.
"""

from hw.common.cards import Card, makeDeck
from hw.solitaire.fields import Bonus, Piles
from hw.solitaire.plain.bonus.hints import findHint
from hw.solitaire.plain.selfTest import makeTestTable
from hw.solitaire.rules import (
    Move,
    dealPiles,
    fitsOnFoundation,
    fitsOnPile,
    getCards,
    getFoundation,
    isDraw,
    isWon,
    moveCards,
)


def fitsSomewhere(data: Piles, card: Card) -> bool:
    if fitsOnFoundation(card, getCards(data, getFoundation(card))):
        return True
    return any([fitsOnPile(card, pile) for pile in data.faceUp])


def chooseMove(data: Piles) -> tuple[Move | None, str]:
    """The hint and its sentence; but no move if another pass can't help."""
    move, advice = findHint(data)
    if isDraw(move) and data.deck == []:
        if not any([fitsSomewhere(data, card) for card in data.discardPile]):
            return None, "I'm stuck: no move helps. Undo, or press N."
    return move, advice


def playAiMove(data: Bonus) -> None:
    move, data.advice = chooseMove(data)
    if move is not None:
        moveCards(data, move)
    data.hasAiWon = isWon(data)
    data.isAiOn = move is not None and not data.hasAiWon


def testAiMode() -> None:
    data = makeTestTable()
    data.isAiOn = True
    while data.isAiOn:
        playAiMove(data)
    assert "stuck" in data.advice
    assert not isWon(data)
    dealPiles(data, sorted(makeDeck(), reverse=True))  # an easy deal
    data.isAiOn = True
    while data.isAiOn:
        playAiMove(data)
    assert isWon(data)
    assert data.hasAiWon
