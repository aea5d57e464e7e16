"""Bits, the message, and giving the lesson with a clicker."""

import copy

import pytest

from hw.parity.layout import getShowingBox
from hw.tools.games import openGame
from tests.helpers import inWindow
from tests.seeing import seeCards, seeRings


def seeBits(game):
    digits = [
        s
        for s in game.shapes
        if s.kind == "text" and s.options["font"][1] < -40 and s.coords[0] < 760
    ]
    return "".join(s.options["text"] for s in sorted(digits, key=lambda s: s.coords[::-1]))


def testAKeyTurnsCardsIntoBitsAndBackAtAnyStep(start):
    game = start("parity")
    for _ in range(3):
        game.wait(2, step=2)
        game.keys("Tab")
        assert seeBits(game) == "".join(str(int(f)) for f in sum(game.data.faces, []))
        assert not any(shape.kind == "image" for shape in game.shapes)
        game.keys("b")
        assert seeBits(game) == ""
        assert seeCards(game)
        game.keys("Return")


def testAWordIsDamagedMendedAndThenOnlyNoticed(start):
    game = start("parity")
    game.keys("4 H e BackSpace i")
    assert seeBits(game) == "1001000" + "1101001"
    game.keys("Return Return")
    game.wait(2, step=2)
    assert seeBits(game) == "10010000" + "11010010" + "01000010"
    game.clickBox(getShowingBox(game.data, (0, 6)))
    assert "Ii" in game.texts
    game.keys("Return")
    assert game.shows("this one")
    assert "Ii" in game.texts
    game.keys("Return")
    assert game.shows("Mended")
    assert "Hi" in game.texts
    game.keys("Return")
    for spot in [(0, 5), (1, 4), (1, 1)]:
        game.clickBox(getShowingBox(game.data, spot))
    game.keys("Return")
    assert game.shows("Noticed, not mended")
    assert "Jm" in game.texts


def testTheMessageShowsItsCountsAndTheTrickKeepsItsSecret(start):
    game = start("parity")
    game.keys("4 Return")
    assert game.shows("its count of 1s")
    assert seeBits(game) != ""
    game.keys("1")
    assert not game.shows("its count of")
    assert seeBits(game) == ""


def testWhatDoesNotFitIsRefused(start):
    game = start("parity")
    game.keys("4 a é")
    assert game.shows("é doesn't fit in 7 bits")
    assert game.data.word == "a"
    game.keys("1 n e x y")
    assert game.shows("Five letters is the most")
    assert game.data.word == "a1nex"


def testTheMessageOpensCalmlyAndItsParityBitsStandApart(start):
    game = start("parity")
    game.keys("4")
    lit = [s for s in game.shapes if s.options.get("fill") == "#ffcf40"]
    assert {s.kind for s in lit} == {"text"}  # the chosen buttons' labels
    game.keys("Next")
    game.wait(2, step=2)
    fills = [s.options.get("fill") for s in game.shapes]
    assert fills.count("#a8e6c0") + fills.count("#0b3d26") == 5 + 7 + 1
    assert game.texts.count("parity") == 2
    for _ in range(9):
        assert not game.shows("card")
        game.keys("Next" * (game.data.stage != "noticed"))


@pytest.mark.parametrize("keys", ["", "Down Right", "f f f f x x x x Down"])
def testBackAlwaysUndoesOneNext(start, keys):
    def see():
        game.wait(2, step=2)
        images = [card for card, _ in seeCards(game)]
        return images, game.texts, seeRings(game, "#8fd8ff")

    game, pictures = start("parity"), []
    game.keys(keys)
    for _ in range(36):
        pictures.append(see())
        game.keys("Next")
    for picture in pictures[::-1]:
        game.keys("Prior")
        assert see() == picture
    game.keys("Prior")
    assert game.shows("This is the first step.")


def testTheComputerOnlySmilesWhenItIsRight(start):
    def seeMouth():
        dots = [s for s in game.shapes if s.kind == "rectangle"]
        corner, *_, middle = [s for s in dots if s.options["fill"] == "#8fd8ff"]
        drop = middle.coords[1] - corner.coords[1]
        return (drop > 0) - (drop < 0)

    game, mouths = start("parity"), {}
    while game.data.lesson != "message":
        game.keys("Next")
        if game.data.stage == "verdict":
            mouths[len(game.data.flips)] = seeMouth()
    assert mouths == {1: 1, 2: 0, 3: -1, 4: -1}


def testTheNextPartKeepsThePupilsPattern(start):
    game = start("parity")
    faces = copy.deepcopy(game.data.faces)
    while game.data.lesson == "watch":
        game.keys("Next")
    assert game.data.faces == faces


def testEveryPageFitsAboveItsButtons():
    def script(window):
        for _ in range(36):
            window.keys("Next")
            window.root.update_idletasks()
            for item in window.items("text"):
                left, top, right, bottom = window.canvas.bbox(item)
                assert left < 760 or (right <= 1126 and not top < 660 < bottom) or top < 64
            yield 0

    inWindow(lambda: openGame("parity"), script)
