"""Helpers for setting out and pointing at Solitaire tables."""

from hw.answers import hw6
from hw.answers.hw6 import makeDeck
from hw.solitaire import rules
from hw.solitaire.actions import forgetPlans
from hw.solitaire.layout import getGripBox
from tests.helpers import cards

DECK, DISCARD = ("deck", 0), ("discard", 0)


def pile(index):
    return "pile", index


def setOut(data, piles, discard="", home=(0, 0, 0, 0)):
    """Each pile is "face-down cards/face-up cards". The rest are the deck."""
    piles = [text.rpartition("/") for text in piles + [""] * (7 - len(piles))]
    data.faceDown = [cards(down) for down, _, _ in piles]
    data.faceUp = [cards(up) for _, _, up in piles]
    data.foundations = [makeDeck()[13 * suit :][:count] for suit, count in enumerate(home)]
    data.discardPile, data.deck, data.unseenCount = cards(discard), [], 0
    data.deck = [card for card in makeDeck() if card not in allCards(data)]
    data.slides, data.moves, data.moveCount = [], [], 0
    forgetPlans(data)


def allCards(data):
    piles = data.faceDown + data.faceUp + data.foundations
    return sum(piles, data.deck + data.discardPile)


def assertSound(data):
    assert sorted(allCards(data)) == sorted(makeDeck())
    for down, up in zip(data.faceDown, data.faceUp):
        assert up or not down
        for lower, upper in zip(up, up[1:]):
            assert hw6.fitsOnPile(upper, [lower])
    for suit, foundation in enumerate(data.foundations):
        assert foundation == makeDeck()[13 * suit :][: len(foundation)]


def getAllMoves(data):
    moves = [
        move
        for place in hw6.getAllPlaces()
        for count in range(1, hw6.getMostToLift(data, place) + 1)
        for move in rules.getLegalMoves(data, place, count)
    ]
    draw = hw6.getDrawMove(data)
    return moves + [draw] * hw6.isLegalMove(data, draw)


def spot(data, place, count=1):
    """A point on the strip of a card that shows."""
    left, top, _, _ = getGripBox(data, (place, count))
    return left + 30, top + 12


def getClicks(data, move):
    source, count, target = move
    if hw6.isDraw(move):
        return [spot(data, DECK)]
    return [spot(data, source, count), spot(data, target)]
