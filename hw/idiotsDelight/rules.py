"""The rules of Idiot's Delight. Every list is a stack, with its top last:

    data.hand       the cards still to be dealt
    data.piles      the four piles on the table
    data.discards   the cards that are out. All 52 here is a win.

A move is a tuple of the piles that lose their top card: (0, 2) for two of
one rank, or (3,) for the lower of two of one suit. The empty tuple deals.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from hw.answers.hw6 import getRank, getSuit
from hw.common.cards import Card, shuffleDeck
from hw.common.structures import clearOperations, noteOperation, peek, pop, push
from hw.idiotsDelight.fields import Game

Move: TypeAlias = tuple[int, ...]
Piles: TypeAlias = Sequence[Sequence[Card]]


def dealCards(data: Game, dealNumber: int) -> None:
    """Shuffle, and deal the first four cards."""
    pileCount = 4
    data.dealNumber = dealNumber
    data.hand = shuffleDeck(dealNumber)[::-1]
    data.piles = [[] for _ in range(pileCount)]
    data.discards = []
    clearOperations(data)
    playMove(data, ())


def compareTops(piles: Piles, first: int, second: int) -> Move | None:
    """Return the discard that the tops of two piles allow. Aces are low."""
    if len(piles[first]) == 0 or len(piles[second]) == 0:
        return None
    card = piles[first][-1]
    other = piles[second][-1]
    if getRank(card) == getRank(other):
        return min(first, second), max(first, second)
    if getSuit(card) == getSuit(other):
        return (first,) if getRank(card) < getRank(other) else (second,)
    return None


def getDiscardMoves(piles: Piles) -> list[Move]:
    moves = []
    for first in range(len(piles)):
        for second in range(first + 1, len(piles)):
            move = compareTops(piles, first, second)
            if move is not None and move not in moves:
                moves.append(move)
    return moves


def getLegalMoves(data: Game) -> list[Move]:
    """Dealing is allowed whenever the hand has cards."""
    return getDiscardMoves(data.piles) + ([()] if data.hand != [] else [])


def playMove(data: Game, move: Move) -> None:
    if move == ():
        for index, pile in enumerate(data.piles):
            push(data, f"Pile {index + 1}", pile, pop(data, "Hand", data.hand))
    else:
        lookAtTops(data, move)
    for index in move:
        card = pop(data, f"Pile {index + 1}", data.piles[index])
        push(data, "Discards", data.discards, card)


def lookAtTops(data: Game, move: Move) -> None:
    """Look at the two cards that allow a discard, and compare them."""
    for index in getPilesToChoose(data.piles, move):
        card = peek(data, f"Pile {index + 1}", data.piles[index])
    fact = "suit1 == suit2 and rank1 < rank2"
    noteOperation(
        data, "compare", fact if len(move) == 1 else "rank1 == rank2", card
    )


def isWon(data: Game) -> bool:
    deckSize = 52
    return len(data.discards) == deckSize


def isOver(data: Game) -> bool:
    return getLegalMoves(data) == []


def saveState(data: Game) -> tuple[Any, ...]:
    stacks = [data.hand, data.discards] + data.piles
    return data.dealNumber, tuple([tuple(stack) for stack in stacks])


def isJustDealt(state: tuple[Any, ...]) -> bool:
    _, (_, discards, *piles) = state
    return discards == () and len(piles[0]) == 1


def loadState(data: Game, state: tuple[Any, ...]) -> None:
    data.dealNumber, stacks = state
    data.hand, data.discards, *data.piles = [list(stack) for stack in stacks]
    clearOperations(data)


def getPilesToChoose(piles: Piles, move: Move) -> Move:
    """Return the two piles whose top cards allow a discard."""
    if len(move) != 1:
        return move
    (lower,) = move
    others = [
        i for i in range(len(piles)) if compareTops(piles, lower, i) == move
    ]
    return lower, *others[:1]
