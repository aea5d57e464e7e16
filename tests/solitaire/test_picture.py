"""What is drawn equals the state, in the plain game and the full one."""

import math
import random
from types import SimpleNamespace

import pytest

from hw.answers import hw6
from hw.common.boxes import isInBox
from hw.common.cards import shuffleDeck
from hw.menu.computerPlayer import ComputerPlayer
from hw.solitaire import rules
from tests.seeing import BACK, assertRings, joinBoxes, seeCards, seeRings
from tests.solitaire.tables import DECK, DISCARD, getAllMoves


class View:
    """The table as a person finds it: seven columns, and two rows."""

    def __init__(self, game, isPlain):
        self.game, self.isPlain = game, isPlain
        self.left, self.spacing, self.tops, self.size = (
            (32, 98, (56, 176), (71, 96)) if isPlain else (42, 136, (78, 230), (100, 136))
        )

    def getHome(self, place):
        kind, index = place
        column = index + {"discard": 1, "foundation": 3}.get(kind, 0)
        x, y = self.left + column * self.spacing, self.tops[kind == "pile"]
        return x, y, x + self.size[0], y + self.size[1]

    def getCards(self, place):
        left, top, _, _ = self.getHome(place)
        return [
            (face, box)
            for face, box in seeCards(self.game)
            if 0 <= box[0] - left < 8 and (box[1] >= top if place[0] == "pile" else box[1] == top)
        ]

    def getBox(self, place, count=1):
        boxes = [box for _, box in self.getCards(place)[-count:]]
        return joinBoxes(boxes or [self.getHome(place)])

    def click(self, place, count=1):
        left, top, _, _ = self.getBox(place, count)
        self.game.click(left + 30, top + 6)
        self.game.wait(1, step=1)

    def getRings(self):
        return seeRings(self.game, "gold" if self.isPlain else "#ffcf40")

    def assertTrue(self):
        data, seen = self.game.data, 0
        outlines = seeRings(self.game, "#8fc7a8" if self.isPlain else "#4d9670")
        for place in hw6.getAllPlaces():
            (kind, index), cards = place, self.getCards(place)
            faces, tops = [f for f, _ in cards], [b[1] for _, b in cards]
            expected = hw6.getCards(data, place)
            if kind == "pile":
                assert faces == [BACK] * len(data.faceDown[index]) + expected
                assert all(b - a >= 8 for a, b in zip(tops, tops[1:]))
            elif kind == "deck":
                assert set(faces) == ({BACK} if expected else set())
            else:
                assert faces[-1:] == expected[-1:]
            home = self.getHome(place)
            isOutlined = any(math.dist(o, home) < 5 for o in outlines)
            assert isOutlined == (cards == [])
            seen += len(cards)
        assert seen == len(seeCards(self.game))

    def play(self, move):
        source, count, target = move
        if hw6.isDraw(move):
            return self.click(DECK)
        self.click(source, count)
        assertRings(self.getRings(), [self.getBox(source, count)])
        self.click(target)


@pytest.fixture(params=[True, False], ids=["plain", "full"])
def view(request, start):
    def openView(**options):
        game = start("solitaire", isPlain=request.param, **options)
        game.wait(1, step=1)
        return View(game, request.param)

    return openView


def testAWholeGameByWhatIsSeen(view):
    """A second game is kept by the rules alone, and the window must follow."""
    view, game = view(deal=3), SimpleNamespace()
    rules.dealCards(game, shuffleDeck(3))
    for move in ComputerPlayer(game):
        view.assertTrue()
        assert view.getRings() == []
        assert not view.game.shows("You win")
        view.play(move)
        rules.playMove(game, move)
        assert view.game.data.faceUp == game.faceUp
    assert view.game.shows("You win!")


def testRandomPlayByWhatIsSeen(view):
    view, rng = view(deal=5), random.Random(5)
    for _ in range(120):
        view.play(rng.choice(getAllMoves(view.game.data)))
        view.assertTrue()


def testWhatAClickSelects(view):
    view = view(deal=1)
    for place, count in [(("pile", 3), 2), (DISCARD, 1), (("foundation", 0), 1)]:
        view.click(place, count)  # a face-down card, and empty places
        assert view.getRings() == []
    for second in [("pile", 1), ("pile", 2), DECK]:  # itself; refused; a draw
        view.click(("pile", 1))
        assert len(view.getRings()) == 1
        view.click(second)
        assert view.getRings() == []
    assert [len(pile) for pile in view.game.data.faceUp] == [1] * 7
    view.click(("pile", 1))
    view.game.click(5, 700)
    assert view.getRings() == []


@pytest.mark.parametrize("foundation", range(4))
def testAnyFoundationStandsForTheCardsOwn(view, foundation):
    view = view(deal=1)
    view.game.data.faceUp[0] = [(1, "hearts")]
    view.game.tick()
    view.click(("pile", 0))
    view.click(("foundation", foundation))
    assert view.game.data.foundations == [[], [], [(1, "hearts")], []]


def testTheTallestPileIsAllSeen(view):
    view = view(scene="tallest")
    view.assertTrue()
    cards = view.getCards(("pile", 6))
    assert len(cards) == 19
    assert cards[-1][1][3] < 740
    assert view.game.data.height == 800


def testEveryHintIsRingedAndPointedAt(start):
    game = start("solitaire", deal=2)
    view, data = View(game, isPlain=False), game.data
    for _ in range(90):
        game.wait(1, step=1)
        game.keys("h")
        game.waitUntil(lambda: data.hint)
        source, count, target = move = data.hint
        arrows = [s for s in game.shapes if s.options.get("outline") == "#5c4500"]
        if hw6.isDraw(move):
            assertRings(view.getRings(), [view.getBox(DECK)])
            assert arrows == []
        else:
            boxes = [view.getBox(source, count), view.getBox(target)]
            assertRings(view.getRings(), boxes)
            tail, tip = arrows[0].coords[0:2], arrows[0].coords[6:8]
            assert isInBox(*tail, boxes[0])
            assert isInBox(*tip, boxes[1])
        view.play(move)


def testTheScoreboardAndTheCursor(start):
    game = start("solitaire", deal=1)
    game.keys("1 2 3 1 space")
    game.wait(65, step=5)
    names = ["Score", "Moves", "Time", "Deck", "Deal"]
    values = [game.texts[game.texts.index(name) + 1] for name in names]
    assert values == ["5", "3", "1:05", "23", "1"]
    box = View(game, isPlain=False).getBox(("pile", 0))
    assertRings(seeRings(game, "#8fd8ff"), [box])


def testDraggedCardsAreDrawnOnceUnderTheMouse(start):
    game = start("solitaire", deal=1)
    game.wait(1, step=1)
    game.mouseDown(60, 240), game.dragTo(360, 600)
    jacks = [box for face, box in seeCards(game) if face == (11, "spades")]
    assert jacks == [(342, 590, 442, 726)] == [seeCards(game)[-1][1]]


def testEmptyFoundationsShowTheirSuits(start):
    game = start("solitaire")
    assert [text for text in game.texts if text in "♣♦♥♠"] == list("♣♦♥♠")


def testADrawnCardTurnsOverOnItsWay(start):
    game, faces = start("solitaire", deal=1), []
    game.wait(1, step=1)
    game.keys("space")
    for _ in range(2):
        faces.append(seeCards(game)[-1][0])
        game.wait(0.1, step=0.1)
    assert faces == [BACK, (8, "hearts")]
