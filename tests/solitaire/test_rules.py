import random
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hw.answers import hw6
from hw.answers.hw6 import makeDeck
from hw.common.cards import shuffleDeck
from hw.solitaire import rules
from hw.solitaire.words import explainRefusal
from tests.solitaire.tables import DISCARD, assertSound, getAllMoves, pile, setOut


def testTheDeckIsTurnedInOrder():
    game = SimpleNamespace()
    rules.dealCards(game, shuffleDeck(9))
    for _ in range(24):
        rules.playMove(game, hw6.getDrawMove(game))
    assert game.discardPile == shuffleDeck(9)[28:]


@pytest.mark.parametrize(
    "move, words",
    [
        ((pile(0), 1, pile(1)), "A red 7 goes on a black 8."),
        ((pile(0), 1, pile(6)), "Only a king goes on an empty pile."),
        ((pile(2), 1, pile(0)), "A king goes on an empty pile."),
        ((pile(0), 1, DISCARD), "Only the deck puts cards on the discard"),
        ((pile(0), 1, ("foundation", 2)), "hearts needs the ace next"),
        ((pile(3), 2, ("foundation", 0)), "one at a time"),
    ],
)
def testRefusals(move, words):
    game = SimpleNamespace()
    setOut(game, ["7H", "8D", "KS", "2C AD"], home=(1, 0, 0, 0))
    assert not hw6.isLegalMove(game, move)
    assert words in explainRefusal(game, move)


def testPartOfARunAndAFoundationsTopMayMove():
    game = SimpleNamespace()
    setOut(game, ["9S 8H 7C", "9C", "3H"], "8D KS", home=(2, 0, 0, 0))
    assert hw6.isLegalMove(game, (pile(0), 2, pile(1)))
    assert hw6.isLegalMove(game, (("foundation", 0), 1, pile(2)))
    assert not hw6.isLegalMove(game, (DISCARD, 2, pile(1)))


@given(st.integers(1, 10**6))
def testRandomPlayKeepsTheTableSoundAndNoCycleScores(deal):
    game, rng, scores = SimpleNamespace(), random.Random(deal), {}
    rules.dealCards(game, shuffleDeck(deal))
    for _ in range(80):
        rules.playMove(game, rng.choice(getAllMoves(game)))
        assertSound(game)
        table, score = rules.saveState(game)[0], rules.getScore(game)
        assert scores.setdefault(table, score) == score >= 0


def testWhatEachMoveScores():
    game, scores = SimpleNamespace(), []
    rules.dealCards(game, makeDeck())
    game.discardPile = [game.deck.pop(0)]  # the king of spades
    for move in [hw6.getDrawMove(game), (pile(0), 1, ("foundation", 0)), (pile(4), 1, pile(1))]:
        rules.playMove(game, move)
        scores.append(rules.getScore(game))
    game.discardPile.reverse()
    rules.playMove(game, (DISCARD, 1, pile(0)))
    assert [*scores, rules.getScore(game)] == [0, 10, 15, 20]


def testAMisspelledPlaceIsNotTheDeck():
    with pytest.raises(AssertionError, match="pyle"):
        hw6.getCards(hw6.makeTestTable(), ("pyle", 0))
