"""The plain answer. test_picture.py plays it too."""

import random
from types import SimpleNamespace

import pytest

from hw.answers import hw6
from hw.answers.hw6 import playSolitaire
from hw.common.cards import shuffleDeck
from hw.menu.computerPlayer import ComputerPlayer
from hw.menu.games import GAMES
from hw.solitaire import rules
from tests.helpers import inWindow
from tests.solitaire.tables import DECK, allCards, assertSound


def testTheCourseStyleTests():
    hw6.testAll()


def testItShufflesWithRandomAndNDealsAgain(start):
    random.seed(7)
    game = start("solitaire", isPlain=True)
    first = game.data.deck[::-1]
    assert first == shuffleDeck(7)[28:]
    game.click(40, 180)
    game.keys("N")
    assert game.data.deck[::-1] != first
    assert game.data.selection is None


@pytest.mark.parametrize("scene", GAMES["solitaire"].scenes.split())
def testScenesAreTheFullGames(start, scene):
    plain = start("solitaire", scene=scene, isPlain=True).data
    full = start("solitaire", scene=scene).data
    assert allCards(plain) == allCards(full)
    assert plain.faceUp == full.faceUp


def testAnEmptyDeckIsMarkedWhileItCanBeTurnedOver(start):
    game = start("solitaire", isPlain=True)
    for _ in range(24):
        assert not game.shows("Again")
        game.click(40, 60)
    game.clickText("Again")
    assert len(game.data.deck) == 24
    game.data.deck = []
    game.tick()
    assert not game.shows("Again")


def testStorm(start):
    game = start("solitaire", isPlain=True)
    for _ in game.storm(1, "x " * 30 + "n", events=900):
        assertSound(game.data)


def testAWholeGameInARealWindow(capfd):
    def click(window, place, count):
        spots = hw6.getSpots(window.data, place)
        corner = hw6.getCorner(window.data, place)
        x, y = spots[-count][1:] if spots else corner
        window.click(x + 30, y + 9)

    def script(window):
        game = SimpleNamespace()
        rules.dealCards(game, shuffleDeck(3))
        hw6.dealPiles(window.data, shuffleDeck(3))
        for move in ComputerPlayer(game):
            source, count, target = move
            if not hw6.isDraw(move):
                click(window, source, count)
            click(window, DECK if hw6.isDraw(move) else target, 1)
            rules.playMove(game, move)
        yield lambda: window.shows("You win!")
        click(window, ("foundation", 0), 1)
        assert window.data.selection is None

    inWindow(playSolitaire, script)
    assert capfd.readouterr() == ("", "")
