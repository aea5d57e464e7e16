"""A search that sees every card, to find a deal that can be won.

It is a beam search. Of all the ways to play up to the next deal, it keeps
only the most promising few, deals to those, and goes on.

A line is (piles, the ranks left in each suit, the moves that led there).
The ranks of a suit are the bits of one integer: 1 << rank for each.
A search is (deal number, hand, lines to extend, lines found, visited).
"""

from typing import TypeAlias

from hw.answers.hw6 import getSuits
from hw.common.cards import Card, shuffleDeck
from hw.idiotsDelight.player import removeTops
from hw.idiotsDelight.rules import Move, getDiscardMoves

Stacks: TypeAlias = tuple[tuple[Card, ...], ...]
Line: TypeAlias = tuple[Stacks, tuple[int, ...], tuple[Move, ...]]
Search: TypeAlias = tuple[
    int, list[Card], list[Line], list[Line], list[list[Stacks]]
]


def startSearch(dealNumber: int) -> Search:
    aceToKing = 0b11111111111110
    empty: Line = (((), (), (), ()), (aceToKing,) * len(getSuits()), ())
    return dealToBest((dealNumber, shuffleDeck(dealNumber), [], [empty], []))


def isDoomed(ranksLeft: tuple[int, ...]) -> bool:
    """Whether some suit's highest card can never be discarded.

    It can only leave together with another card of its rank.
    """
    clubs, diamonds, hearts, spades = ranksLeft
    paired = (clubs | diamonds) & (hearts | spades)
    paired |= clubs & diamonds | hearts & spades
    for ranks in ranksLeft:
        if ranks != 0 and paired >> ranks.bit_length() - 1 & 1 == 0:
            return True
    return False


def countOnTable(line: Line) -> int:
    piles, _, _ = line
    return sum([len(pile) for pile in piles])


def dealToBest(search: Search) -> Search:
    """Deal the next four cards to the lines with the fewest cards left."""
    beamWidth = 60
    listCount = 211
    dealNumber, hand, _, found, _ = search
    lines = []
    for piles, ranksLeft, moves in sorted(found, key=countOnTable)[:beamWidth]:
        dealt = tuple([pile + (card,) for pile, card in zip(piles, hand)])
        lines.append((dealt, ranksLeft, moves + ((),)))
    rest = hand[len(getSuits()) :]
    return dealNumber, rest, lines, [], [[] for _ in range(listCount)]


def extendLine(line: Line, move: Move) -> Line:
    piles, ranksLeft, moves = line
    ranks = list(ranksLeft)
    for index in move:
        rank, suit = piles[index][-1]
        ranks[getSuits().index(suit)] -= 1 << rank
    return removeTops(piles, move), tuple(ranks), moves + (move,)


def continueSearch(search: Search) -> Search:
    """Look at one more line."""
    _, _, lines, found, visited = search
    if lines == []:
        return dealToBest(search)
    piles, _, _ = line = lines.pop()
    similar = visited[hash(piles) % len(visited)]
    if piles not in similar:
        similar.append(piles)
        found.append(line)
        for move in getDiscardMoves(piles):
            _, ranksLeft, _ = longer = extendLine(line, move)
            if not isDoomed(ranksLeft):
                lines.append(longer)
    return search


def isSearchOver(search: Search) -> bool:
    _, hand, lines, _, _ = search
    return hand == [] and lines == []


def getSolution(search: Search) -> list[Move]:
    """Return the winning moves after the first four cards, or [] if none."""
    _, _, _, found, _ = search
    for line in found:
        if countOnTable(line) == 0:
            _, _, moves = line
            return list(moves[1:])
    return []
