"""Clicks, drags, keys and undo."""

import random
import tkinter
from itertools import combinations

import pytest

from hw import playSolitaire
from hw.answers import hw6
from hw.answers.hw6 import makeDeck
from hw.common.boxes import getOverlap
from hw.menu import solitaireScenes
from hw.menu.computerPlayer import ComputerPlayer
from hw.menu.games import openGame
from hw.solitaire import rules
from hw.solitaire.actions import getShownSprites, makeMove, startDeal
from hw.solitaire.layout import findGrip, getPlaceBox, getPlaceSprites, getScoreboardBox, getSprites
from hw.solitaire.menus import getToolbar
from tests.helpers import cards, inWindow
from tests.solitaire.tables import (
    DECK,
    DISCARD,
    assertSound,
    getAllMoves,
    getClicks,
    pile,
    setOut,
    spot,
)


@pytest.fixture
def game(start):
    game = start("solitaire", deal=2)
    piles = ["2D/7H 6S", "8C", "8S", "4C/AH", "8D", "5C/KD"]
    setOut(game.data, piles, discard="QS 5H")
    game.tick()
    return game


def countRings(game):
    accent = game.data.accentColor
    return sum(s.options.get("outline") == accent for s in game.shapes)


def testSelectAndMove(game):
    game.click(*spot(game.data, pile(0), 2))
    assert countRings(game) == 1
    game.click(*spot(game.data, pile(1)))
    assert game.data.faceUp[:2] == [cards("2D"), cards("8C 7H 6S")]
    assert countRings(game) == 0


def testASlowSecondClickDeselects(game):
    game.click(*spot(game.data, pile(3)))
    game.wait(0.55)
    game.click(*spot(game.data, pile(3)))
    assert (game.data.selection, game.data.moveCount) == (None, 0)


def testARefusalSaysWhy(game):
    game.click(*spot(game.data, pile(0), 2))
    game.click(*spot(game.data, pile(4)))
    assert game.shows("A red 7 goes on a black 8.")
    assert game.data.moveCount == 0


def testTheTopmostCardIsHit(game):
    x, y = spot(game.data, pile(0), 2)
    grips = [findGrip(game.data, x, y + dy) for dy in [-16, 0, 46, 200]]
    assert grips == [(pile(0), 0), (pile(0), 2), (pile(0), 1), None]


def testEmptyPlacesAreOutlined(game):
    color = game.data.outlineColor
    assert sum(s.options.get("outline") == color for s in game.shapes) == 5


def testNineteenCardsFit(start):
    data = start("solitaire", scene="tallest").data
    tops = [y for _, _, y, _ in getPlaceSprites(data, pile(6))]
    assert len(tops) == 19
    assert data.height == 800
    assert tops[-1] + data.cardHeight < 740
    assert all(b - a >= 27 for a, b in zip(tops[6:], tops[7:]))


def testDoubleClicksAndRightClicks(game):
    data = game.data
    point = spot(data, pile(3))
    for _ in range(3):  # the third click only selects the next card
        game.click(*point)
    assert data.foundations[2] == cards("AH")
    assert data.moveCount == 1
    game.rightClick(*spot(data, DISCARD))
    assert data.faceUp[0] == cards("7H 6S 5H")
    game.rightClick(*spot(data, pile(4)))
    assert data.moveCount == 2
    assert game.shows("nowhere to go")
    assertSound(data)


def testADoubleClickNeverMovesToAPile(start):
    game = start("solitaire", deal=1)  # the jack of spades fits on pile 2
    game.click(*spot(game.data, pile(0)))
    game.wait(0.25, step=0.25)
    game.click(*spot(game.data, pile(0)))
    assert (game.data.selection, game.data.moveCount) == (None, 0)
    assert game.shows("The foundation for spades needs the ace next.")


def testADrawBetweenTwoClicksMakesThemNoDoubleClick(game):
    ace = spot(game.data, pile(3))
    game.click(*ace)
    game.keys("space")
    game.click(*ace)
    assert game.data.foundations == [[]] * 4
    assert game.data.selection == (pile(3), 1)


@pytest.mark.parametrize("dx, widths", [(140, [7, 3]), (280, [3, 7])])
def testThePileThatWouldTakeTheDropHasTheThickRing(game, dx, widths):
    x, y = spot(game.data, pile(0), 2)
    game.mouseDown(x, y)
    game.dragTo(x + dx, y + 40)
    rings = [s for s in game.shapes if s.options.get("outline") == game.data.accentColor]
    rings.sort(key=lambda ring: ring.coords[0])
    assert [ring.options["width"] for ring in rings] == widths


def testARightClickLeavesAKingThatIsAlreadyAtTheBottom(game):
    setOut(game.data, ["KD QS", "5C/KH"])
    game.rightClick(*spot(game.data, pile(0), 2))
    assert game.data.moveCount == 0
    assert game.shows("nowhere to go")
    game.rightClick(*spot(game.data, pile(1)))
    assert game.data.faceUp[1] == cards("5C")


@pytest.mark.parametrize("keys", ["a", "e", "^p", "p"])
def testTheClockOnlyRunsWhileYouCouldPlay(start, keys):
    game = start("solitaire", scene="almost-won")
    game.wait(2, step=0.5)
    game.keys(keys)
    game.wait(3, step=0.05)
    assert game.data.seconds == pytest.approx(2, abs=0.05)


def testTheClockLeavesOutTheTimeThatTheComputerSlept(game):
    game.keys("space")
    game.wait(3600, step=3600)
    game.wait(2, step=0.5)
    assert "0:02" in game.texts


def testADoubleClickMayTakeHalfASecond(game):
    game.click(*spot(game.data, pile(3)))
    game.wait(0.48)
    game.click(*spot(game.data, pile(3)))
    assert game.data.foundations[2] == cards("AH")


def testANewMoveEndsRedo(game):
    game.keys("space space u u")
    game.rightClick(*spot(game.data, pile(3)))
    before = rules.saveState(game.data)
    game.keys("y")
    assert rules.saveState(game.data) == before
    assert game.shows("nothing to redo")


@pytest.mark.parametrize("dx, target", [(50, 1), (190, 1), (215, 2), (360, 2)])
def testTheLegalPileOverlappedMostTakesTheDrop(game, dx, target):
    x, y = spot(game.data, pile(0), 2)
    _, cardX, cardY, _ = getPlaceSprites(game.data, pile(0))[1]
    game.mouseDown(x, y), game.dragTo(x + dx, y + 40)
    assert getShownSprites(game.data)[-2][1:3] == (cardX + dx, cardY + 40)
    assert countRings(game) == 2
    game.mouseUp(x + dx, y + 40)
    assert game.data.faceUp[target][1:] == cards("7H 6S")


def testARunDroppedOnAFoundationSlidesBack(game):
    before = rules.saveState(game.data)
    game.mouseDown(*spot(game.data, pile(0), 2))
    game.dragTo(600, 90), game.mouseUp(600, 90)
    assert rules.saveState(game.data) == before
    assert len(game.data.slides) == 2
    assert game.shows("one at a time")


def testTheCardUnderADraggedOneShows(game):
    game.mouseDown(*spot(game.data, DISCARD)), game.dragTo(500, 600)
    drawn = [s.options.get("image") for s in game.shapes]
    assert game.data.cardImages[3][11] in drawn  # the queen of spades


@pytest.mark.parametrize("deal", range(1, 4))
def testUndoAndRedoAreExact(start, deal):
    game, rng = start("solitaire", deal=deal), random.Random(deal)
    states = [rules.saveState(game.data)]
    for _ in range(70):
        makeMove(game.data, rng.choice(getAllMoves(game.data)))
        states.append(rules.saveState(game.data))
    for state in states[-2::-1]:
        game.keys(rng.choice(["u", "^z", "U"]))
        assert rules.saveState(game.data) == state
    for state in states[1:]:
        game.keys("^y")
        assert rules.saveState(game.data) == state


def testANewGameCanBeUndone(game):
    game.keys("space h")
    game.wait(3)
    before = rules.saveState(game.data)
    game.clickText("New game")
    assert game.data.dealNumber != 2
    assert game.data.seconds == 0
    game.clickText("Undo")
    assert rules.saveState(game.data) == before
    assert game.data.dealNumber == 2
    assert game.data.seconds == pytest.approx(3, abs=0.1)
    assert game.data.helps == [(2, "hints")]


def testRestart(start):
    game = start("solitaire", deal=8)
    before = rules.saveState(game.data)
    game.keys("space space r")
    assert rules.saveState(game.data) == before


def testAWholeGameByKeyboard(start):
    game = start("solitaire", deal=4)
    for move in ComputerPlayer(game.data):
        source, _, target = move
        if hw6.isDraw(move):
            game.keys("space")
            continue
        for kind, index in [source, target]:
            if kind == "foundation":
                game.keys("Left")
                while game.data.cursor[0] != (kind, index):
                    game.keys("Left")
                game.keys("Return")
            else:
                game.keys("0" if kind == "discard" else str(index + 1))
    assert game.shows("You win!")
    assert game.shows("with no hints and no help")


def testArrowsPickPartOfARunAndFSendsIt(game):
    game.keys("Left " * 7 + "Up f")
    assert game.data.faceUp[1] == cards("8C 7H 6S")


def testAWholeGameWonByClicksInARealWindow(capfd):
    def script(window):
        startDeal(window.data, 3)
        for move in ComputerPlayer(window.data):
            count = window.data.moveCount
            for point in getClicks(window.data, move):
                window.click(*point)
            assert window.data.moveCount == count + 1
            yield 0
        assert window.shows("You win!")
        yield 0.5

    inWindow(playSolitaire, script)
    assert capfd.readouterr() == ("", "")


def testDragRightClickAndCtrlZInARealWindow():
    def script(window):
        data = window.data
        startDeal(data, 1)
        x, y = spot(data, pile(0))
        window.send("<Button-1>", x=x, y=y)
        window.send("<B1-Motion>", x=x + 120, y=y + 30)
        yield 0.02
        window.send("<ButtonRelease-1>", x=x + 120, y=y + 30)
        assert data.faceUp[1] == cards("QH JS")
        window.click(*spot(data, pile(2)), button=3)
        assert data.faceUp[0] == cards("KH")
        window.keys("^z ^z")
        window.click(*spot(data, DECK))
        assert data.faceUp[0] == cards("JS")
        assert len(data.discardPile) == 1

    inWindow(playSolitaire, script)


@pytest.mark.parametrize(
    "scene, seed", [(None, 1), ("tallest", 0), ("almost-won", 1), ("stuck", 0)]
)
def testStorms(start, scene, seed):
    game = start("solitaire", scene=scene)
    keys = "space space h h a s e u y f 0 1 2 3 4 5 6 7 Left Up Return Escape"
    for _ in game.storm(seed, keys + (" n w p r question" if seed else "")):
        assertSound(game.data)
        assert len(getShownSprites(game.data)) == 52
    game.waitUntil(lambda: game.data.trial is None)
    game.keys("Escape Escape")
    game.wait(2, step=0.5)
    assert getShownSprites(game.data) == getSprites(game.data)
    assert game.data.celebrationStart is None


def testTheClockStopsUnderHelp(game):
    game.keys("space")
    game.wait(2, step=1)
    game.keys("question")
    game.wait(9, step=1)
    assert game.data.seconds == pytest.approx(2, abs=0.1)


def testAWobbleIsStillAClick(game):
    x, y = spot(game.data, pile(1))
    game.mouseDown(x, y), game.dragTo(x + 3, y), game.mouseUp(x + 3, y)
    assert game.data.selection == (pile(1), 1)
    game.keys("Escape")
    assert game.data.selection is None


def testFinishIsOnlyOfferedOnceNoCardIsFaceDown(start):
    for scene, state in [("king-move", "disabled"), ("almost-won", "main")]:
        toolbar = getToolbar(start("solitaire", scene=scene).data)
        assert [b[2] for b in toolbar if b[0] == "finish"] == [state]


def testTheClockWaitsWhileTheWindowIsAway(game):
    game.keys("space")
    game.loseFocus()
    game.wait(60, step=60)
    game.moveTo(5, 5)
    game.wait(2, step=2)
    assert game.data.seconds == pytest.approx(2, abs=0.1)


def testAKeyInMidDragLeavesNoQuestion(game):
    game.mouseDown(*spot(game.data, pile(1))), game.dragTo(500, 600)
    assert game.shows("Where should")
    game.keys("s")
    assert not game.shows("Where should")


def testUpAndDownGoBetweenTheRows(game):
    places = []
    for key in "Down Up Up Right Right Down".split():
        game.keys(key)
        places.append(game.data.cursor)
    assert places[:3] == [(pile(0), 1), (pile(0), 2), (DECK, 1)]
    assert places[-1] == (pile(3), 1)
    assert [s.options["text"] for s in game.shapes if s.coords[1:] == [224]] == list("1234567")


def testAPileClosesUpOnlyAsFarAsItMust(game):
    data = game.data
    for down in range(7):
        for up in range(1, 14):
            data.faceDown[0], data.faceUp[0] = (makeDeck()[:down], makeDeck()[13:][:up])
            tops = [y for _, _, y, _ in getPlaceSprites(data, pile(0))]
            bottom, isOpen = (tops[-1] + 136, tops[-1] - 230 == 27 * down + 46 * (up - 1))
            assert bottom < 740
            assert isOpen or bottom > 718


@pytest.mark.parametrize("wanted", [0.55, 0.87, 1.31, 1.75])
def testClicksAndDragsHitWhatIsDrawnAtAnyZoom(wanted):
    def script(window):
        data, canvas = window.data, window.canvas
        yield from window.resize(round(1000 * wanted), round(800 * wanted))
        zoom = canvas._zoom  # a window manager may keep it within the screen
        assert zoom == pytest.approx(wanted) or 1 < zoom < wanted
        yield lambda: {copy.zoom for copy in canvas._images.copies.values()} == {canvas._zoom}
        yield lambda: all(
            canvas.itemcget(i, "image") not in map(str, sum(data.cardImages, []))
            for i in window.items("image")
        )
        boxes = [tkinter.Canvas.bbox(canvas, i) for i in window.items("image")]
        for count, (left, top, right, _) in enumerate(boxes[:-14:-1], 1):
            assert right - left == round(100 * zoom)
            for x in [left + 1, right - 2]:
                window.keys("Escape")
                data.lastClick = None
                window.click(x, top + 1)
                assert data.selection == (pile(6), count)
        startDeal(data, 1)
        x, y = (round(n * zoom) for n in spot(data, pile(0)))
        window.send("<Button-1>", x=x, y=y)
        for event in ["<B1-Motion>", "<ButtonRelease-1>"]:
            window.send(event, x=x + round(136 * zoom), y=y)
        assert data.faceUp[1] == cards("QH JS")

    inWindow(lambda: openGame("solitaire", scene="tallest"), script)


@pytest.mark.parametrize("size", [(1920, 1080), (1920, 1010), (1280, 720), (2560, 1080)])
def testAWideWindowHasLargeCardsAndEverythingFits(size):
    def assertAllFits(window):
        window.root.update_idletasks()
        for item in window.items("text") + window.items("image") + window.items("polygon"):
            left, top, right, bottom = window.canvas.bbox(item)
            assert -2 <= left < right <= window.data.width + 2
            assert -2 <= top < bottom <= window.data.height + 2

    def script(window):
        data = window.data
        solitaireScenes.setUpScene(data, "tallest", isPlain=False)
        yield from window.resize(*size)
        width, height = size
        assert window.canvas._zoom * data.cardWidth >= 170 * min(width / 1920, height / 1010)
        assert window.canvas.winfo_height() >= height - 2
        tops = [y for _, _, y, _ in getPlaceSprites(data, pile(6))]
        assert all(b - a >= 26 for a, b in zip(tops[6:], tops[7:]))
        boxes = [getPlaceBox(data, place) for place in hw6.getAllPlaces()]
        boxes.append(getScoreboardBox(data))
        assert not any(getOverlap(*pair) for pair in combinations(boxes, 2))
        for keys in ["x", "question", "x m", "Escape g", "Escape p"]:
            window.keys(keys)
            assertAllFits(window)
        window.keys("Escape")
        window.click(*(n * window.canvas._zoom for n in spot(data, pile(6), 13)))
        assert data.selection == (pile(6), 13)
        window.keys("^r")
        assert data.width > 1000
        yield from window.resize(1000, 800)
        assert (data.width, data.height) == (1000, 800)

    inWindow(lambda: openGame("solitaire", isKept=True), script)
