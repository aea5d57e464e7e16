"""Hint, AI Mode, Finish and Winnable deal, at the table."""

import random
import re
from itertools import chain
from types import SimpleNamespace

import pytest

from hw.answers import hw6
from hw.common.boxes import getOverlap, shiftBox
from hw.common.cards import getCardName
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import rules
from hw.solitaire.actions import makeMove
from hw.solitaire.bonus.thinking import announceDeadEnd
from hw.tools.upkeep.simulating.playouts import playSolitaireDeal, writeSolitaireMove
from tests.seeing import assertRings, getBounds, seeCards, seeRings
from tests.solitaire.tables import DECK, getAllMoves, getClicks, setOut, spot


@pytest.mark.parametrize("deal", [1, 2, 10])
def testFollowingHintsPlaysTheComputersGame(start, deal):
    game, moves = start("solitaire", deal=deal), []
    data = game.data
    while not hw6.isWon(data):
        game.clickText("Hint")
        game.waitUntil(lambda: not data.isHintWanted)
        if data.hint is None:
            break
        moves.append(writeSolitaireMove(data, data.hint))
        for point in getClicks(data, data.hint):
            game.click(*point)
    record = playSolitaireDeal(deal)
    assert moves == record["moves"]
    won = record["result"] == "won"
    assert game.shows("You used hints." if won else "This game is stuck")


def testAHintGivesItsReason(start):
    game = start("solitaire")
    setOut(game.data, ["2D/7C", "9S", "KC", "KD", "KH", "KS", "2H"], "8H")
    game.data.faceDown[1] = [c for c in game.data.deck if c[0] in (1, 8, 10)]
    game.data.deck = [c for c in game.data.deck if c[0] not in (1, 8, 10)]
    game.keys("h")
    game.waitUntil(lambda: game.data.hint)
    assert game.shows(
        "Put the 8 of hearts on the 9 of spades, so that the 7 of clubs can go"
        " on a pile and turn up a card."
    )


def testADeadEndIsAnnouncedUnasked(start):
    game = start("solitaire", scene="stuck")
    game.waitUntil(lambda: game.shows("This game is stuck"))
    assert game.texts.count("Restart") == game.texts.count("New game") == 2
    game.keys("space h")
    assert game.data.isDeadEndShown
    assert game.data.helps == []
    game.clickText("New game")
    assert not game.shows("stuck")


def testAiModePlaysExplainsAndHandsBack(start):
    game = start("solitaire", deal=2)
    data = game.data
    game.clickText("AI Mode")
    game.waitUntil(lambda: data.moveCount == 5)
    assert data.status.startswith(("Draw", "Put"))
    game.click(*spot(data, DECK))
    game.wait(3, step=0.5)
    assert data.moveCount == 5
    game.keys("u u")
    assert data.moveCount == 3
    game.keys("a")
    game.waitUntil(lambda: hw6.isWon(data), step=0.5)
    assert game.shows("The computer wins!")
    for praise in ["You win", "Well played", "for speed"]:
        assert not game.shows(praise)


@pytest.mark.parametrize(
    "aiMoves, title",
    [(3, "You win!"), (100, "The computer wins!")],
    ids=["a few", "all but the last few"],
)
def testAWinBelongsToWhoeverMadeMostOfTheMoves(start, aiMoves, title):
    game = start("solitaire", deal=2)
    game.keys("s a")
    game.waitUntil(lambda: game.data.moveCount >= aiMoves, step=0.5)
    game.keys("a")
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move)
    game.wait(0.1, step=0.1)
    assert game.shows(title)


def testMovesThatNobodyChoseAreNobodys(start):
    game = start("solitaire", deal=2)
    game.keys("s a")
    game.waitUntil(lambda: game.data.moveCount == 20)
    game.keys("a")
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move, "person" if game.data.moveCount < 39 else "nobody")
    game.tick()
    assert game.shows("The computer wins!")


def testAiModesMovesInAnEarlierGameDoNotTakeYourWin(start):
    game = start("solitaire", deal=2)
    game.keys("s a")
    game.waitUntil(lambda: hw6.isWon(game.data), step=0.5)
    game.keys("r")
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move)
    game.wait(0.1, step=0.1)
    assert game.shows("You win!")
    assert game.shows("The computer helped you.")


def testFinishIsOfferedWithoutClaimingThatTheDeckIsFaceUp(start):
    game = start("solitaire", deal=2)
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move)
        if rules.canFinish(game.data):
            break
    game.wait(0.1, step=0.1)
    assert game.shows("The seven piles are all face up.")


def testTheSpeedControl(start):
    counts = []
    for keys in ["s s a", "a", "s a"]:
        game = start("solitaire", deal=2)
        game.keys(keys)
        game.wait(1.5)
        counts.append(game.data.moveCount)
    assert counts[0] < counts[1] < counts[2]


def testFinishAndTheCelebration(start):
    game = start("solitaire", deal=2)
    game.keys("e")
    assert game.data.autoPlay is None
    game = start("solitaire", scene="almost-won")
    game.clickText("Finish")
    game.waitUntil(lambda: hw6.isWon(game.data))
    game.wait(4, step=0.5)
    assert len({tuple(s.coords) for s in game.shapes if s.kind == "image"}) == 52
    assert game.shows("with no hints and no help")
    game.keys("x")
    game.wait(1, step=0.5)
    assert sum(s.kind == "image" for s in game.shapes) == 4


def testAWinnableDealIsOneThatTheComputerWins(start):
    game = start("solitaire", deal=1)
    for _ in range(4):
        game.clickText("Winnable deal")
        assert game.shows("Thinking")
        game.waitUntil(lambda: game.data.trial is None)
        assert game.data.moveCount == 0
        assert playSolitaireDeal(game.data.dealNumber)["result"] == "won"


def testAReasonToWaitIsShownAndThenGoes(start):
    game = start("solitaire", deal=2)
    data = game.data
    while not data.waits:
        if data.hint:
            makeMove(data, data.hint)
        game.keys("h")
        game.waitUntil(lambda: data.hint)
    assert data.waits[0].startswith("Not yet")
    assert data.waits[0] in game.texts
    game.keys("space")
    assert not game.shows("Not yet")


def winsFrom(state):
    game = SimpleNamespace()
    rules.loadState(game, state)
    for move in ComputerPlayer(game):
        rules.playMove(game, move)
    return hw6.isWon(game)


def testBackToTheLatestWinnableSpot(start):
    game, rng, states = start("solitaire", deal=6), random.Random(4), []
    data = game.data
    for move in chain((rng.choice(getAllMoves(data)) for _ in range(40)), ComputerPlayer(data)):
        states.append(rules.saveState(data))
        makeMove(data, move)
    game.waitUntil(lambda: game.shows("This game is stuck"))
    stuck = rules.saveState(data)
    game.clickText("Back to a winnable spot")
    assert game.shows("Thinking")
    assert rules.saveState(data) == stuck
    game.waitUntil(lambda: data.rewind is None)
    assert rules.saveState(data) == next(filter(winsFrom, states[::-1]))
    assert data.helps == [(6, "computer")]
    assert game.shows(f"Back at move {data.moveCount}.")
    count = len(data.undone)
    game.keys("y " * count)
    assert rules.saveState(data) == stuck
    game.keys("u " * count + "s a")
    game.waitUntil(lambda: hw6.isWon(data), step=0.5)


def testWithNoWinnableSpotItSaysSo(start):
    game = start("solitaire", deal=1)
    game.keys("b")
    assert game.shows("once you are stuck")
    for move in ComputerPlayer(game.data):
        makeMove(game.data, move)
    game.waitUntil(lambda: game.shows("This game is stuck"))
    game.keys("b")
    game.waitUntil(lambda: game.data.rewind is None)
    assert game.shows("tried from each earlier move")
    assert game.data.helps == []


def testQuickerWinsScoreMore(start):
    scores = []
    for seconds in [60, 600]:
        game = start("solitaire", scene="almost-won")
        game.data.seconds = seconds
        game.keys("e")
        game.waitUntil(lambda game=game: game.shows("You win!"))
        scores += re.findall(r"Score (\d+),", " ".join(game.texts))
    assert int(scores[0]) > int(scores[1]) > 745


def testAWarningIsUnderItsHintMarksItsCardAndIsSaidOnce(start):
    game, said = start("solitaire", deal=7), []
    data = game.data
    for _ in range(105):
        game.wait(1, step=1)
        game.keys("h")
        game.waitUntil(lambda: data.hint)
        texts = [s for s in game.shapes if s.kind == "text"]
        lines = [s for s in texts if s.options["text"].startswith("Not yet")]
        named = []
        for line in lines:
            said.append(line.options["text"])
            assert line.coords[1] < 72
            named += [
                box
                for card, box in seeCards(game)
                if card != "back" and said[-1].startswith(f"Not yet the {getCardName(card)} ")
            ]
        rings = seeRings(game, data.warningColor)
        assertRings([(*r[:3], min(r[3], r[1] + 140)) for r in rings], named)
        kinds = [(s.options.get("outline"), s.options.get("text")) for s in game.shapes]
        if not hw6.isDraw(data.hint):  # the arrow passes under the clock
            assert kinds.index(("#5c4500", None)) < kinds.index((None, "Time"))
        makeMove(data, data.hint)
    assert len(set(said)) == len(said) > 1


@pytest.mark.parametrize("name", ["solitaire", "idiots-delight"])
def testEscStopsTheSearchForADeal(start, name):
    game = start(name, deal=5)
    game.keys("w Escape")
    game.wait(8, step=0.05)
    assert game.data.dealNumber == 5


@pytest.mark.parametrize("scene", ["stuck", "tallest"])
def testTheDeadEndsPanelCoversNoCard(start, scene):
    game = start("solitaire", scene=scene)
    announceDeadEnd(game.data)
    game.wait(0.1, step=0.1)
    [shadow] = [s for s in game.shapes if s.options.get("fill") == game.data.shadowColor]
    panel = shiftBox(getBounds(shadow), 0, -4)
    assert not any(getOverlap(box, panel) for _, box in seeCards(game))
