import random

import pytest

from hw import playIdiotsDelight
from hw.answers.hw6 import makeDeck
from hw.common.boxes import getCenter
from hw.idiotsDelight import rules
from hw.idiotsDelight.layout import getHandBox, getTopBox
from hw.idiotsDelight.solver import isDoomed
from tests.helpers import cards, inWindow


@pytest.fixture
def game(start):
    """The tops are JS XC QH XD."""
    return start("idiots-delight", deal=1)


@pytest.mark.parametrize(
    "tops, moves",
    [
        ("5H 5S 9C 2D", [(0, 1)]),
        ("AH 2H 9C KD", [(0,)]),
        ("KH 2H 9H 2D", [(1,), (2,), (1, 3)]),
        ("2C 3D 4H 5S", []),
    ],
)
def testTheTwoDiscards(tops, moves):
    assert rules.getDiscardMoves([[card] for card in cards(tops)]) == moves


def testClicksAndRefusals(game):
    data = game.data
    game.wait(1, step=1)
    for index in [0, 1]:
        game.clickBox(getTopBox(data, index))
    assert game.shows("jack of spades and the 10 of clubs share neither")
    for index in [3, 1]:
        game.clickBox(getTopBox(data, index))
    assert data.discards == cards("XC XD")
    assert game.shows("2 of 52")
    assert len(data.slides) == 2
    game.keys("2")
    assert game.shows("Pile 2 is empty")


def testDealingIsAllowedUntilTheHandIsEmpty(game):
    for _ in range(13):
        game.clickBox(getHandBox(game.data))
    assert [len(pile) for pile in game.data.piles] == [13] * 4
    assert game.shows("The hand is empty")
    assert game.shows("Aces are low")
    assert getTopBox(game.data, 0)[3] < 680


def testUndoAndRedo(game):
    states = []
    for keys in ["2 4", "space", "n"]:
        states.append(rules.saveState(game.data))
        game.keys(keys)
    last = rules.saveState(game.data)
    for state in states[::-1]:
        game.keys("^z")
        assert rules.saveState(game.data) == state
    game.keys("y y y y")
    assert rules.saveState(game.data) == last


def testHintsDoNotPeekAndLeadToAnEnd(game):
    data = game.data
    while not rules.isOver(data):
        game.keys("h")
        hint, hand = data.hint, data.hand[:]
        random.shuffle(data.hand)
        game.keys("h")
        assert data.hint == hint
        assert hint in rules.getLegalMoves(data)
        data.hand = hand
        rules.playMove(data, hint)
    game.tick()
    assert game.shows("No moves left")


def testShowMeWinsAWinnableDeal(game):
    game.keys("s")
    assert game.data.script == []
    for _ in range(3):
        game.clickText("Winnable deal")
        game.waitUntil(lambda: game.data.search is None)
        game.keys("space")  # it can be shown after a try of one's own
        game.clickText("Show me")
        game.waitUntil(lambda: game.data.script == [], step=1)
        assert game.shows("All cleared!")
        assert game.shows("52 of 52")
        assert game.shows("The computer played some or all of it.")


def testALoneKingIsDoomed():
    king, five = 1 << 13, 1 << 5
    assert isDoomed((king | five, five, 0, 0))
    assert not isDoomed((king | five, king, 0, 0))


def testInARealWindow(capfd):
    def script(window):
        window.click(*getCenter(getHandBox(window.data)))
        assert len(window.data.hand) == 44
        window.keys("w")
        yield lambda: window.shows("This deal can be won")
        window.keys("s")
        yield lambda: len(window.data.hand) < 48 or window.data.discards

    inWindow(playIdiotsDelight, script)
    assert capfd.readouterr() == ("", "")


def testStorm(game):
    keys = "1 2 3 4 " * 4 + "space space h u y s w o Left Right Next Next q p r Return question"
    for _ in game.storm(1, keys):
        data = game.data
        assert sorted(sum(data.piles, data.hand + data.discards)) == sorted(makeDeck())


def testLettingGoLeavesNoQuestion(game):
    game.keys("1 Escape")
    assert game.data.selection is None
    assert not game.shows("Now choose")
