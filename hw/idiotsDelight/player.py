"""The hint. It only sees the piles, which are face up, and not the hand."""

from hw.common.cards import Card
from hw.idiotsDelight.rules import Move, Piles, getDiscardMoves


def removeTops(piles: Piles, move: Move) -> tuple[tuple[Card, ...], ...]:
    """Return the piles as they would be after a discard."""
    return tuple(
        [
            tuple(pile[:-1] if index in move else pile)
            for index, pile in enumerate(piles)
        ]
    )


def chooseMove(piles: Piles) -> Move:
    """Discard while that is possible, and otherwise deal. The best discard
    is the one after which most others are possible.
    """
    rated = [
        (len(getDiscardMoves(removeTops(piles, move))), len(move), move)
        for move in getDiscardMoves(piles)
    ]
    if rated == []:
        return ()
    _, _, best = max(rated)
    return best
