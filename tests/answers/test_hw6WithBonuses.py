"""The five bonuses at a student's level, played through the picture."""

import random
from types import SimpleNamespace

import pytest

from hw.answers import hw6, hw6WithBonuses
from hw.answers.hw6 import makeDeck
from hw.answers.hw6WithBonuses import copyTable
from hw.common.cards import shuffleDeck
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import rules
from tests.helpers import cards, inWindow
from tests.seeing import assertRings, seeCards, seeRings
from tests.solitaire.tables import DISCARD, assertSound, getAllMoves, pile

JACK = (11, "spades")


@pytest.fixture
def begin(start):
    return lambda **more: start("solitaire", isPlain=True, isBonus=True, **more)


def findCorner(game, card):
    (corner,) = [box[:2] for face, box in seeCards(game) if face == card]
    return corner


def testTheCourseStyleTests():
    hw6WithBonuses.testBonuses()


def testADragIsDrawnOnTopAndSnapsIntoPlace(begin):
    game = begin(deal=1)
    game.mouseDown(40, 180), game.dragTo(100, 240)
    assert seeCards(game)[-1] == (JACK, (92, 236, 163, 332))
    assert len(seeCards(game)) == 52
    assert seeRings(game, "gold") == []
    game.mouseUp(100, 240)
    assert game.data.faceUp[1] == cards("QH JS")
    path = []
    for _ in range(15):
        path.append(findCorner(game, JACK))
        game.tick()
    assert (path[0], path[-1]) == ((92, 236), (130, 216))
    assert len(set(path)) > 4
    assert game.data.timerDelay > 100


@pytest.mark.parametrize("x, y", [(240, 220), (400, 600), (-300, -300)])
def testARefusedDropSlidesHome(begin, x, y):
    game = begin(deal=1)
    game.mouseDown(40, 180), game.dragTo(x, y), game.mouseUp(x, y)
    assert findCorner(game, JACK) != (32, 176)
    game.tick(20)
    assert findCorner(game, JACK) == (32, 176)
    assert game.data.history == []


def testAShakyClickSelects(begin):
    game = begin(deal=1)
    game.mouseDown(40, 180), game.dragTo(42, 181), game.mouseUp(42, 181)
    game.click(140, 220)
    assert game.data.faceUp[1] == cards("QH JS")


def testUndoGoesBackThroughClicksDragsAndTheComputersMoves(begin):
    game = begin(deal=1)
    first = seeCards(game)
    game.click(40, 60)
    game.mouseDown(40, 180), game.dragTo(140, 220), game.mouseUp(140, 220)
    game.clickText("AI Mode")
    game.tick(200)
    assert len(game.data.history) > 10
    for _ in range(len(game.data.history) + 1):
        game.clickText("Undo")
    game.tick(20)
    assert seeCards(game) == first
    assert not game.data.isAiOn


def testAHintIsMarkedAndExplainedAndMovesNothing(begin):
    game = begin(deal=1)
    before = copyTable(game.data)
    game.clickText("Hint")
    assert game.shows("Move the jack of clubs: that turns up a card.")
    boxes = [hw6.getBox(game.data, (pile(i), 1)) for i in (6, 1)]
    assertRings(seeRings(game, "cyan"), boxes)
    game.click(400, 600)
    assert seeRings(game, "cyan") == []
    assert copyTable(game.data) == before


@pytest.mark.parametrize(
    "scene, words", [("almost-won", "The computer wins!"), ("stuck", "I'm stuck")]
)
def testAiModeSaysHowItEnded(begin, scene, words):
    game = begin(scene=scene)
    game.clickText("AI Mode")
    game.waitUntil(lambda: not game.data.isAiOn)
    assert game.shows(words)
    assert not game.shows("You win")


def rankByTheRule(game, move):
    """The rule of thumb, from what the move does to a copy of the table."""
    after, (source, _, _) = SimpleNamespace(), move
    names = "deck discardPile foundations faceDown faceUp".split()
    vars(after).update(zip(names, copyTable(game)))
    hw6.moveCards(after, move)
    if hw6.isDraw(move) or source[0] == "foundation":
        return 0
    if after.faceDown != game.faceDown:
        return 10 + len(game.faceDown[source[1]])
    isEmptied = hw6.getCards(after, source) == []
    isKing = hw6.getMovingCard(game, move)[0] == 13
    return max(3 * rules.goesToFoundation(move), 2 * (source == DISCARD), isEmptied and not isKing)


@pytest.mark.parametrize("deal", range(1, 9))
def testTheHintIsTheRuleOfThumbAndStuckIsStuck(deal):
    game = SimpleNamespace(isAiOn=True)
    hw6.dealPiles(game, shuffleDeck(deal))
    while game.isAiOn:
        best = max(rankByTheRule(game, move) for move in getAllMoves(game))
        assert rankByTheRule(game, hw6WithBonuses.findHint(game)[0]) == best
        hw6WithBonuses.playAiMove(game)
    for _ in range(25 * bool(game.discardPile)):
        assert not any(rankByTheRule(game, m) for m in getAllMoves(game))
        hw6.moveCards(game, hw6.getDrawMove(game))


def testAiModeAlwaysStopsAndWinsOverAThird():
    wins = 0
    for deal in range(1, 101):
        game = SimpleNamespace(isAiOn=True)
        hw6.dealPiles(game, shuffleDeck(deal))
        for _ in range(2000):
            if game.isAiOn:
                hw6WithBonuses.playAiMove(game)
        assert not game.isAiOn
        wins += hw6.isWon(game)
    assert wins >= 35


def testStorm(begin):
    game = begin()
    for _ in game.storm(2, "x " * 30 + "n", events=700):
        assertSound(game.data)
        drawn = [card for card, _, _ in hw6WithBonuses.getDrawnSpots(game.data)]
        assert sorted(drawn) == sorted(makeDeck())


def testInARealWindow(capfd):
    def script(window):
        window.send("<Button-1>", x=40, y=180)
        window.send("<B1-Motion>", x=140, y=220)
        window.send("<ButtonRelease-1>", x=140, y=220)
        yield lambda: window.data.slides == []
        assert window.data.faceUp[1] == cards("QH JS")
        window.click(260, 140)
        yield lambda: len(window.data.history) > 2

    random.seed(1)
    inWindow(hw6WithBonuses.playSolitaire, script)
    assert capfd.readouterr() == ("", "")


def testTheAdviceOnlyClaimsWhatIsSo():
    """It can't know that no move helps: the full game's player wins from where it gives up."""
    said = set()
    for deal in [2, 6, 16]:
        game = SimpleNamespace(isAiOn=True)
        rules.dealCards(game, shuffleDeck(deal))
        while game.isAiOn:
            hidden, empty = hw6.countCards(game.faceDown), game.faceUp.count([])
            hw6WithBonuses.playAiMove(game)
            said.add(game.advice.rpartition(": ")[2])
            assert ("turns up" in game.advice) == (hw6.countCards(game.faceDown) < hidden)
            assert "empties" not in game.advice or game.faceUp.count([]) > empty
        assert not hw6.isWon(game)
        for move in ComputerPlayer(game):
            rules.playMove(game, move)
        assert hw6.isWon(game)
    assert said == {
        "that turns up a card.",
        "it is next on its foundation.",
        "that brings it into play.",
        "that empties a pile.",
        "I see no better move on the table.",
        "I'm stuck, but you may see a move that I don't.",
    }
