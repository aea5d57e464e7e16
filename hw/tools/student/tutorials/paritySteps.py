"""The steps of docs/parity-steps.md, and the starter's whole docstring for each function."""

from hw.tools.student.tutorials.steps import Step, Tutorial

INTRODUCTION = """The parity trick: grids of playing cards.

A card is two characters: a rank from "23456789XJQKA", where X is ten, and then
a suit from "SHCD". So "AS" is the ace of spades, and a deck has 52 cards.
A grid is a list of rows, and a row is a list of cards. No card is in it twice.

Write the four functions by docs/parity-steps.md. You may add helpers.
"""
DRAW = """Return a random card that is not in `drawn`. That is a list, a tuple or a set of cards,
    or None if no card has been drawn. Every card that is left must be equally likely."""
ARRANGE = """Return a grid of this many rows and columns, with different random cards in it. If
    rows or cols is less than 1, or the grid would need more than 52 cards, raise
    AssertionError("invalid grid")."""
EXTEND = """Change the grid itself, and return nothing. Add a card to the end of each row, and then
    a new row at the bottom. The new cards are random, and none is in the grid already. If the deck
    has too few cards left for that, raise AssertionError("invalid grid")."""
SELECT = """Return the tuple (row, col) of a random card in the grid, counting both from 0. Every
    position must be equally likely."""

PARITY = Tutorial(
    "parity",
    "parity.py",
    "docs/parity-steps.md",
    [
        Step("Draw a card", "", {"draw": DRAW}),
        Step("Lay out a grid", "", {"arrange": ARRANGE}),
        Step("Add a row and a column", "", {"extend": EXTEND}),
        Step("Pick a card", "", {"select": SELECT}),
    ],
)
