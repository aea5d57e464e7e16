"""Bits, the message, and giving the lesson with a clicker."""

import copy

import pytest

from hw.menu.games import openGame
from hw.parity.layout import getShowingBox
from tests.helpers import inWindow
from tests.seeing import seeCards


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
    assert "found" in game.texts
    assert "Ii" in game.texts
    game.keys("Return")
    assert game.shows("Fixed")
    assert "Hi" in game.texts
    game.keys("Return")
    for spot in [(0, 5), (1, 4), (1, 1)]:
        game.clickBox(getShowingBox(game.data, spot))
    game.keys("Return")
    assert game.shows("Detected, but not fixed")
    assert "Jm" in game.texts


def testOnlyAWrongLetterHasTheWarningColor(start):
    game = start("parity")
    game.keys("4 H i Return Return")
    game.clickBox(getShowingBox(game.data, (0, 6)))
    colors = {s.options["text"]: s.options["fill"] for s in game.shapes if s.kind == "text"}
    assert colors["I"] == colors["Ii"] == game.data.warningColor
    assert colors["i"] == game.data.textColor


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
    for _ in range(11):
        assert not game.shows("card")
        if game.data.stage != "noticed":
            game.keys("Next")


@pytest.mark.parametrize("keys", ["", "Tab 2 n 1 r Next e", "f f f f x x x x"])
def testBackAlwaysUndoesOnePress(start, keys):
    def see():
        game.wait(2, step=2)
        return [card for card, _ in seeCards(game)], game.texts

    game, pictures = start("parity"), []
    waiting = keys.split()
    while not game.shows("WHAT WE LEARNED"):
        key = waiting.pop(0) if waiting else "Next"
        pictures.append(see())
        game.keys(key)
        assert see() != pictures[-1]
    for picture in [*reversed(pictures), pictures[0]]:
        game.keys("Prior")
        assert see() == picture


def testBackUndoesAClick(start):
    game = start("parity")
    game.keys("Next Next")
    game.clickBox(getShowingBox(game.data, (1, 1)))
    game.keys("Prior")
    assert game.shows("Flip one card")
    assert game.data.flips == []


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
        for _ in range(44):
            window.keys("Next")
            window.root.update_idletasks()
            for item in window.items("text"):
                left, top, right, bottom = window.canvas.bbox(item)
                assert left < 760 or (right <= 1126 and not top < 660 < bottom) or top < 64
            yield 0

    inWindow(lambda: openGame("parity"), script)
