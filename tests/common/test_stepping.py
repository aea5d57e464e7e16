"""Stacks and queues, opened out an operation at a time."""

import re
import statistics

import pytest

from eventBasedAnimation import Struct
from hw.common.cards import getShortName
from hw.tools.games import GAMES
from hw.tools.simulating.playouts import playWarDeal
from hw.war import rules
from tests.seeing import seeRings


def seeRows(game):
    """The tiles' names, row by row; "" for one that is squeezed."""
    game.wait(0.5, step=0.5)
    rows, shapes = {}, game.shapes
    for index, shape in enumerate(shapes):
        if shape.options.get("fill") == "#fffefa":
            after = [
                s.options.get("text", "") for s in shapes[index + 1 : index + 3]
            ]
            name = "".join(after) if after[0] else ""
            rows.setdefault(shape.coords[1], []).append((shape.coords[0], name))
    return {top: [name for _, name in sorted(row)] for top, row in rows.items()}


def seeStep(game):
    return next(
        s.options["text"]
        for s in game.shapes
        if s.options.get("font", [0, 0])[1] == -48
    )


@pytest.mark.parametrize("name", ["war", "idiots-delight"])
def testTheAnswerIsOnlyGivenWithOperationsOn(start, name):
    game = start(name, deal=1)
    for key in ["space", "w", "question", "x", "e"]:
        game.keys(key)
        assert not re.search(
            "(?i)stack|queue", " ".join([*game.texts, GAMES[name].about])
        )
    game.keys("r o")
    assert game.shows("stack of") and "top" in game.texts
    assert game.shows("cards that the players can't see")
    assert ("front" in game.texts and "back" in game.texts) == (name == "war")


def testARoundOfWarForwardAndBack(start):
    game = start("war", deal=1)
    game.keys("o")
    steps, pictures = [], [seeRows(game)]
    for _ in range(9):
        game.keys("Next")
        steps.append(seeStep(game)), pictures.append(seeRows(game))
    first, second = map(getShortName, game.data.piles[0][-2:])
    assert steps == [
        "Pile 1: dequeue J♠",
        "Table 1: push J♠",
        "Pile 2: dequeue 10♣",
        "Table 2: push 10♣",
        "Table 1: pop J♠",
        "Table 2: pop 10♣",
        "Shuffle the won cards",
        f"Pile 1: enqueue {first}",
        f"Pile 1: enqueue {second}",
    ]
    held, pile = 160, 270
    assert pictures[0][pile][0] == "J♠" and pictures[1][held] == ["J♠"]
    assert pictures[6][held] == ["J♠", "10♣"] and pictures[7][held] == [
        first,
        second,
    ]
    assert (
        pictures[9][pile][-2:] == [first, second]
        and len(pictures[9][pile]) == 27
    )
    for picture in pictures[-2::-1]:
        game.keys("Prior")
        assert seeRows(game) == picture


def testACardIsSeenOnItsWay(start):
    game = start("war", deal=1)
    game.keys("o Right")
    game.wait(0.1, step=0.1)
    tiles = [s for s in game.shapes if s.options.get("fill") == "#fffefa"]
    assert 160 < tiles[-1].coords[1] < 270 and tiles[-1].coords[0] == 250


def testWhatIfThePileWereAStack(start):
    game = start("war", deal=1)
    game.keys("o")
    game.clickText("What if it were a stack?")
    game.keys("space")
    assert seeStep(game) == "Pile 1: pop J♠" and "front" not in game.texts
    game.keys("e")
    assert game.shows(f"took {playWarDeal(1, isStack=True)['rounds']} rounds")


def countCardsPlayed(deal, isStack):
    """How many different cards reach the table in the first 26 rounds."""
    game, played = Struct(), set()
    rules.dealCards(game, deal, isStack)
    while rules.getResult(game) is None and rules.countRounds(game) <= 26:
        played.update(*game.tables)
        rules.playMove(game, rules.getLegalMoves(game)[0])
    return len(played)


def testAQueueGivesEveryCardItsTurnAndAStackDoesNot():
    deals = range(1, 2001)
    assert {countCardsPlayed(deal, False) for deal in deals} == {52}
    assert statistics.median(countCardsPlayed(d, True) for d in deals) == 13


def testAClickerInWarWithOperationsOff(start):
    game = start("war", deal=3)
    game.keys("Next")
    assert game.shows("You win 2 cards") and game.shows("You: 27")
    before = [table[:] for table in game.data.tables]
    game.keys("Next Prior")
    game.wait(5, step=1)
    assert game.data.tables == before


def testIdiotsDelightCanBePlayedOpenedOut(start):
    game = start("idiots-delight", deal=1)
    game.keys("o h")
    assert len(seeRings(game)) == 2
    for top in [396, 554]:  # piles 2 and 4
        game.click(260, top + 9)
    steps = [seeStep(game)]
    for _ in range(3):
        game.keys("Right")
        steps.append(seeStep(game))
    assert steps == [
        "Pile 2: pop 10♣",
        "Discards: push 10♣",
        "Pile 4: pop 10♦",
        "Discards: push 10♦",
    ]
    assert seeRows(game)[633] == ["10♣", "10♦"]
