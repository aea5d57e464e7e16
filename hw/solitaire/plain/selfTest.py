"""These need no window, and are silent unless one fails."""

from types import SimpleNamespace

from hw.common.cards import makeDeck
from hw.solitaire.fields import Bonus, Plain
from hw.solitaire.plain.controls import clickTable, startGame
from hw.solitaire.plain.layout import getBox, getCorner, getSpots, initLayout
from hw.solitaire.rules import Place, dealPiles, fitsOnPile, getAllPlaces, isWon


def makeTestTable() -> Bonus:
    """A new game, dealt again with no shuffle. So the piles show the ace, 3, 6
    and 10 of clubs, the 2 and 8 of diamonds, and the 2 of hearts.
    """
    data = SimpleNamespace()  # a `data` with no fields yet
    initLayout(data)
    startGame(data)
    dealPiles(data, makeDeck())
    return data


def clickOn(data: Plain, place: Place, count: int = 1) -> None:
    """Click the card that is `count` from the top, or the empty place."""
    left, top, _, _ = getBox(data, (place, count))
    clickTable(data, left, top)


def moveByClicks(data: Plain, pile: int, count: int, target: Place) -> None:
    clickOn(data, ("pile", pile), count)
    clickOn(data, target)


def testPlaces() -> None:
    data = makeTestTable()
    assert len(getAllPlaces()) == 13
    x, y = getCorner(data, ("foundation", 1))
    assert x == data.margin + 4 * data.columnWidth
    assert y == data.topRowY


def testDealPiles() -> None:
    data = makeTestTable()
    assert [len(pile) for pile in data.faceDown] == [0, 1, 2, 3, 4, 5, 6]
    assert data.faceUp[1] == [(3, "clubs")]
    assert len(data.deck) == 24
    assert data.deck[-1] == (3, "hearts")


def testTheTallestPileFits() -> None:
    data = makeTestTable()
    data.deck = []
    data.faceUp[6] = makeDeck()[-13:]
    tops = [y for _, _, y in getSpots(data, ("pile", 6))]
    assert len(tops) == 19
    assert tops[-1] - tops[-2] == data.faceUpStep
    assert tops[-1] + data.cardHeight < 800


def testSelecting() -> None:
    data = makeTestTable()
    clickOn(data, ("pile", 1), 2)  # this card is face down
    assert data.selection is None
    clickOn(data, ("pile", 1))
    assert data.selection == (("pile", 1), 1)
    clickOn(data, ("pile", 1))
    assert data.selection is None


def testTurningTheDeck() -> None:
    data = makeTestTable()
    deck = list(data.deck)  # a copy, which the clicks won't change
    for _ in range(24):
        clickOn(data, ("deck", 0))
    assert data.deck == []
    assert data.discardPile == deck[::-1]
    clickOn(data, ("deck", 0))
    assert data.deck == deck
    assert data.discardPile == []


def testMovingToAPile() -> None:
    data = makeTestTable()
    data.deck = []
    data.faceUp[0] = [(4, "hearts")]
    moveByClicks(data, 4, 1, ("pile", 2))  # not a 2 on a 6
    moveByClicks(data, 4, 1, ("pile", 1))  # but on a 3,
    moveByClicks(data, 1, 2, ("pile", 0))  # and then both on a 4
    assert data.faceUp[0] == [(4, "hearts"), (3, "clubs"), (2, "diamonds")]
    assert data.faceUp[1] == [(2, "clubs")]  # it turned up by itself
    assert not fitsOnPile((2, "spades"), [(3, "clubs")])
    assert fitsOnPile((13, "clubs"), [])
    assert not fitsOnPile((12, "clubs"), [])


def testWinning() -> None:
    data = makeTestTable()
    data.deck = []
    data.faceDown = [[] for _ in range(7)]
    data.faceUp[2] = [(2, "clubs"), (1, "hearts")]
    moveByClicks(data, 0, 1, ("foundation", 3))  # the ace finds its own
    moveByClicks(data, 1, 1, ("foundation", 0))  # not a 3 on the ace
    moveByClicks(data, 2, 2, ("foundation", 0))  # nor a 2 with a card on it
    assert data.foundations == [[(1, "clubs")], [], [], []]
    for card in makeDeck()[1:]:
        assert not isWon(data)
        data.discardPile.append(card)
        clickOn(data, ("discard", 0))
        clickOn(data, ("foundation", 0))
    assert isWon(data)


def testAll() -> None:
    testPlaces()
    testDealPiles()
    testTheTallestPileFits()
    testSelecting()
    testTurningTheDeck()
    testMovingToAPile()
    testWinning()
