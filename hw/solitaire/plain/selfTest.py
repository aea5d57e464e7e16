"""These need no window, and are silent unless one fails."""

from types import SimpleNamespace

from hw.common.cards import makeDeck
from hw.solitaire.fields import Plain
from hw.solitaire.plain.controls import clickTable, tryMove
from hw.solitaire.plain.layout import getCorner, getSpots, initLayout
from hw.solitaire.rules import (
    dealPiles,
    fitsOnPile,
    getDrawMove,
    getFoundation,
    isWon,
)


def makeTestTable() -> Plain:
    """Nothing is shuffled, so the piles show the ace, 3, 6 and 10 of clubs,
    the 2 and 8 of diamonds, and the 2 of hearts.
    """
    data = SimpleNamespace()
    initLayout(data)
    dealPiles(data, makeDeck())
    data.selection = None
    return data


def testMakeDeck() -> None:
    deck = makeDeck()
    assert len(deck) == 52
    assert deck[0] == (1, "clubs") and deck[-1] == (13, "spades")


def testDealPiles() -> None:
    data = makeTestTable()
    assert [len(pile) for pile in data.faceDown] == [0, 1, 2, 3, 4, 5, 6]
    assert data.faceUp[1] == [(3, "clubs")] and len(data.deck) == 24


def testTheTallestPileFits() -> None:
    data = makeTestTable()
    data.faceUp[6] = makeDeck()[:13]
    spots = getSpots(data, ("pile", 6))
    _, _, lastTop = spots[-1]
    assert len(spots) == 19 and lastTop + data.cardHeight < 800


def testSelecting() -> None:
    data = makeTestTable()
    x, y = getCorner(data, ("pile", 1))
    clickTable(data, x, y)  # only the face-down card is here
    assert data.selection is None
    clickTable(data, x, y + data.faceDownStep)  # here both cards are
    assert data.selection == (("pile", 1), 1)
    clickTable(data, x, y + data.faceDownStep)
    assert data.selection is None


def testTurningTheDeck() -> None:
    data = makeTestTable()
    deck = list(data.deck)  # a copy, which the moves won't change
    for _ in range(len(deck)):
        tryMove(data, getDrawMove(data))
    assert data.deck == [] and data.discardPile == deck[::-1]
    tryMove(data, getDrawMove(data))
    assert data.deck == deck and data.discardPile == []


def testMovingToAPile() -> None:
    data = makeTestTable()
    tryMove(data, (("pile", 4), 1, ("pile", 2)))  # not a 2 on a 6
    tryMove(data, (("pile", 4), 1, ("pile", 1)))
    assert data.faceUp[1] == [(3, "clubs"), (2, "diamonds")]
    assert data.faceUp[4] == [(1, "diamonds")]  # it turned up by itself
    assert not fitsOnPile((2, "spades"), [(3, "clubs")])
    assert fitsOnPile((13, "clubs"), []) and not fitsOnPile((12, "clubs"), [])


def testWinning() -> None:
    data = makeTestTable()
    for card in makeDeck():
        assert not isWon(data)
        data.discardPile.append(card)
        tryMove(data, (("discard", 0), 1, getFoundation(card)))
    assert isWon(data)


def testAll() -> None:
    testMakeDeck()
    testDealPiles()
    testTheTallestPileFits()
    testSelecting()
    testTurningTheDeck()
    testMovingToAPile()
    testWinning()
