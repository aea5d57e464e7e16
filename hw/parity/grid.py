"""Grids of playing cards. None of this needs a window.

Here a card is its two-character code, such as "AS" or "XH" (the ten of
hearts). A grid is a list of rows, and a row is a list of cards.
"""

import random
from collections.abc import Collection
from typing import TypeAlias

from hw.common.cards import getCardCode, makeDeck, tidyCode

Grid: TypeAlias = list[list[str]]


def draw(drawn: Collection[str] | None = None) -> str:
    """A random card that is not one of those already drawn."""
    taken = [tidyCode(card) for card in drawn or []]
    deck = [getCardCode(card) for card in makeDeck()]
    cardsLeft = [card for card in deck if card not in taken]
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
    """A grid of different random cards."""
    requireValid(fitsInDeck(rows, cols))
    drawn: list[str] = []
    return [drawRow(cols, drawn) for _ in range(rows)]


def extend(grid: Grid) -> None:
    """Add a column on the right and a row at the bottom, from the same deck."""
    rows, cols = len(grid), len(grid[0]) if grid else 0
    requireValid(fitsInDeck(rows, cols) and fitsInDeck(rows + 1, cols + 1))
    for row in grid:
        requireValid(isinstance(row, list) and len(row) == cols)
    drawn = [card for row in grid for card in row]
    requireValid(all([drawn.count(card) == 1 for card in drawn]))
    for row in grid:
        row += drawRow(1, drawn)
    grid.append(drawRow(cols + 1, drawn))


def select(grid: Grid) -> tuple[int, int]:
    """The (row, col) of a random card, counting from 0."""
    positions = []
    for row in range(len(grid)):
        for col in range(len(grid[row])):
            positions.append((row, col))
    requireValid(positions != [])
    return random.choice(positions)
