"""Undo: keep a copy of the table from before each move, and go back to it.

data.history is the list of those copies, with the latest last.
"""

import copy
from typing import TypeAlias

from hw.common.cards import Card
from hw.solitaire.fields import Bonus
from hw.solitaire.plain.selfTest import makeTestTable, moveByClicks

Piles: TypeAlias = list[list[Card]]
Table: TypeAlias = tuple[list[Card], list[Card], Piles, Piles, Piles]


def copyTable(data: Bonus) -> Table:
    """list(data.faceUp) would still share the piles in it; deepcopy doesn't."""
    deck, discardPile = data.deck, data.discardPile
    table = (deck, discardPile, data.foundations, data.faceDown, data.faceUp)
    return copy.deepcopy(table)


def rememberTable(data: Bonus, before: Table) -> None:
    """Call this after anything that may have been a move."""
    if copyTable(data) != before:
        data.history.append(before)


def undoMove(data: Bonus) -> None:
    if data.history != []:
        deck, discardPile, foundations, faceDown, faceUp = data.history.pop()
        data.deck, data.discardPile = deck, discardPile
        data.foundations = foundations
        data.faceDown, data.faceUp = faceDown, faceUp
        data.selection = None


def testUndo() -> None:
    data = makeTestTable()
    data.history = []
    before = copyTable(data)
    rememberTable(data, before)
    assert data.history == []  # nothing has moved yet
    moveByClicks(data, 4, 1, ("pile", 1))  # this turns up a card, too
    rememberTable(data, before)
    undoMove(data)
    undoMove(data)  # once too often
    assert copyTable(data) == copyTable(makeTestTable())
