"""Bits, the message, and giving the lesson with a clicker."""

import copy

from hw.parity.layout import getShowingBox
from hw.tools.games import openGame
from tests.helpers import inWindow
from tests.seeing import seeCards


def seeBits(game):
    digits = [
        s
        for s in game.shapes
        if s.kind == "text" and s.options["font"][1] < -40
    ]
    return "".join(
        s.options["text"] for s in sorted(digits, key=lambda s: s.coords[::-1])
    )


def testAKeyTurnsCardsIntoBitsAndBackAtAnyStep(start):
    game = start("parity")
    for _ in range(3):
        game.wait(2, step=2)
        game.keys("Tab")
        assert seeBits(game) == "".join(
            str(int(f)) for f in sum(game.data.faces, [])
        )
        assert not any(shape.kind == "image" for shape in game.shapes)
        game.keys("b")
        assert seeBits(game) == "" and seeCards(game)
        game.keys("Return")


def testAWordIsDamagedMendedAndThenOnlyNoticed(start):
    game = start("parity")
    game.keys("4 H e BackSpace i")
    assert seeBits(game) == "1001000" + "1101001"
    game.keys("Return Return")
    game.wait(2, step=2)
    assert seeBits(game) == "10010000" + "11010010" + "01000010"
    game.clickBox(getShowingBox(game.data, (0, 6)))
    assert game.shows("It reads: Ii")
    game.keys("Return")
    assert game.shows("this one") and game.shows("It reads: Ii")
    game.keys("Return")
    assert game.shows("Mended") and game.shows("It reads: Hi")
    game.keys("Return")
    for spot in [(0, 5), (1, 4), (1, 1)]:
        game.clickBox(getShowingBox(game.data, spot))
    game.keys("Return")
    assert game.shows("Noticed, not mended") and game.shows("It reads: Jm")


def testTheMessageShowsItsCountsAndTheTrickKeepsItsSecret(start):
    game = start("parity")
    game.keys("4 Return")
    assert game.shows("its count of 1s") and seeBits(game) != ""
    game.keys("1")
    assert not game.shows("its count of") and seeBits(game) == ""


def testWhatDoesNotFitIsRefused(start):
    game = start("parity")
    game.keys("4 a é")
    assert game.shows("é doesn't fit in 7 bits") and game.data.word == "a"
    game.keys("1 n e x y")
    assert game.shows("Five letters is the most") and game.data.word == "a1nex"


def testTwoButtonsGiveTheWholeLessonAndBackKeepsEachGrid(start):
    game, seen = start("parity"), []
    data = game.data
    while data.stage != "noticed":
        before = (
            data.lesson,
            data.stage,
            data.isExplained,
            copy.deepcopy(data.grid),
        )
        game.keys("Next")
        seen += [before] * (len(data.pastSteps) - len(seen))
    assert len({step[:3] for step in seen}) == 5 + 5 + 4 + 6
    for step in seen[::-1]:
        game.keys("Prior")
        assert (data.lesson, data.stage, data.isExplained, data.grid) == step
    game.keys("Prior")
    assert game.shows("This is the first step.")


def testTheNextPartKeepsThePupilsPattern(start):
    game = start("parity")
    faces = copy.deepcopy(game.data.faces)
    while game.data.lesson == "watch":
        game.keys("Next")
    assert game.data.faces == faces


def testEveryPageFitsAboveItsButtons():
    def script(window):
        for _ in range(26):
            window.keys("Next")
            window.root.update_idletasks()
            for item in window.items("text"):
                left, top, right, bottom = window.canvas.bbox(item)
                assert (
                    left < 760
                    or right <= 1126
                    and not top < 660 < bottom
                    or top < 64
                )
            yield 0

    inWindow(lambda: openGame("parity"), script)
