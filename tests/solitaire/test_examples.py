"""Worked examples of the rules, on deal 1."""

from types import SimpleNamespace

from hw.answers.hw6 import fitsOnFoundation, fitsOnPile, getDrawMove, isLegalMove
from hw.common.cards import getCardCode, shuffleDeck
from hw.solitaire.computer.advice import getAdvice
from hw.solitaire.computer.player import hasMadeUpMind, lookAtTable, think
from hw.solitaire.rules import dealCards, getScore, loadState, playMove, saveState
from hw.solitaire.words import explainRefusal


def makeTestGame():
    data = SimpleNamespace()
    dealCards(data, shuffleDeck(1))
    return data


def testDealCards():
    data = makeTestGame()
    assert [len(pile) for pile in data.faceDown] == [0, 1, 2, 3, 4, 5, 6]
    tops = [getCardCode(pile[0]) for pile in data.faceUp]
    assert tops[:3] == ["JS", "QH", "KH"]
    assert len(data.deck) == 24


def testFitsOnPile():
    assert fitsOnPile((7, "hearts"), [(8, "spades")])
    assert not fitsOnPile((7, "hearts"), [(8, "diamonds")])
    assert not fitsOnPile((7, "hearts"), [(9, "spades")])
    assert fitsOnPile((13, "clubs"), [])
    assert not fitsOnPile((12, "clubs"), [])


def testFitsOnFoundation():
    assert fitsOnFoundation((1, "clubs"), [])
    assert fitsOnFoundation((2, "clubs"), [(1, "clubs")])
    assert not fitsOnFoundation((3, "clubs"), [(1, "clubs")])


def testPlayMove():
    data = makeTestGame()
    playMove(data, (("pile", 0), 1, ("pile", 1)))
    assert data.faceUp[:2] == [[], [(12, "hearts"), (11, "spades")]]
    playMove(data, (("pile", 2), 1, ("pile", 0)))
    assert data.faceUp[2] == [(3, "clubs")]  # it turned up by itself
    assert getScore(data) == 5


def testExplainRefusal():
    data = makeTestGame()
    move = (("pile", 1), 1, ("pile", 2))
    assert not isLegalMove(data, move)
    assert explainRefusal(data, move) == "A red queen goes on a black king."


def testGoingThroughTheDeck():
    data = makeTestGame()
    deck = list(data.deck)
    for _ in range(len(deck)):
        playMove(data, getDrawMove(data))
    assert data.deck == []
    assert data.discardPile == deck[::-1]
    playMove(data, getDrawMove(data))
    assert data.deck == deck
    assert data.discardPile == []


def testSaveAndLoadState():
    data = makeTestGame()
    state = saveState(data)
    playMove(data, getDrawMove(data))
    loadState(data, state)
    assert data == makeTestGame()


def testComputerPlayer():
    data = makeTestGame()
    playMove(data, (("pile", 0), 1, ("pile", 1)))
    seen = lookAtTable(data)
    assert not any(seen.faceDown[1] + seen.deck)  # all these are blank
    mind = think(seen, None, positions=1000)
    assert hasMadeUpMind(mind)
    advice = getAdvice(seen, mind)
    assert advice is not None
    move, _ = advice
    assert isLegalMove(data, move)
