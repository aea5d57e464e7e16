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
        if shape.options.get("fill") == "#fffefa" and shape.coords[1] > 160:
            after = [s.options.get("text", "") for s in shapes[index + 1 : index + 3]]
            name = "".join(after) if after[0] else ""
            rows.setdefault(shape.coords[1], []).append((shape.coords[0], name))
    return {top: [name for _, name in sorted(row)] for top, row in rows.items()}


def seeStep(game):
    """The headline, and the card beside it."""
    texts = [s for s in game.shapes if s.kind == "text" and s.coords[0] < 616]
    words, *card = [s.options["text"] for s in texts if 90 < s.coords[1] < 160]
    return f"{words} {''.join(card)}".strip()


def seePython(game):
    """Oldest first."""
    fonts = [s for s in game.shapes if s.options.get("font", "?")[0] == "Courier"]
    return [s.options["text"] for s in fonts[::-1]]


@pytest.mark.parametrize("name", ["war", "idiots-delight"])
def testTheAnswerIsOnlyGivenWithOperationsOn(start, name):
    game = start(name, deal=1)
    for key in "space w question x e r q Escape o Right Right Right w".split():
        game.keys(key)
        words = " ".join([*game.texts, GAMES[name].about])
        assert not re.search("(?i)stack|queue|push|peek", words)
    assert game.shows("cards that the players can't see")
    game.clickText("Operations")
    assert game.shows("stack of")
    assert "top" in game.texts
    assert ("front" in game.texts and "back" in game.texts) == (name == "war")
    game.clickText("Operations")
    assert "Rules" in game.texts


def testARoundOfWarForwardAndBack(start):
    game = start("war", deal=1)
    game.keys("o o")
    steps, code, pictures = [], [], [seeRows(game)]
    for _ in range(11):
        game.keys("Next")
        steps.append(seeStep(game)), pictures.append(seeRows(game))
        code.append(seePython(game)[-1])
        assert seePython(game) == code[-4:]
    first, second = map(getShortName, game.data.piles[0][-2:])
    assert list(zip(steps, [line.partition("  #")[0] for line in code])) == [
        ("Your pile: dequeue J♠", "card = yourPile.pop(0)"),
        ("Your table: push J♠", "yourTable.append(card)"),
        ("Computer's pile: dequeue 10♣", "card = computerPile.pop(0)"),
        ("Computer's table: push 10♣", "computerTable.append(card)"),
        ("Your table: peek J♠", "top = yourTable[-1]"),
        ("Computer's table: peek 10♣", "top = computerTable[-1]"),
        ("Your table: pop J♠", "card = yourTable.pop()"),
        ("Computer's table: pop 10♣", "card = computerTable.pop()"),
        ("Shuffle the won cards", "random.shuffle(held)"),
        (f"Your pile: enqueue {first}", "yourPile.append(card)"),
        (f"Your pile: enqueue {second}", "yourPile.append(card)"),
    ]
    held, pile = 186, 288
    assert pictures[0][pile][0] == "J♠"
    assert pictures[1][held] == ["J♠"]
    assert pictures[4] == pictures[5] == pictures[6]  # a peek moves nothing
    assert pictures[8][held] == ["J♠", "10♣"]
    assert pictures[9][held] == pictures[11][pile][-2:] == [first, second]
    for picture in pictures[-2::-1]:
        game.keys("Prior")
        assert seeRows(game) == picture


def testACardIsSeenOnItsWay(start):
    game = start("war", deal=1)
    game.keys("o Right")
    game.wait(0.1, step=0.1)
    tiles = [s for s in game.shapes if s.options.get("fill") == "#fffefa"]
    assert 186 < tiles[-1].coords[1] < 288
    assert tiles[-1].coords[0] == 250


def testWithStacksTheCardsThatHadNoTurnAreMarked(start):
    game, played = start("war", deal=1), set()
    game.keys("o o w")
    for _ in range(40):
        game.keys("Next")
        if "pile: pop" in seeStep(game):
            played.add(seeStep(game).split()[-1])
        blue = [s for s in game.shapes if s.options.get("fill") == "#9fc6ee"]
        assert len(blue) == 52 - len(played)
        assert game.shows(f"The {len(blue)} blue cards have never had a turn.")


@pytest.mark.parametrize("name", ["war", "idiots-delight"])
def testTheSixQuestionsComeOneAtATime(start, name):
    def see():
        sizes = {s.options["font"][1]: s.options["text"] for s in game.shapes if s.kind == "text"}
        return sizes.get(-44), sizes.get(-34)

    game, pages = start(name, deal=1), []
    game.clickText("Questions")
    for step in range(12):
        pages.append(see())
        game.click(500, 400) if step % 3 else game.keys("Next")
    assert see() == (None, None)
    assert len({asked for asked, _ in pages}) == 6
    assert [bool(answer) for _, answer in pages] == [False, True] * 6
    assert ("queue" in pages[-1][1]) == (name == "war")
    game.keys("q Next Next Prior")
    assert see() == pages[1]


def testWhatIfThePileWereAStack(start):
    game = start("war", deal=1)
    game.keys("o o")
    game.clickText("What if it were a stack?")
    game.keys("space")
    assert seeStep(game) == "Your pile: pop J♠"
    assert "front" not in game.texts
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
    assert game.shows("You win 2 cards")
    before = [table[:] for table in game.data.tables]
    game.keys("Next Prior")
    game.wait(5, step=1)
    assert game.data.tables == before


def testIdiotsDelightCanBePlayedOpenedOut(start):
    game = start("idiots-delight", deal=1)
    game.keys("o o h")
    assert len(seeRings(game)) == 2
    for top in [406, 553]:  # piles 2 and 4
        game.click(260, top + 9)
    steps = [seeStep(game)]
    for _ in range(5):
        game.keys("Right")
        steps.append(seeStep(game))
    assert steps == [
        "Pile 2: peek 10♣",
        "Pile 4: peek 10♦",
        "Pile 2: pop 10♣",
        "Discards: push 10♣",
        "Pile 4: pop 10♦",
        "Discards: push 10♦",
    ]
    assert seeRows(game)[626] == ["10♣", "10♦"]
