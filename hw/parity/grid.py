"""The parity trick: grids of playing cards.

A card is two characters, its rank and its suit, such as "AS" or "XH" (the ten
of hearts). A grid is a list of rows, and a row is a list of cards.
"""

import random
from collections.abc import Collection
from typing import TypeAlias

Grid: TypeAlias = list[list[str]]


def listCards() -> list[str]:
    """All 52 cards."""
    cards = []
    for suit in "CDHS":
        for rank in "A23456789XJQK":
            cards.append(rank + suit)
    return cards


def draw(drawn: Collection[str] | None = None) -> str:
    """A random card that is not one of those already drawn.

    >>> draw() in listCards()
    True
    >>> draw([card for card in listCards() if card != "QH"])
    'QH'
    """
    taken = []
    if drawn is not None:  # "10h" is understood as "XH"
        taken = [card.strip().upper().replace("10", "X") for card in drawn]
    cardsLeft = [card for card in listCards() if card not in taken]
    if cardsLeft == []:
        raise ValueError("no card is left to draw: all 52 have been drawn")
    return random.choice(cardsLeft)


def fitsInDeck(rows: int, cols: int) -> bool:
    deckSize = 52
    if not (isinstance(rows, int) and isinstance(cols, int)):
        return False
    return rows >= 1 and cols >= 1 and rows * cols <= deckSize


def requireValid(isValid: bool) -> None:
    """Python leaves `assert` out when run with -O, so raise it by hand."""
    if not isValid:
        raise AssertionError("invalid grid")


def drawRow(length: int, drawn: list[str]) -> list[str]:
    """Draw this many cards, and add each of them to `drawn`."""
    for _ in range(length):
        drawn.append(draw(drawn))
    return drawn[-length:]


def arrange(rows: int = 5, cols: int = 5) -> Grid:
    """A grid of different random cards.

    >>> [len(row) for row in arrange(rows=3, cols=4)]
    [4, 4, 4]
    >>> sorted(arrange(1, 52)[0]) == sorted(listCards())
    True
    >>> arrange(rows=7, cols=8)
    Traceback (most recent call last):
    AssertionError: invalid grid
    """
    requireValid(fitsInDeck(rows, cols))
    drawn: list[str] = []
    return [drawRow(cols, drawn) for _ in range(rows)]


def extend(grid: Grid) -> None:
    """Add a column on the right and a row at the bottom, from the same deck.

    >>> grid = [["AC", "2C", "3C"], ["4C", "5C", "6C"]]
    >>> extend(grid)
    >>> [len(row) for row in grid], grid[1][:3]
    ([4, 4, 4], ['4C', '5C', '6C'])
    >>> extend(arrange(7, 7))
    Traceback (most recent call last):
    AssertionError: invalid grid
    """
    requireValid(len(grid) > 0)
    rows, cols = len(grid), len(grid[0])
    requireValid(fitsInDeck(rows, cols) and fitsInDeck(rows + 1, cols + 1))
    drawn = []
    for row in grid:
        requireValid(isinstance(row, list) and len(row) == cols)
        drawn += row
    requireValid(all([drawn.count(card) == 1 for card in drawn]))
    for row in grid:
        row += drawRow(1, drawn)
    grid.append(drawRow(cols + 1, drawn))


def select(grid: Grid) -> tuple[int, int]:
    """The (row, col) of a random card, counting from 0.

    >>> select([["AS"]])
    (0, 0)
    >>> select([["AS", "KD"]]) in [(0, 0), (0, 1)]
    True
    """
    positions = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            positions.append((row, col))
    requireValid(positions != [])
    return random.choice(positions)
