import statistics
from types import SimpleNamespace

import pytest

from hw import playWar
from hw.answers.hw6 import makeDeck
from hw.tools.upkeep.simulating.playouts import playWarDeal
from hw.war import rules
from hw.war.layout import getPileCorner, getTableSprites
from tests.helpers import cards, inWindow


def playRound(first, second):
    game = SimpleNamespace()
    rules.dealCards(game, 1)
    game.piles = [cards(first), cards(second)]
    while rules.getResult(game) is None and len(game.counts) == 1:
        rules.playMove(game, rules.getLegalMoves(game)[0])
    return game


def testAcesAreHighAndWonCardsGoUnder():
    game = playRound("AC 2C", "KS 3C")
    assert game.piles[0][0] == (2, "clubs")
    assert game.piles[1] == cards("3C")
    assert sorted(game.piles[0][1:]) == cards("AC KS")


@pytest.mark.parametrize("ties", ["5C 5S", "5S 5C"])
def testSuitsBreakNoTiesAndWarsRepeat(ties):
    first, second = ties.split()
    game = playRound(first + " AC AD AH 9C KC KD KH 2C 7C", second + " 2D 2H 2S 9S 3C 3D 3H 4C")
    assert [len(pile) for pile in game.piles] == [1, 18]
    assert rules.countRounds(game) == 1


@pytest.mark.parametrize("left", range(5))
@pytest.mark.parametrize("otherLeft", range(5))
def testRunningOutInAWar(left, otherLeft):
    first = " ".join(["5C", *["2C", "3C", "4C", "AC"][:left]])
    second = " ".join(["5S", *["2S", "3S", "4S", "KS"][:otherLeft]])
    expected = "first" if left > otherLeft or left == 4 else "second"
    if left == otherLeft < 4:
        expected = "draw"
    assert rules.getResult(playRound(first, second)) == expected


def testEveryDealEndsAndAlwaysTheSameWay():
    rounds = [playWarDeal(deal)["rounds"] for deal in range(1, 301)]
    assert 205 < statistics.mean(rounds) < 265
    assert rounds[:5] == [222, 290, 79, 499, 108]


def testStepAutoAndSkipAllPlayTheSameGame(start):
    counts = []
    for keys in ["e", "space " * 30 + "e", "s a"]:
        game = start("war", deal=3)
        game.keys(keys)
        game.waitUntil(lambda game=game: rules.getResult(game.data))
        assert game.shows(f"took {playWarDeal(3)['rounds']} rounds")
        counts.append(game.data.counts)
    assert counts[0] == counts[1] == counts[2]


def testTwoPeopleEachPlayTheirOwnCards(start):
    game = start("war", deal=1)
    game.clickText("Two people")
    x, y = getPileCorner(1)
    game.click(x + 9, y + 9), game.click(x + 9, y + 9)
    assert game.data.tables == [[], cards("XC")]
    assert game.shows("Player 1 to play.")
    game.keys("1")
    assert game.shows("Jack beats 10. Player 1 wins 2 cards.")
    game.wait(10, step=0.5)
    assert game.shows("Jack beats 10. Player 1 wins 2 cards.")
    game.keys("Next Next Next")  # past the lesson's title
    assert "27 cards" in game.texts
    assert game.data.counts == [26, 27]


def testTheLongestWarFitsTheTable(start):
    data = start("war").data
    data.tables[0] = makeDeck()[:25]
    sprites = getTableSprites(data, 0)
    assert sprites[-1][1] + data.cardWidth < 690
    assert [sprite[3] for sprite in sprites[:5]] == [1, 0, 0, 0, 1]


def testInARealWindow(capfd):
    def script(window):
        window.click(90, 200)
        assert window.shows("round 1")
        window.keys("s a")
        yield lambda: len(window.data.counts) > 4
        window.keys("e")
        assert window.shows("It took")

    inWindow(playWar, script)
    assert capfd.readouterr() == ("", "")


def testStorm(start):
    game = start("war")
    keys = "space 1 2 " * 5 + "a s t o o w Left Right Next Next q e n p r 7 Return question"
    for _ in game.storm(1, keys):
        held = sum(game.data.piles + game.data.tables, [])
        assert sorted(held) == sorted(makeDeck())
